//! Reading the saved files: the version first, then each record on its own, so that one bad
//! record costs only itself.

mod save;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

pub use save::Save;

/// The format version of both files and of exports.
pub(crate) const VERSION: u64 = 1;

/// One of the files in the data folder.
pub trait Document: Default {
    /// Its name there.
    const FILE_NAME: &str;

    /// Reads any version up to the present one.
    fn read(bytes: &[u8]) -> Result<Loaded<Self>, ReadError>;

    /// Compact JSON in the present version.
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

/// Keeps the records that are possible and counts the others.
pub(crate) struct Sieve {
    dropped: usize,
}

impl Sieve {
    pub(crate) fn load<'a, Unchecked: Deserialize<'a>, T>(
        bytes: &'a [u8],
        check: impl FnOnce(Unchecked, &mut Self) -> T,
    ) -> Result<Loaded<T>, ReadError> {
        #[derive(Deserialize)]
        struct Header {
            version: std::num::NonZeroU64,
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        // Serde would also read a struct from an array, such as `[2]`.
        if bytes.trim_ascii_start().starts_with(b"[") {
            return Err(ReadError::Damaged { line: 1, column: 1 });
        }
        if serde_json::from_slice::<Header>(bytes)?.version.get() > VERSION {
            return Err(ReadError::Newer);
        }
        let mut sieve = Self { dropped: 0 };
        let value = check(serde_json::from_slice(bytes)?, &mut sieve);
        Ok(Loaded {
            value,
            dropped: sieve.dropped,
        })
    }

    fn keep<'a, T: Deserialize<'a>>(
        &mut self,
        raw: &'a RawValue,
        is_possible: impl Fn(&T) -> bool,
    ) -> Option<T> {
        let record = serde_json::from_str(raw.get()).ok().filter(is_possible);
        self.dropped += usize::from(record.is_none());
        record
    }

    pub(crate) fn keep_all<T: DeserializeOwned, Kept: FromIterator<T>>(
        &mut self,
        raws: Vec<&RawValue>,
        is_possible: impl Fn(&T) -> bool,
    ) -> Kept {
        raws.into_iter()
            .filter_map(|raw| self.keep(raw, &is_possible))
            .collect()
    }

    /// A part that is absent, as one added by a later release is, or impossible takes its default.
    pub(crate) fn keep_or_default<T: DeserializeOwned + Default>(
        &mut self,
        raw: Option<&RawValue>,
    ) -> T {
        raw.and_then(|raw| self.keep(raw, |_| true))
            .unwrap_or_default()
    }
}
