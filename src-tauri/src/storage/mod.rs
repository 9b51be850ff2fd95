//! The data folder: who may write to it, and how its files are read, mended and replaced.

mod commit;
mod lock;
mod recover;
mod store;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lights_out_game::Notice;

pub(crate) use self::commit::SavedFile;
use self::lock::Lock;
pub(crate) use self::recover::Opened;
pub(crate) use self::store::through_store;

/// Puts text in a file, with no care for what a crash would leave there.
pub(crate) type Writer = Arc<dyn Fn(&Path, &str) -> io::Result<()> + Send + Sync>;

pub(crate) struct Folder {
    path: PathBuf,
    write: Writer,
    lock: Lock,
}

impl Folder {
    pub(crate) fn open(path: PathBuf, write: Writer) -> Self {
        let lock = Lock::take(&path);
        Self { path, write, lock }
    }

    /// Why nothing may be written here, if so.
    pub(crate) fn ban(&self) -> Option<Notice> {
        matches!(self.lock, Lock::HeldElsewhere).then_some(Notice::Locked)
    }
}
