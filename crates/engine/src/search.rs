//! From one solution to the shortest. Every other solution is that one plus quiet patterns, so
//! this is the search for the lightest vector of a coset, which has no quick method in general.

mod bounded;
mod exhaustive;
mod hadamard;
mod local;

use std::collections::BTreeSet;

use crate::DEFAULT_BUDGET;
use crate::algebra::{Pivot, Vector};

/// The shortest solutions seen so far. Ties go by the vectors' own order, so that the result of a
/// full search does not depend on its route.
pub(crate) struct Shortlist {
    limit: usize,
    entries: BTreeSet<(u32, Vector)>,
    /// Nothing longer than this can enter.
    bar: u32,
}

impl Shortlist {
    pub(crate) fn new(limit: usize) -> Self {
        Self {
            limit,
            entries: BTreeSet::new(),
            bar: u32::MAX,
        }
    }

    /// Considers a solution, and returns its length.
    fn offer(&mut self, solution: &Vector) -> u32 {
        let total = solution.total();
        if total <= self.bar {
            self.entries.insert((total, solution.clone()));
            if self.entries.len() > self.limit {
                self.entries.pop_last();
            }
            if self.entries.len() == self.limit {
                self.bar = self.entries.last().map_or(0, |&(total, _)| total);
            }
        }
        total
    }

    fn shortest(&self) -> u32 {
        self.entries.first().map_or(0, |&(total, _)| total)
    }

    /// Shortest first.
    pub(crate) fn into_solutions(self) -> impl Iterator<Item = Vector> {
        self.entries.into_iter().map(|(_, solution)| solution)
    }
}

/// Tries about `budget` solutions at most, and says whether the shortlist's first is proven to be
/// a shortest one.
pub(crate) fn search(
    start: Vector,
    quiet: &[Pivot],
    budget: u64,
    shortlist: &mut Shortlist,
) -> bool {
    let solutions = quiet
        .iter()
        .try_fold(1u64, |count, row| count.checked_mul(row.order.into()));
    let Some(solutions) = solutions.filter(|&solutions| solutions <= budget.max(1)) else {
        return try_likely(start, quiet, budget, shortlist);
    };
    // A raised budget may allow years of work, where a short solution has a proof in moments.
    if solutions > DEFAULT_BUDGET && try_likely(start.clone(), quiet, solutions / 32, shortlist) {
        return true;
    }
    if hadamard::suits(quiet) {
        hadamard::try_all(start, quiet, shortlist);
    } else {
        exhaustive::visit(start, quiet, |solution| _ = shortlist.offer(solution));
    }
    true
}

/// Looks for a short solution, and then for proof that none is shorter.
fn try_likely(start: Vector, quiet: &[Pivot], budget: u64, shortlist: &mut Shortlist) -> bool {
    let tries = (budget / 2).min(local::MOST_TRIES);
    local::improve(start.clone(), quiet, tries, shortlist);
    bounded::prove(start, quiet, budget - tries, shortlist)
}
