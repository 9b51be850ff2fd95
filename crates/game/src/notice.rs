//! What the player must be told about their saved data.

use std::io::{self, ErrorKind};

use serde::Serialize;
use ts_rs::TS;

/// A fault in the saved data and what was done about it. `file` and `aside` are file names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Notice {
    /// The file was damaged, or gone if there is no `aside`, and its backup took its place.
    Restored { file: String, aside: Option<String> },
    /// The file was damaged and had no good backup.
    StartedAfresh { file: String, aside: String },
    /// Some records in the file were impossible. The others were kept.
    RecordsDropped {
        file: String,
        aside: String,
        count: usize,
    },
    /// A newer version wrote the file, so nothing is saved.
    Newer { file: String },
    /// The file is there but cannot be read, so nothing is saved.
    Unreadable { file: String, detail: String },
    /// Another copy of the app holds the data folder, so nothing is saved.
    Locked,
    /// The latest save failed because the disk is full.
    DiskFull,
    /// The latest save failed because the data folder cannot be written to.
    ReadOnly,
    /// The latest save failed for another reason, in the system's words.
    SaveFailed { detail: String },
}

/// Why a file was not written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WriteError {
    /// There is no room for it.
    DiskFull,
    /// Its disk or folder cannot be written to.
    ReadOnly,
    /// Another reason, in the system's words.
    Failed { detail: String },
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Self::ReadOnly,
            _ => Self::Failed {
                detail: error.to_string(),
            },
        }
    }
}

impl From<WriteError> for Notice {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::DiskFull => Self::DiskFull,
            WriteError::ReadOnly => Self::ReadOnly,
            WriteError::Failed { detail } => Self::SaveFailed { detail },
        }
    }
}
