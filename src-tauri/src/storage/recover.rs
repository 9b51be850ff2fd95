//! Reading a saved file, or the best that is left of it. Nothing here changes the disk.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use lights_out_game::{Document, Loaded, Notice, ReadError};

use super::Folder;
use super::commit::{SavedFile, backup_of};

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

impl Folder {
    pub(crate) fn load<T: Document>(&self) -> Opened<T> {
        let path = self.path.join(T::FILE_NAME);
        let mut opened = Opened {
            value: T::default(),
            file: SavedFile {
                path: path.clone(),
                write: self.write.clone(),
                is_good: false,
                to_set_aside: Vec::new(),
            },
            repair: None,
            ban: None,
        };
        match find(&path) {
            Found::Usable(loaded) if loaded.dropped == 0 => {
                opened.value = loaded.value;
                opened.file.is_good = true;
            }
            Found::Usable(loaded) => {
                opened.value = loaded.value;
                opened.repair = Some(Notice::RecordsDropped {
                    file: name_of(&path),
                    aside: opened.plan_aside(true, true),
                    count: loaded.dropped,
                });
            }
            Found::Untouchable(ban) => opened.ban = Some(ban),
            Found::Missing => opened.fall_back(false),
            Found::Damaged => opened.fall_back(true),
        }
        opened
    }
}

impl<T: Document> Opened<T> {
    /// Turns to the backup of a file that is damaged, or else missing.
    fn fall_back(&mut self, is_damaged: bool) {
        let file = name_of(&self.file.path);
        match find(&backup_of(&self.file.path)) {
            Found::Usable(backup) => {
                let is_flawed = backup.dropped > 0;
                self.value = backup.value;
                let aside =
                    (is_damaged || is_flawed).then(|| self.plan_aside(is_damaged, is_flawed));
                self.repair = Some(Notice::Restored { file, aside });
            }
            Found::Untouchable(ban) => self.ban = Some(ban),
            Found::Missing if !is_damaged => {}
            Found::Missing | Found::Damaged => {
                let aside = self.plan_aside(is_damaged, true);
                self.repair = Some(Notice::StartedAfresh { file, aside });
            }
        }
    }

    /// Plans to copy the file, its backup or both to unused names, and gives the first name.
    fn plan_aside(&mut self, the_file: bool, its_backup: bool) -> String {
        let (path, aside) = (&self.file.path, unused_aside(&self.file.path));
        let copies = [
            the_file.then(|| (path.clone(), aside.clone())),
            its_backup.then(|| (backup_of(path), backup_of(&aside))),
        ];
        self.file.to_set_aside = copies.into_iter().flatten().collect();
        name_of(&self.file.to_set_aside[0].1)
    }
}

fn find<T: Document>(path: &Path) -> Found<T> {
    let file = name_of(path);
    match fs::read(path).map(|bytes| T::read(&bytes)) {
        Ok(Ok(loaded)) => Found::Usable(loaded),
        Ok(Err(ReadError::Newer)) => Found::Untouchable(Notice::Newer { file }),
        Ok(Err(_)) => Found::Damaged,
        Err(error) if error.kind() == ErrorKind::NotFound => Found::Missing,
        Err(error) => Found::Untouchable(Notice::Unreadable {
            file,
            detail: error.to_string(),
        }),
    }
}

/// For `results.json`, the first of `results.aside-1.json`, `results.aside-2.json`, … that is free.
fn unused_aside(path: &Path) -> PathBuf {
    let is_free = |path: &Path| path.symlink_metadata().is_err();
    (1_u64..)
        .map(|number| path.with_extension(format!("aside-{number}.json")))
        .find(|aside| is_free(aside) && is_free(&backup_of(aside)))
        .expect("the numbers never run out")
}

fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}
