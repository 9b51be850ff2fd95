//! What it takes to be a saved file, and how reading one can turn out.

use super::flaw::ImpossibleRecord;

/// One of the files in the data folder.
pub trait Document: Default {
    /// Its name there.
    const FILE_NAME: &str;

    /// Reads any version up to the present one.
    fn read(bytes: &[u8]) -> Result<Loaded<Self>, ReadError>;

    /// Compact JSON in the earliest version that can hold it.
    fn write(&self) -> String;
}

/// What could be kept of a file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Loaded<T> {
    /// The records that are possible.
    pub value: T,
    /// How many were not.
    pub dropped: usize,
    /// The first of those, if it was a result or a lesson.
    pub(super) first: Option<ImpossibleRecord>,
}

/// Why nothing could be kept of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// Its format version is beyond this release's.
    #[error("the file was written by a newer version")]
    Newer,
    /// It is empty or ends too soon.
    #[error("the file is cut short")]
    CutShort,
    /// It is not JSON, or JSON of another shape.
    #[error("the file is damaged at line {line}, column {column}")]
    Damaged { line: usize, column: usize },
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            Self::CutShort
        } else {
            Self::Damaged {
                line: error.line(),
                column: error.column(),
            }
        }
    }
}
