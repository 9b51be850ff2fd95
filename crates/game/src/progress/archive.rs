//! The records as plain lists.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::model::result::RoundResult;

/// Results and lessons, as `results.json` and an export hold them. A clone shares the results, so
/// it costs nothing to take one and write it out while play goes on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    pub(crate) results: Arc<Vec<RoundResult>>,
    /// Those that are finished.
    pub(crate) lessons: BTreeSet<u8>,
    /// How many steps have been passed in each of the others.
    pub(crate) lesson_steps: BTreeMap<u8, usize>,
}

impl Archive {
    pub(crate) fn is_empty(&self) -> bool {
        self.results.is_empty() && self.lessons.is_empty() && self.lesson_steps.is_empty()
    }
}
