//! Reading a saved file, or the best that is left of it. Nothing here writes.

use lights_out_game::{Document, Loaded, Notice, ReadError};

use crate::platform::Storage;
use crate::saved_file::{SavedFile, backup_of};

pub(crate) struct Opened<T> {
    pub(crate) value: T,
    pub(crate) file: SavedFile,
    /// What committing `value` will mend.
    pub(crate) repair: Option<Notice>,
    /// Why the file must not be written.
    pub(crate) ban: Option<Notice>,
}

enum Found<T> {
    Usable(Loaded<T>),
    Missing,
    Damaged,
    /// It may be whole, for all that this copy of the app can tell.
    Untouchable(Notice),
}

pub(crate) async fn open<T: Document>(storage: &impl Storage) -> Opened<T> {
    let mut opened = Opened {
        value: T::default(),
        file: SavedFile {
            name: T::FILE_NAME,
            is_good: false,
            to_set_aside: Vec::new(),
        },
        repair: None,
        ban: None,
    };
    match find(storage, T::FILE_NAME).await {
        Found::Usable(loaded) if loaded.dropped == 0 => {
            opened.value = loaded.value;
            opened.file.is_good = true;
        }
        Found::Usable(loaded) => {
            opened.value = loaded.value;
            opened.repair = Some(Notice::RecordsDropped {
                file: T::FILE_NAME.into(),
                aside: opened.plan_aside(storage, true, true).await,
                count: loaded.dropped,
            });
        }
        Found::Untouchable(ban) => opened.ban = Some(ban),
        Found::Missing => opened.fall_back(storage, false).await,
        Found::Damaged => opened.fall_back(storage, true).await,
    }
    opened
}

impl<T: Document> Opened<T> {
    /// Turns to the backup of a file that is damaged, or else missing.
    async fn fall_back(&mut self, storage: &impl Storage, is_damaged: bool) {
        let file = T::FILE_NAME.to_owned();
        match find(storage, &backup_of(&file)).await {
            Found::Usable(backup) => {
                let is_flawed = backup.dropped > 0;
                let aside = if is_damaged || is_flawed {
                    Some(self.plan_aside(storage, is_damaged, is_flawed).await)
                } else {
                    None
                };
                self.value = backup.value;
                self.repair = Some(Notice::Restored { file, aside });
            }
            Found::Untouchable(ban) => self.ban = Some(ban),
            Found::Missing if !is_damaged => {}
            Found::Missing | Found::Damaged => {
                let aside = self.plan_aside(storage, is_damaged, true).await;
                self.repair = Some(Notice::StartedAfresh { file, aside });
            }
        }
    }

    /// Plans to copy the file, its backup or both to unused names, and gives the first name.
    async fn plan_aside(
        &mut self,
        storage: &impl Storage,
        the_file: bool,
        its_backup: bool,
    ) -> String {
        let (name, aside) = (T::FILE_NAME, unused_aside(storage, T::FILE_NAME).await);
        let copies = [
            the_file.then(|| (name.to_owned(), aside.clone())),
            its_backup.then(|| (backup_of(name), backup_of(&aside))),
        ];
        self.file.to_set_aside = copies.into_iter().flatten().collect();
        self.file.to_set_aside[0].1.clone()
    }
}

async fn find<T: Document>(storage: &impl Storage, name: &str) -> Found<T> {
    let file = name.to_owned();
    match storage.read(name).await {
        Ok(Some(bytes)) => match T::read(&bytes) {
            Ok(loaded) => Found::Usable(loaded),
            Err(ReadError::Newer) => Found::Untouchable(Notice::Newer { file }),
            Err(_) => Found::Damaged,
        },
        Ok(None) => Found::Missing,
        Err(error) => Found::Untouchable(Notice::Unreadable {
            file,
            detail: error.to_string(),
        }),
    }
}

/// For `results.json`, the first of `results.aside-1.json`, `results.aside-2.json`, … that is free.
async fn unused_aside(storage: &impl Storage, name: &str) -> String {
    let mut number = 0_u64;
    loop {
        number += 1;
        let aside = name.replace(".json", &format!(".aside-{number}.json"));
        if !storage.exists(&aside).await && !storage.exists(&backup_of(&aside)).await {
            return aside;
        }
    }
}
