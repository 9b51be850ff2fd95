//! Everything that the player has earned, and what follows from it: bests and streaks.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use super::archive::Archive;
use super::ranking;
use crate::content::kind::Kind;
use crate::content::levels::Level;
use crate::content::mode::Mode;
use crate::content::{course, daily};
use crate::model::id::Id;
use crate::model::result::RoundResult;

/// The whole history, indexed so that nothing done in play has to read through it.
#[derive(Debug, Default)]
pub struct Records {
    archive: Archive,
    /// Where in the history each result is.
    places: HashMap<Id, usize>,
    /// For each kind of round, the place of the result that stands for it.
    standing: BTreeMap<Kind, usize>,
    latest_level: Option<Level>,
    /// The days whose boards were cleared in time.
    counted: BTreeSet<Date>,
}

/// What a merge brought that was not there before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Added {
    rounds: usize,
    levels: usize,
    dailies: usize,
    #[serde(default, skip_serializing_if = "is_zero")]
    twists: usize,
    lessons: usize,
    /// Unfinished lessons in which the player is now further on.
    #[serde(default, skip_serializing_if = "is_zero")]
    part_lessons: usize,
    /// Results that took the place of others with their ids.
    #[serde(default, skip_serializing_if = "is_zero")]
    replaced: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Added {
    pub(super) fn is_nothing(self) -> bool {
        self == Self::default()
    }
}

impl From<Archive> for Records {
    fn from(archive: Archive) -> Self {
        let mut records = Self::default();
        records.append(archive);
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
        self.places.contains_key(&id)
    }

    /// The best result of a mode, a level or a day.
    pub(crate) fn standing(&self, kind: Kind) -> Option<&RoundResult> {
        self.standing
            .get(&kind)
            .map(|&place| &self.results()[place])
    }

    pub(crate) fn all_standing(&self) -> impl Iterator<Item = &RoundResult> + Clone {
        self.standing.values().map(|&place| &self.results()[place])
    }

    pub(crate) fn best_score(&self, mode: Mode) -> Option<u32> {
        self.standing(Kind::Mode(mode))?.score()
    }

    /// Whether any result makes this day part of a streak.
    pub(crate) fn counts(&self, date: Date) -> bool {
        self.counted.contains(&date)
    }

    /// The run of days that count and that is still alive today.
    pub(crate) fn streak(&self, today: Date) -> usize {
        // After a journey west, tomorrow's board may be done already. Neither it nor today's can
        // break the run before its day is over.
        daily::days_back_from(today.tomorrow().unwrap_or(today))
            .filter(|&date| date < today || self.counts(date))
            .take_while(|&date| self.counts(date))
            .count()
    }

    /// The level that was finished last, cleared or not.
    pub(super) fn latest_level(&self) -> Option<Level> {
        self.latest_level
    }

    pub(crate) fn steps_passed(&self, lesson: u8) -> usize {
        let all = course::steps(lesson).len();
        if self.archive.lessons.contains(&lesson) {
            return all;
        }
        // Another release's lesson may have had more steps.
        let passed = self.archive.lesson_steps.get(&lesson).copied();
        passed.unwrap_or(0).min(all.saturating_sub(1))
    }

    /// Takes in another device's records, in order of time. It makes no difference which device
    /// takes in which, and unless ids clash it lowers nothing.
    pub(super) fn merge(&mut self, other: Archive) -> Added {
        // Results of the same second keep the order that their own device has them in. Between the
        // two devices, the ids decide which goes first.
        let ids = |archive: &Archive| archive.results.iter().map(|result| result.id).collect();
        let (mine, theirs): (Vec<Id>, Vec<Id>) = (ids(&self.archive), ids(&other));
        let first: HashMap<Id, usize> = mine.min(theirs).into_iter().zip(0..).collect();
        let added = self.append(other);
        if !added.is_nothing() {
            let place = |id| first.get(&id).copied().unwrap_or(usize::MAX);
            self.rewrite(|results| results.sort_by_cached_key(|one| (one.finished, place(one.id))));
        }
        added
    }

    /// Adds whatever is new at the end, which keeps the order of play even if the clock was set back.
    pub(super) fn append(&mut self, other: Archive) -> Added {
        let mut added = Added::default();
        for result in Arc::unwrap_or_clone(other.results) {
            self.add_result(result, &mut added);
        }
        if added.replaced > 0 {
            self.rewrite(|_| {});
        }
        let Archive {
            lessons,
            lesson_steps,
            ..
        } = &mut self.archive;
        added.lessons = other.lessons.difference(lessons).count();
        lessons.extend(other.lessons);
        lesson_steps.retain(|lesson, _| !lessons.contains(lesson));
        for (lesson, passed) in other.lesson_steps {
            if !lessons.contains(&lesson) && passed > *lesson_steps.get(&lesson).unwrap_or(&0) {
                lesson_steps.insert(lesson, passed);
                added.part_lessons += 1;
            }
        }
        added
    }

    /// Changes the history as a whole and indexes it afresh.
    pub(super) fn rewrite(&mut self, change: impl FnOnce(&mut Vec<RoundResult>)) {
        let mut archive = std::mem::take(self).archive;
        change(Arc::make_mut(&mut archive.results));
        *self = archive.into();
    }

    /// Replacing a result leaves the index to be made afresh.
    fn add_result(&mut self, result: RoundResult, added: &mut Added) {
        let place = self.results().len();
        match self.places.entry(result.id) {
            Entry::Vacant(vacant) => _ = vacant.insert(place),
            Entry::Occupied(taken) => {
                let place = *taken.get();
                if ranking::prevails(&result, &self.results()[place]) {
                    Arc::make_mut(&mut self.archive.results)[place] = result;
                    added.replaced += 1;
                }
                return;
            }
        }
        if ranking::displaces(&result, self.standing(result.kind)) {
            self.standing.insert(result.kind, place);
        }
        match result.kind {
            Kind::Mode(_) | Kind::Practice => added.rounds += 1,
            Kind::Level(number) => {
                added.levels += 1;
                self.latest_level = Level::numbered(number);
            }
            Kind::Twist(_) => added.twists += 1,
            Kind::Daily(date) => {
                added.dailies += 1;
                if result.board().cleared && !result.late {
                    self.counted.insert(date);
                }
            }
        }
        Arc::make_mut(&mut self.archive.results).push(result);
    }
}
