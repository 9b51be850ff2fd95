//! Files that appear whole or not at all.
//!
//! Each is written as a draft beside its place, and renamed once it is complete. A failure or a
//! signal removes the draft, and leaves an older file as it was.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;
use std::{process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use tempfile::TempPath;

use crate::failure::Failure;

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
            return Err(Failure::writing("a picture to -", "give a file's name."));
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
    WATCHING.call_once(remove_drafts_on_signal);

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

/// A signal handler may do next to nothing, so it leaves the signal's number for a thread.
fn remove_drafts_on_signal() {
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM] {
        _ = flag::register_usize(signal, Arc::clone(&caught), signal as usize);
    }
    // Once this is caught, a limit on the size of files fails the write instead of the process.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    thread::spawn(move || {
        while caught.load(Ordering::SeqCst) == 0 {
            thread::sleep(Duration::from_millis(10));
        }
        // The lock is held to the end, so that no new draft is begun.
        let drafts = drafts();
        for draft in drafts.iter() {
            _ = fs::remove_file(draft);
        }
        let signal = caught.load(Ordering::SeqCst) as i32;
        _ = low_level::emulate_default_handler(signal);
        process::exit(128 + signal);
    });
}
