//! `results.json` and an export, which are the same document.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;
use lights_out_engine::{Board, solve};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use super::kind::{Kind, longest_side};
use super::names::Id;
use super::{VERSION, is_default};
use crate::content::levels::Level;
use crate::content::{kind, twist};
use crate::model::{board_result, result};
use crate::progress;
use crate::saved::flaw::{Flaw, RecordList};
use crate::saved::sieve::Sieve;

pub(in crate::saved) const LESSONS: u8 = 7;
const LESSONS_IN_VERSION_2: u8 = 9;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::saved) struct Archive<'a> {
    #[serde(serialize_with = "one_at_a_time")]
    results: &'a [result::RoundResult],
    lessons: &'a BTreeSet<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson_steps: Option<&'a BTreeMap<u8, usize>>,
}

/// An archive whose records have yet to be checked.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::saved) struct UncheckedArchive<'a> {
    #[serde(borrow)]
    results: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    lessons: Vec<&'a RawValue>,
    #[serde(borrow)]
    lesson_steps: Option<&'a RawValue>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a result")]
struct RoundResult {
    id: Id,
    kind: Kind,
    finished: Timestamp,
    #[serde(default, skip_serializing_if = "is_default")]
    assisted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    late: bool,
    boards: Vec<BoardResult>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a board's result")]
struct BoardResult {
    lights: Board,
    par: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    best_known: bool,
    presses: u32,
    ms: u32,
    cleared: bool,
}

pub(super) fn check_lesson(version: u64, lesson: u8) -> Result<u8, Flaw> {
    let last = if version == VERSION {
        LESSONS
    } else {
        LESSONS_IN_VERSION_2
    };
    let is_lesson = (1..=last).contains(&lesson);
    is_lesson
        .then_some(lesson)
        .ok_or(Flaw::NoSuchLesson { lesson })
}

impl UncheckedArchive<'_> {
    pub(in crate::saved) fn check(self, sieve: &mut Sieve) -> progress::Archive {
        let mut number = self.lessons.len();
        let results = sieve.records(RecordList::Results, self.results, RoundResult::check);
        let version = sieve.version;
        let check = |lesson| check_lesson(version, lesson);
        let lessons = sieve.records(RecordList::Lessons, self.lessons, check);
        let mut lesson_steps: BTreeMap<u8, usize> = sieve.part_or_default(self.lesson_steps);
        lesson_steps.retain(|&lesson, _| {
            number += 1;
            let reject = |flaw| sieve.reject(RecordList::Lessons, number, None, flaw);
            check(lesson).map_err(reject).is_ok()
        });
        progress::Archive {
            results: Arc::new(results),
            lessons,
            lesson_steps,
        }
    }
}

impl RoundResult {
    fn check(self) -> Result<result::RoundResult, Flaw> {
        if self.kind == Kind::Practice {
            return Err(Flaw::Practice);
        }
        self.kind
            .check(self.boards.iter().map(|board| &board.lights))?;
        let fewest = match self.kind {
            Kind::Twist(date) => Some(twist::puzzle(date).par),
            other => kind::Kind::from(other).level().map(Level::par),
        };
        self.boards
            .iter()
            .try_for_each(|board| board.check(fewest))?;
        Ok(result::RoundResult {
            id: self.id.0,
            kind: self.kind.into(),
            finished: self.finished,
            assisted: self.assisted,
            late: self.late,
            boards: self.boards.into_iter().map(Into::into).collect(),
        })
    }
}

impl BoardResult {
    /// `known` is its par, where that needs no solving.
    fn check(&self, known: Option<u32>) -> Result<(), Flaw> {
        let Self { par, presses, .. } = *self;
        // Solving every board of a long history is quick only for the small classic ones.
        let is_quick = self.lights.rules().is_classic() && longest_side(&self.lights) <= 5;
        let solved = || is_quick.then(|| solve(&self.lights));
        let fewest = known.or_else(|| Some(solved()?.presses()?.total()));
        if par == 0 || ((is_quick || known.is_some()) && (self.best_known || fewest != Some(par))) {
            return Err(Flaw::WrongPar { par, fewest });
        }
        if self.cleared && presses < if self.best_known { 1 } else { par } {
            return Err(Flaw::UnderPar { presses, par });
        }
        Ok(())
    }
}

impl From<BoardResult> for board_result::BoardResult {
    fn from(board: BoardResult) -> Self {
        Self {
            lights: board.lights,
            par: board.par,
            best_known: board.best_known,
            presses: board.presses,
            ms: board.ms,
            cleared: board.cleared,
        }
    }
}

impl<'a> From<&'a progress::Archive> for Archive<'a> {
    fn from(archive: &'a progress::Archive) -> Self {
        Self {
            results: &archive.results,
            lessons: &archive.lessons,
            lesson_steps: Some(&archive.lesson_steps).filter(|steps| !steps.is_empty()),
        }
    }
}

impl Archive<'_> {
    /// The results and finished lessons alone, if there are any.
    pub(super) fn finished(self) -> Option<Self> {
        let is_empty = self.results.is_empty() && self.lessons.is_empty();
        (!is_empty).then_some(Self {
            lesson_steps: None,
            ..self
        })
    }
}

/// A long history is never held twice.
fn one_at_a_time<S: Serializer>(
    results: &[result::RoundResult],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let board = |board: &board_result::BoardResult| BoardResult {
        lights: board.lights.clone(),
        par: board.par,
        best_known: board.best_known,
        presses: board.presses,
        ms: board.ms,
        cleared: board.cleared,
    };
    serializer.collect_seq(results.iter().map(|result| RoundResult {
        id: Id(result.id),
        kind: result.kind.into(),
        finished: result.finished,
        assisted: result.assisted,
        late: result.late,
        boards: result.boards.iter().map(board).collect(),
    }))
}
