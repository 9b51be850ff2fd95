//! Files that appear whole or not at all.
//!
//! Each is written as a draft beside its place, and renamed once it is complete. A failure or a
//! signal removes the draft, and leaves an older file as it was.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::TempPath;

use crate::failure::Failure;
use crate::signals;

/// Every draft so far. Those that have been renamed are no longer there to remove.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(crate) struct SafeFile {
    name: String,
    file: File,
    /// With the place that it will take. A device or a pipe is written directly.
    draft: Option<(TempPath, PathBuf)>,
}

impl SafeFile {
    pub(crate) fn create(path: &Path) -> Result<Self, Failure> {
        let name = path.display().to_string();
        if path == "-" {
            return Err(Failure::writing("to -", "give a file's name."));
        }
        match open(path) {
            Ok((file, draft)) => Ok(Self { name, file, draft }),
            Err(error) => Err(Failure::writing(name, error)),
        }
    }

    pub(crate) fn failure(&self, cause: impl Display) -> Failure {
        Failure::writing(&self.name, cause)
    }

    /// Puts the finished file in its place.
    pub(crate) fn keep(self) -> Result<(), Failure> {
        let Self { name, file, draft } = self;
        let Some((draft, place)) = draft else {
            return Ok(());
        };
        // Some file systems only now find that the disk is full.
        let synced = file.sync_data();
        drop(file);
        synced
            .and_then(|()| Ok(draft.persist(place)?))
            .map_err(|error| Failure::writing(name, error))
    }
}

impl Write for SafeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn open(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    let (place, permissions) = match File::options().write(true).open(path) {
        Ok(old) if !old.metadata()?.is_file() => return Ok((old, None)),
        // Through a link, it is the linked file that is replaced.
        Ok(old) => (path.canonicalize()?, Some(old.metadata()?.permissions())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => (path.to_owned(), None),
        Err(error) => return Err(error),
    };
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| signals::before_ending(remove_drafts));

    let mut drafts = drafts();
    let folder = place.parent().unwrap_or(Path::new(""));
    let (file, draft) = tempfile::Builder::new()
        .prefix(".lights-out-")
        .make_in(folder, |path| File::create_new(path))?
        .into_parts();
    drafts.push(draft.to_path_buf());
    if let Some(permissions) = permissions {
        // Not every file system has permissions.
        _ = file.set_permissions(permissions);
    }
    Ok((file, Some((draft, place))))
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove_drafts() {
    let drafts = drafts();
    for draft in drafts.iter() {
        _ = fs::remove_file(draft);
    }
    // The lock is held until the process ends, so that no new draft is begun.
    std::mem::forget(drafts);
}
