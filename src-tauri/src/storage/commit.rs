//! Replacing a file so that a crash, a power cut or a full disk leaves the old one or the new.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use lights_out_game::WriteError;

use super::Writer;

/// One file of the data folder, with its backup.
pub(crate) struct SavedFile {
    pub(super) path: PathBuf,
    pub(super) write: Writer,
    /// Whether what is at `path` is fit to become the backup.
    pub(super) is_good: bool,
    /// Files that must be copied, each to a new name, before anything overwrites them.
    pub(super) to_set_aside: Vec<(PathBuf, PathBuf)>,
}

pub(super) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

impl SavedFile {
    /// Replaces the file with `text`. What it held becomes the backup.
    pub(crate) fn commit(&mut self, text: &str) -> Result<(), WriteError> {
        self.set_aside()?;
        let scratch = self.path.with_added_extension("new");
        removing_on_failure(&scratch, || {
            (self.write)(&scratch, text)?;
            sync_file(&scratch)?;
            if self.is_good {
                self.back_up()?;
            }
            fs::rename(&scratch, &self.path)
        })?;
        self.is_good = true;
        self.sync_folder();
        Ok(())
    }

    pub(crate) fn set_aside(&mut self) -> io::Result<()> {
        while let Some((from, to)) = self.to_set_aside.last() {
            unless_missing(copy_to_new(from, to))?;
            self.sync_folder();
            self.to_set_aside.pop();
        }
        Ok(())
    }

    /// Links rather than renames, so that there is no moment without the file itself.
    fn back_up(&self) -> io::Result<()> {
        let backup = backup_of(&self.path);
        unless_missing(fs::remove_file(&backup))?;
        // Android and some file systems have no hard links.
        let linked = fs::hard_link(&self.path, &backup);
        unless_missing(linked.or_else(|_| copy_to_new(&self.path, &backup)))
    }

    /// Makes new names outlast a power cut, where the system allows it; Windows does not.
    fn sync_folder(&self) {
        if let Some(Ok(folder)) = self.path.parent().map(File::open) {
            folder.sync_all().ok();
        }
    }
}

/// Windows syncs only a file that is open for writing.
fn sync_file(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.sync_all()
}

fn copy_to_new(from: &Path, to: &Path) -> io::Result<()> {
    let mut original = File::open(from)?;
    let mut copy = File::create_new(to)?;
    removing_on_failure(to, move || {
        io::copy(&mut original, &mut copy)?;
        copy.sync_all()
    })
}

/// Half a file is of no use, and on a full disk it takes room that the next try needs.
fn removing_on_failure(path: &Path, write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    write().inspect_err(|_| drop(fs::remove_file(path)))
}

/// The player may tidy the folder while the app runs. A file that has gone needs no keeping.
fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other,
    }
}
