//! A folder that stands in for a system.
//!
//! The game starts from its `save.json` and `results.json`, and saves to memory. Exports go to
//! `export.json` and `export.csv`, a picture to `pattern.png` and copied text to `clipboard.txt`. An
//! import reads `import.json`, or counts as cancelled if there is none.

use std::collections::HashMap;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use jiff::ZonedDateTime;
use lights_out_host::{Platform, Storage};

pub(crate) struct StandIn {
    folder: PathBuf,
    written: Mutex<HashMap<String, Vec<u8>>>,
    started: Instant,
}

impl StandIn {
    pub(crate) fn open(folder: PathBuf) -> Self {
        Self {
            folder,
            written: Mutex::default(),
            started: Instant::now(),
        }
    }

    fn written(&self) -> MutexGuard<'_, HashMap<String, Vec<u8>>> {
        self.written
            .lock()
            .expect("nothing panics while it holds the files")
    }
}

impl Storage for StandIn {
    fn is_held_elsewhere(&self) -> bool {
        false
    }

    async fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if let Some(bytes) = self.written().get(name) {
            return Ok(Some(bytes.clone()));
        }
        match fs::read(self.folder.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some),
        }
    }

    async fn exists(&self, name: &str) -> bool {
        !matches!(self.read(name).await, Ok(None))
    }

    async fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        if let Some(bytes) = self.read(from).await? {
            self.written().insert(to.into(), bytes);
        }
        Ok(())
    }

    async fn replace(&self, name: &str, text: &str, backup: Option<&str>) -> io::Result<()> {
        if let Some(backup) = backup {
            self.copy(name, backup).await?;
        }
        self.written().insert(name.into(), text.into());
        Ok(())
    }
}

impl Platform for StandIn {
    fn storage(&self) -> &impl Storage {
        self
    }

    fn name(&self) -> &str {
        "bridge"
    }

    fn seed(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn steady_clock(&self) -> Duration {
        self.started.elapsed()
    }

    fn wall_clock(&self) -> ZonedDateTime {
        ZonedDateTime::now()
    }

    async fn pick_file(&self, extension: &str, _: u64) -> io::Result<Option<Vec<u8>>> {
        self.read(&format!("import.{extension}")).await
    }

    async fn save_file(
        &self,
        _: &str,
        extension: &str,
        contents: impl FnOnce() -> Vec<u8>,
    ) -> io::Result<bool> {
        let name = if extension == "png" {
            "pattern"
        } else {
            "export"
        };
        fs::write(self.folder.join(name).with_extension(extension), contents()).map(|()| true)
    }

    async fn copy_text(&self, text: String) -> io::Result<()> {
        fs::write(self.folder.join("clipboard.txt"), text)
    }
}
