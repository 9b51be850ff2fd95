//! Changes to the records, and how far `results.json` has caught up with them.

use std::sync::Arc;

use super::archive::Archive;
use super::records::{Added, Records};
use crate::content::course;
use crate::model::result::RoundResult;

pub(crate) struct Ledger {
    records: Records,
    /// What has been earned since `results.json` was written.
    unwritten: Archive,
    revision: u64,
    /// The latest revision that `unwritten` cannot rebuild.
    urgent_revision: u64,
}

impl Ledger {
    /// Joins the records of `results.json` with those that `save.json` [carried](Self::carried).
    pub(crate) fn open(mut records: Records, carried: Archive) -> Self {
        let added = records.append(carried.clone());
        let unwritten = Archive {
            lesson_steps: Default::default(),
            ..carried
        };
        Self {
            records,
            revision: u64::from(!(added.is_nothing() && unwritten.is_empty())),
            unwritten,
            urgent_revision: 0,
        }
    }

    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    /// What `save.json` has to hold: the unwritten records, and always the unfinished lessons,
    /// since a reader of format version 1 may look for them nowhere else.
    pub(crate) fn carried(&self) -> Archive {
        Archive {
            lesson_steps: self.records.archive().lesson_steps.clone(),
            ..self.unwritten.clone()
        }
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn is_urgent(&self, written_revision: u64) -> bool {
        written_revision < self.urgent_revision
    }

    pub(crate) fn note_written(&mut self, revision: u64) {
        if revision == self.revision {
            self.unwritten = Archive::default();
        }
    }

    pub(crate) fn record_result(&mut self, result: RoundResult) {
        self.earn(Archive {
            results: Arc::new(vec![result]),
            ..Archive::default()
        });
    }

    /// Notes that this many of a lesson's steps have been passed, unless more had been already.
    pub(crate) fn record_steps(&mut self, lesson: u8, passed: usize) {
        let mut earned = Archive::default();
        if passed < course::steps(lesson).len() {
            earned.lesson_steps.insert(lesson, passed);
        } else {
            earned.lessons.insert(lesson);
        }
        self.earn(earned);
    }

    pub(crate) fn import(&mut self, archive: Archive) -> Added {
        let added = self.records.merge(archive);
        if !added.is_nothing() {
            self.note_urgent_change();
        }
        added
    }

    pub(crate) fn forget(&mut self, unwanted: impl Fn(&RoundResult) -> bool) {
        let sift = |results: &mut Vec<RoundResult>| results.retain(|result| !unwanted(result));
        sift(Arc::make_mut(&mut self.unwritten.results));
        self.records.rewrite(sift);
        self.note_urgent_change();
    }

    fn earn(&mut self, earned: Archive) {
        if !self.records.append(earned.clone()).is_nothing() {
            Arc::make_mut(&mut self.unwritten.results).extend_from_slice(&earned.results);
            self.unwritten.lessons.extend(earned.lessons);
            self.revision += 1;
        }
    }

    fn note_urgent_change(&mut self) {
        self.revision += 1;
        self.urgent_revision = self.revision;
    }
}
