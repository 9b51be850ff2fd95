//! From one solution to the shortest. Every other solution is that one plus quiet patterns, so
//! this is the search for the lightest vector of a coset, which has no quick method in general.

mod bounded;
mod exhaustive;
mod hadamard;
mod local;
mod parts;
mod shortlist;

use shortlist::Shortlist;

use crate::algebra::{Pivot, Vector};

/// How many solutions [`solve`](crate::solve) and [`solutions`](crate::solutions) may try.
pub const DEFAULT_BUDGET: u64 = 1 << 24;

/// Trying this many solutions is quicker than looking for a way to try fewer.
const FEW: u64 = 64;

/// The outcome of a search.
pub(crate) struct Found {
    /// Shortest first.
    pub(crate) solutions: Vec<Vector>,
    /// Whether no solution is shorter than the first.
    pub(crate) proven: bool,
}

/// Finds the `limit` shortest solutions that it can, trying about `budget` at most.
pub(crate) fn search(start: Vector, quiet: &[Pivot], limit: usize, budget: u64) -> Found {
    if count(quiet).is_some_and(|count| count <= FEW.min(budget)) {
        return search_part(start, quiet, limit, budget);
    }
    let parts = parts::split(quiet);
    let mut whole = Found {
        solutions: vec![start.clone()],
        proven: true,
    };
    for part in &parts {
        let budget = budget / parts.len() as u64;
        let found = search_part(part.share_of(&start), &part.quiet, limit, budget);
        whole.solutions = part.combine(&whole.solutions, &found.solutions, limit);
        whole.proven &= found.proven;
    }
    whole
}

fn search_part(start: Vector, quiet: &[Pivot], limit: usize, budget: u64) -> Found {
    let mut shortlist = Shortlist::new(limit);
    let proven = match count(quiet).filter(|&count| count <= budget.max(1)) {
        None => try_likely(start, quiet, budget, &mut shortlist),
        Some(count) => {
            // A raised budget may allow years of work, where a short solution has a quick proof.
            let is_long = count > DEFAULT_BUDGET;
            if !(is_long && try_likely(start.clone(), quiet, count / 32, &mut shortlist)) {
                try_all(start, quiet, &mut shortlist);
            }
            true
        }
    };
    Found {
        solutions: shortlist.into_solutions(),
        proven,
    }
}

/// How many solutions there are, if the number fits.
fn count(quiet: &[Pivot]) -> Option<u64> {
    let mut orders = quiet.iter().map(|row| row.order.into());
    orders.try_fold(1, u64::checked_mul)
}

fn try_all(start: Vector, quiet: &[Pivot], shortlist: &mut Shortlist) {
    if hadamard::suits(quiet) {
        hadamard::try_all(start, quiet, shortlist);
    } else {
        exhaustive::visit(start, quiet, |solution| _ = shortlist.offer(solution));
    }
}

/// Looks for a short solution, and says whether it could then prove that none is shorter.
fn try_likely(start: Vector, quiet: &[Pivot], budget: u64, shortlist: &mut Shortlist) -> bool {
    let tries = (budget / 2).min(local::MOST_TRIES);
    local::improve(start.clone(), quiet, tries, shortlist);
    bounded::prove(start, quiet, budget - tries, shortlist)
}
