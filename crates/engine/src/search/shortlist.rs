//! The shortest solutions that a search has seen so far.

use std::collections::BTreeSet;

use crate::algebra::Vector;

/// Ties go by the vectors' own order, so that the result of a full search does not depend on its
/// route.
pub(super) struct Shortlist {
    limit: usize,
    entries: BTreeSet<(u32, Vector)>,
    bar: u32,
}

impl Shortlist {
    pub(super) fn new(limit: usize) -> Self {
        Self {
            limit,
            entries: BTreeSet::new(),
            bar: u32::MAX,
        }
    }

    /// Considers a solution, and returns its length.
    #[inline]
    pub(super) fn offer(&mut self, solution: &Vector) -> u32 {
        let total = solution.total();
        if total <= self.bar {
            self.admit(total, solution);
        }
        total
    }

    fn admit(&mut self, total: u32, solution: &Vector) {
        // Ties are common, and most lose: they are turned away before the cost of a copy.
        if total == self.bar && self.entries.last().is_none_or(|(_, last)| solution >= last) {
            return;
        }
        self.entries.insert((total, solution.clone()));
        if self.entries.len() > self.limit {
            self.entries.pop_last();
        }
        if self.entries.len() == self.limit {
            self.bar = self.entries.last().map_or(0, |&(total, _)| total);
        }
    }

    /// Nothing longer than this can enter.
    pub(super) fn bar(&self) -> u32 {
        self.bar
    }

    pub(super) fn first(&self) -> Option<&Vector> {
        self.entries.first().map(|(_, solution)| solution)
    }

    pub(super) fn shortest(&self) -> u32 {
        self.entries.first().map_or(0, |&(total, _)| total)
    }

    /// Shortest first.
    pub(super) fn into_solutions(self) -> Vec<Vector> {
        let entries = self.entries.into_iter();
        entries.map(|(_, solution)| solution).collect()
    }
}
