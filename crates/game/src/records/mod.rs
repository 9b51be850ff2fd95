//! Everything that the player has earned: finished rounds and lessons.

mod archive;
mod csv;
mod export;
mod import;
mod result;
pub(crate) mod screen;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

pub use archive::Archive;
pub(crate) use archive::UncheckedArchive;
pub use export::ExportFormat;
pub use import::ImportError;
pub(crate) use result::{BoardResult, RoundResult};

use crate::id::Id;
use crate::mode::{Kind, Mode};

/// The whole history, indexed so that nothing done in play has to read through it.
#[derive(Debug, Default)]
pub struct Records {
    archive: Archive,
    ids: HashSet<Id>,
    /// For each kind of round, the place in the history of the result that stands for it.
    standing: BTreeMap<Kind, usize>,
}

/// What a merge brought that was not there before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Added {
    rounds: usize,
    levels: usize,
    dailies: usize,
    lessons: usize,
}

/// Whether `new` takes the place of `old` as a mode's best, a level's best or a day's first finish.
fn displaces(new: &RoundResult, old: Option<&RoundResult>) -> bool {
    let level_rank = |result: &RoundResult| {
        let fewest = std::cmp::Reverse(result.board().presses);
        (result.stars(), !result.assisted, fewest)
    };
    match new.kind {
        Kind::Mode(_) => !new.assisted && new.score() > old.map_or(Some(0), RoundResult::score),
        Kind::Level(_) => {
            new.board().cleared && old.is_none_or(|old| level_rank(new) > level_rank(old))
        }
        Kind::Daily(_) => old.is_none_or(|old| new.finished < old.finished),
        Kind::Practice => false,
    }
}

impl From<Archive> for Records {
    fn from(archive: Archive) -> Self {
        let mut records = Self::default();
        records.archive.lessons = archive.lessons;
        for result in Arc::unwrap_or_clone(archive.results) {
            records.add(result);
        }
        records
    }
}

impl Records {
    pub(crate) fn archive(&self) -> &Archive {
        &self.archive
    }

    /// Oldest first.
    pub(crate) fn results(&self) -> &[RoundResult] {
        &self.archive.results
    }

    pub(crate) fn contains(&self, id: Id) -> bool {
        self.ids.contains(&id)
    }

    pub(crate) fn standing(&self, kind: Kind) -> Option<&RoundResult> {
        self.standing
            .get(&kind)
            .map(|&place| &self.results()[place])
    }

    pub(crate) fn best_score(&self, mode: Mode) -> Option<u32> {
        self.standing(Kind::Mode(mode))?.score()
    }

    /// False if a result with that id is here already.
    fn add(&mut self, result: RoundResult) -> bool {
        if !self.ids.insert(result.id) {
            return false;
        }
        if displaces(&result, self.standing(result.kind)) {
            self.standing.insert(result.kind, self.results().len());
        }
        Arc::make_mut(&mut self.archive.results).push(result);
        true
    }

    /// Appends whatever is new. The order of play is kept even if the wall clock was set back.
    pub(crate) fn merge(&mut self, other: Archive) -> Added {
        let mut added = Added::default();
        for result in Arc::unwrap_or_clone(other.results) {
            let count = match result.kind {
                Kind::Level(_) => &mut added.levels,
                Kind::Daily(_) => &mut added.dailies,
                Kind::Mode(_) | Kind::Practice => &mut added.rounds,
            };
            *count += usize::from(self.add(result));
        }
        added.lessons = other
            .lessons
            .into_iter()
            .filter(|&lesson| self.archive.lessons.insert(lesson))
            .count();
        added
    }

    /// Changes the history as a whole and indexes it afresh.
    pub(crate) fn rewrite(&mut self, change: impl FnOnce(&mut Vec<RoundResult>)) {
        let mut archive = std::mem::take(self).archive;
        change(Arc::make_mut(&mut archive.results));
        *self = archive.into();
    }
}
