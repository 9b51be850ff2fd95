//! One writer for each data folder. The single-instance plugin is not enough: on Linux it does
//! nothing without a session bus.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

pub(super) enum Lock {
    /// Until the file is closed, which the system does if the app is killed.
    Held {
        _file: File,
    },
    HeldElsewhere,
    /// Some file systems have no locks. That is no reason to lose the player's games.
    Unavailable,
}

impl Lock {
    pub(super) fn take(folder: &Path) -> Self {
        let Ok(file) = lockable(folder) else {
            return Self::Unavailable;
        };
        match file.try_lock() {
            Ok(()) => Self::Held { _file: file },
            Err(TryLockError::WouldBlock) => Self::HeldElsewhere,
            Err(TryLockError::Error(_)) => Self::Unavailable,
        }
    }
}

/// Unix can lock the folder itself, which works even when the disk is full or read-only.
fn lockable(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    if cfg!(unix) {
        File::open(folder)
    } else {
        File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(folder.join("lock"))
    }
}
