//! One saved file, with its backup.

use std::io;

use lights_out_game::WriteError;

use crate::platform::Storage;

pub(crate) struct SavedFile {
    pub(crate) name: &'static str,
    /// Whether what it holds is fit to become the backup.
    pub(crate) is_good: bool,
    /// Files that must be copied, each to a new name, before anything overwrites them.
    pub(crate) to_set_aside: Vec<(String, String)>,
}

pub(crate) fn backup_of(name: &str) -> String {
    format!("{name}.bak")
}

impl SavedFile {
    pub(crate) async fn commit(
        &mut self,
        storage: &impl Storage,
        text: &str,
    ) -> Result<(), WriteError> {
        self.set_aside(storage).await?;
        let backup = self.is_good.then(|| backup_of(self.name));
        storage.replace(self.name, text, backup.as_deref()).await?;
        self.is_good = true;
        Ok(())
    }

    pub(crate) async fn set_aside(&mut self, storage: &impl Storage) -> io::Result<()> {
        while let Some((from, to)) = self.to_set_aside.last() {
            storage.copy(from, to).await?;
            self.to_set_aside.pop();
        }
        Ok(())
    }
}
