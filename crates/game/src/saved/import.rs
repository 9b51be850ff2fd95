//! Reading an export, which may have passed through an editor or not be one at all.

use lights_out_engine::reader;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::document::{Document, ReadError};
use super::flaw::ImpossibleRecord;
use super::v1::FORMAT;
use crate::progress::Archive;

/// An export nests five deep. Far beyond that, a file is not worth parsing.
const DEEPEST: usize = 32;

/// Why a file was not imported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ImportError {
    /// It is larger than [`Archive::LARGEST_IMPORT`].
    TooLarge { mebibytes: u64 },
    /// It holds nothing.
    Empty,
    /// Its brackets nest absurdly deep.
    TooDeep,
    /// It is not an export of this app.
    NotOurs,
    /// It was written by a newer version.
    Newer,
    /// It ends before it is complete.
    CutShort,
    /// It stops making sense at this place.
    Damaged { line: usize, column: usize },
    /// It holds records that no play can have led to.
    Impossible { count: usize },
    /// The system could not read it, in its own words.
    Unreadable { detail: String },
}

/// An [`ImportError`] and, if that is of impossible records, which is the first and what is wrong
/// with it. Its JSON is the error's, with `first` added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ImportRefusal {
    #[serde(flatten)]
    error: ImportError,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    first: Option<ImpossibleRecord>,
}

impl<T: Into<ImportError>> From<T> for ImportRefusal {
    fn from(error: T) -> Self {
        let error = error.into();
        Self { error, first: None }
    }
}

impl From<ReadError> for ImportError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Newer => Self::Newer,
            ReadError::CutShort => Self::CutShort,
            ReadError::Damaged { line, column } => Self::Damaged { line, column },
        }
    }
}

impl From<std::io::Error> for ImportError {
    fn from(error: std::io::Error) -> Self {
        Self::Unreadable {
            detail: error.to_string(),
        }
    }
}

/// Counts the brackets outside strings.
fn is_too_deep(json: &str) -> bool {
    let (mut depth, mut quoted) = (0_usize, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match (quoted, byte) {
            (_, b'"') => quoted = !quoted,
            (true, b'\\') => _ = bytes.next(),
            (false, b'[' | b'{') if depth == DEEPEST => return true,
            (false, b'[' | b'{') => depth += 1,
            (false, b']' | b'}') => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    false
}

/// A damaged export cannot be parsed, but still names its format.
fn is_ours(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Label {
        format: String,
    }
    match serde_json::from_str::<Label>(json) {
        Ok(label) => label.format == FORMAT,
        Err(error) => !error.is_data() && json.contains(&format!("\"{FORMAT}\"")),
    }
}

impl Archive {
    /// The largest export that is read, in bytes.
    pub const LARGEST_IMPORT: u64 = 256 << 20;

    /// Refuses a file by its size alone, so that a caller need not read it first.
    pub fn check_import_size(bytes: u64) -> Result<(), ImportError> {
        if bytes > Self::LARGEST_IMPORT {
            return Err(ImportError::TooLarge {
                mebibytes: Self::LARGEST_IMPORT >> 20,
            });
        }
        Ok(())
    }

    /// Reads an export, accepting all of it or none.
    pub fn import(bytes: &[u8]) -> Result<Self, ImportError> {
        Self::import_or_explain(bytes).map_err(|refusal| refusal.error)
    }

    /// As [`Archive::import`], but a refusal names the first record that is impossible.
    pub fn import_or_explain(bytes: &[u8]) -> Result<Self, ImportRefusal> {
        Self::check_import_size(bytes.len() as u64)?;
        let (text, _) = reader::transcode(bytes);
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Err(ImportError::Empty.into());
        }
        if text.trim_start().starts_with(['[', '{']) && is_too_deep(text) {
            return Err(ImportError::TooDeep.into());
        }
        if !is_ours(text) {
            return Err(ImportError::NotOurs.into());
        }
        let loaded = Self::read(text.as_bytes())?;
        match loaded.dropped {
            0 => Ok(loaded.value),
            count => Err(ImportRefusal {
                error: ImportError::Impossible { count },
                first: loaded.first,
            }),
        }
    }
}
