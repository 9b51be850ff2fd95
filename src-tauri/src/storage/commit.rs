//! Replacing a file so that a crash, a power cut or a full disk leaves the old one or the new.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::disk::{patiently, sync_in_order};

/// Has `write` fill a scratch file, and then moves that into place.
pub(super) fn replace(
    path: &Path,
    backup: Option<&Path>,
    write: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<()> {
    let scratch = path.with_added_extension("new");
    removing_on_failure(&scratch, || {
        write(&scratch)?;
        patiently(|| sync_file(&scratch))?;
        if let Some(backup) = backup {
            patiently(|| back_up(path, backup))?;
        }
        patiently(|| fs::rename(&scratch, path))
    })?;
    sync_folder_of(path);
    Ok(())
}

pub(super) fn copy(from: &Path, to: &Path) -> io::Result<()> {
    unless_missing(patiently(|| copy_to_new(from, to)))?;
    sync_folder_of(to);
    Ok(())
}

/// Links rather than renames, so that there is no moment without the file itself.
fn back_up(path: &Path, backup: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(backup))?;
    // Android and some file systems have no hard links.
    let linked = fs::hard_link(path, backup);
    unless_missing(linked.or_else(|_| copy_to_new(path, backup)))
}

/// Makes new names outlast a power cut, where the system allows it; Windows does not.
fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        sync_in_order(&folder).ok();
    }
}

/// Windows syncs only a file that is open for writing.
fn sync_file(path: &Path) -> io::Result<()> {
    sync_in_order(&File::options().write(true).open(path)?)
}

fn copy_to_new(from: &Path, to: &Path) -> io::Result<()> {
    let mut original = File::open(from)?;
    let mut copy = File::create_new(to)?;
    removing_on_failure(to, move || {
        io::copy(&mut original, &mut copy)?;
        sync_in_order(&copy)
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
