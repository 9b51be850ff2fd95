//! The two files: each is read in whatever format version it has, and written in the earliest that
//! can hold it.

use serde::{Deserialize, Serialize, Serializer};

use super::document::{Document, Loaded, ReadError};
use super::save::Save;
use super::sieve::Sieve;
use super::{v1, v2};
use crate::progress::Archive;

impl Document for Save {
    const FILE_NAME: &str = "save.json";

    fn read(bytes: &[u8]) -> Result<Loaded<Self>, ReadError> {
        load(bytes, v1::UncheckedSave::check)
    }

    fn write(&self) -> String {
        write(None, v2::is_needed_by_save(self), self)
    }
}

impl Document for Archive {
    const FILE_NAME: &str = "results.json";

    fn read(bytes: &[u8]) -> Result<Loaded<Self>, ReadError> {
        load(bytes, v1::UncheckedArchive::check)
    }

    fn write(&self) -> String {
        write(Some(v1::FORMAT), v2::is_needed_by_archive(self), self)
    }
}

impl Serialize for Save {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        v1::Save::from(self).serialize(serializer)
    }
}

impl Serialize for Archive {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        v1::Archive::from(self).serialize(serializer)
    }
}

fn load<'a, Unchecked: Deserialize<'a>, T>(
    bytes: &'a [u8],
    check: impl FnOnce(Unchecked, &mut Sieve) -> T,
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
    let version = serde_json::from_slice::<Header>(bytes)?.version.get();
    if version > v2::VERSION {
        return Err(ReadError::Newer);
    }
    let mut sieve = Sieve::new(version);
    let value = check(serde_json::from_slice(bytes)?, &mut sieve);
    Ok(sieve.loaded(value))
}

fn write(format: Option<&str>, needs_v2: bool, contents: impl Serialize) -> String {
    #[derive(Serialize)]
    struct File<'a, T> {
        #[serde(skip_serializing_if = "Option::is_none")]
        format: Option<&'a str>,
        version: u64,
        #[serde(flatten)]
        contents: T,
    }
    let version = if needs_v2 { v2::VERSION } else { v1::VERSION };
    serde_json::to_string(&File {
        format,
        version,
        contents,
    })
    .expect("a file is plain data")
}
