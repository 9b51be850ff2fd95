//! Reading each record on its own, so that a bad one costs only itself.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::document::Loaded;
use super::flaw::{Flaw, ImpossibleRecord, RecordList};

/// Keeps the records that are possible and counts the others.
pub(super) struct Sieve {
    /// The format version of the file, which says what it may hold.
    pub(super) version: u64,
    dropped: usize,
    first: Option<ImpossibleRecord>,
}

impl Sieve {
    pub(super) fn new(version: u64) -> Self {
        Self {
            version,
            dropped: 0,
            first: None,
        }
    }

    /// A part of a file, if it is there, of the right shape, and passes `check`.
    pub(super) fn part<'a, Stored: Deserialize<'a>, T>(
        &mut self,
        raw: Option<&'a RawValue>,
        check: impl FnOnce(Stored) -> Option<T>,
    ) -> Option<T> {
        let part = serde_json::from_str(raw?.get()).ok().and_then(check);
        self.dropped += usize::from(part.is_none());
        part
    }

    /// A part that needs no check. One that is absent or of another shape takes its default.
    pub(super) fn part_or_default<T: DeserializeOwned + Default>(
        &mut self,
        raw: Option<&RawValue>,
    ) -> T {
        self.part(raw, Some).unwrap_or_default()
    }

    /// The records of a list that pass `check`.
    pub(super) fn records<Stored: DeserializeOwned, T, Kept: FromIterator<T>>(
        &mut self,
        list: RecordList,
        raws: Vec<&RawValue>,
        check: impl Fn(Stored) -> Result<T, Flaw>,
    ) -> Kept {
        let keep = |(number, raw): (usize, &RawValue)| {
            let stored = serde_json::from_str(raw.get());
            let flaw = match stored.map(&check) {
                Ok(Ok(record)) => return Some(record),
                Ok(Err(flaw)) => flaw,
                Err(error) => malformed::<Stored>(raw, &error),
            };
            self.reject(list, number, id_of(raw), flaw);
            None
        };
        (1..).zip(raws).filter_map(keep).collect()
    }

    pub(super) fn reject(
        &mut self,
        list: RecordList,
        number: usize,
        id: Option<String>,
        flaw: Flaw,
    ) {
        self.dropped += 1;
        self.first.get_or_insert(ImpossibleRecord {
            list,
            number,
            id,
            flaw,
        });
    }

    pub(super) fn loaded<T>(self, value: T) -> Loaded<T> {
        let Self { dropped, first, .. } = self;
        Loaded {
            value,
            dropped,
            first,
        }
    }
}

/// Reads the record again, this time keeping track of the field.
fn malformed<Stored: DeserializeOwned>(raw: &RawValue, error: &serde_json::Error) -> Flaw {
    let mut json = serde_json::Deserializer::from_str(raw.get());
    let tracked = serde_path_to_error::deserialize::<_, Stored>(&mut json).err();
    let field = tracked.map(|error| error.path().to_string());
    // The parser's line and column count from the record's start, and would mislead.
    let place = format!(" at line {} column {}", error.line(), error.column());
    Flaw::Malformed {
        field: field.filter(|path| path != ".").map(|path| quotable(&path)),
        detail: quotable(error.to_string().trim_end_matches(&place)),
    }
}

fn id_of(raw: &RawValue) -> Option<String> {
    #[derive(Deserialize)]
    struct Named {
        id: String,
    }
    let named: Named = serde_json::from_str(raw.get()).ok()?;
    Some(quotable(&named.id))
}

/// A message may quote the file, whose strings can be of any length.
fn quotable(text: &str) -> String {
    text.chars().take(120).collect()
}
