//! The data folder: who may write to it, and how its files are replaced.

mod commit;
mod disk;
mod lock;
mod store;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use lights_out_host::Storage;

pub(crate) use self::disk::patiently;
use self::lock::Lock;
pub(crate) use self::store::through_store;

/// Puts text in a file, with no care for what a crash would leave there.
pub(crate) type Writer = Box<dyn Fn(&Path, &str) -> io::Result<()> + Send + Sync>;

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
}

impl Storage for Folder {
    fn is_held_elsewhere(&self) -> bool {
        matches!(self.lock, Lock::HeldElsewhere)
    }

    async fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match patiently(|| fs::read(self.path.join(name))) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some),
        }
    }

    async fn exists(&self, name: &str) -> bool {
        self.path.join(name).symlink_metadata().is_ok()
    }

    async fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        commit::copy(&self.path.join(from), &self.path.join(to))
    }

    async fn replace(&self, name: &str, text: &str, backup: Option<&str>) -> io::Result<()> {
        let backup = backup.map(|name| self.path.join(name));
        let write = |scratch: &Path| (self.write)(scratch, text);
        commit::replace(&self.path.join(name), backup.as_deref(), write)
    }

    async fn flush(&self) {
        disk::flush(&self.path);
    }
}
