//! The records as a file. `results.json` and an export are the same document.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::RoundResult;
use crate::learn::is_lesson;
use crate::saved::{Document, Loaded, ReadError, Sieve, VERSION};

pub(super) const FORMAT: &str = "lights-out-results";

/// Results and finished lessons. A clone shares the results, so it costs nothing to take one and
/// write it out while play goes on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Archive {
    pub(crate) results: Arc<Vec<RoundResult>>,
    pub(crate) lessons: BTreeSet<u8>,
}

/// An archive whose records have yet to be checked.
#[derive(Default, Deserialize)]
pub(crate) struct UncheckedArchive<'a> {
    #[serde(borrow)]
    results: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    lessons: Vec<&'a RawValue>,
}

impl UncheckedArchive<'_> {
    pub(crate) fn check(self, sieve: &mut Sieve) -> Archive {
        Archive {
            results: Arc::new(sieve.keep_all(self.results, RoundResult::is_possible)),
            lessons: sieve.keep_all(self.lessons, is_lesson),
        }
    }
}

impl Archive {
    pub(crate) fn is_empty(&self) -> bool {
        self.results.is_empty() && self.lessons.is_empty()
    }

    pub(crate) fn append(&mut self, other: &Self) {
        Arc::make_mut(&mut self.results).extend(other.results.iter().cloned());
        self.lessons.extend(&other.lessons);
    }
}

impl Document for Archive {
    const FILE_NAME: &str = "results.json";

    fn read(bytes: &[u8]) -> Result<Loaded<Self>, ReadError> {
        Sieve::load(bytes, UncheckedArchive::check)
    }

    fn write(&self) -> String {
        #[derive(Serialize)]
        struct File<'a> {
            format: &'static str,
            version: u64,
            #[serde(flatten)]
            archive: &'a Archive,
        }
        let file = File {
            format: FORMAT,
            version: VERSION,
            archive: self,
        };
        serde_json::to_string(&file).expect("an archive is plain data")
    }
}
