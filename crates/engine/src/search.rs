//! From one solution to the shortest. Every other solution is that one plus quiet patterns, so
//! this is the search for the lightest vector of a coset, which has no quick method in general.

mod beam;
mod bounded;
mod exhaustive;
mod hadamard;
mod local;
mod parts;
mod remainders;
mod route;
mod shortlist;
mod sweeps;

use shortlist::Shortlist;

use crate::Rules;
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

/// How hard to look when there are more solutions than the budget.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effort {
    /// The local search and the bounded proof alone. A deal depends on which boards they prove, so
    /// nothing may be added to them.
    Dealing,
    /// Those, and then the search by remainders and the beam, which take only what is shorter.
    Full,
}

/// Finds the `limit` shortest solutions that it can, trying about `budget` at most.
pub(crate) fn search(
    rules: &Rules,
    start: Vector,
    limit: usize,
    budget: u64,
    effort: Effort,
) -> Found {
    let quiet = rules.systems().solving(rules).kernel();
    if count(quiet).is_some_and(|count| count <= FEW.min(budget)) {
        let mut shortlist = Shortlist::new(limit);
        try_all(start, quiet, &mut shortlist);
        return Found {
            solutions: shortlist.into_solutions(),
            proven: true,
        };
    }
    let parts = parts::split(quiet);
    let mut whole = Found {
        solutions: vec![start.clone()],
        proven: true,
    };
    for part in &parts {
        let budget = budget / parts.len() as u64;
        let mut shortlist = Shortlist::new(limit);
        let mut proven = search_part(part.share_of(&start), &part.quiet, budget, &mut shortlist);
        if !proven && effort == Effort::Full {
            let (reach, tries) = (part.reach(rules), tries(budget));
            remainders::improve(&part.quiet, tries, &mut shortlist);
            proven = sweeps::improve(&part.quiet, &reach, tries, &mut shortlist);
        }
        whole.solutions = part.combine(&whole.solutions, &shortlist.into_solutions(), limit);
        whole.proven &= proven;
    }
    whole
}

/// Says whether no solution is shorter than the shortlist's first.
fn search_part(start: Vector, quiet: &[Pivot], budget: u64, shortlist: &mut Shortlist) -> bool {
    let Some(count) = count(quiet).filter(|&count| count <= budget.max(1)) else {
        return try_likely(start, quiet, budget, shortlist);
    };
    // A raised budget may allow years of work, where a short solution has a quick proof.
    let is_long = count > DEFAULT_BUDGET;
    if !(is_long && try_likely(start.clone(), quiet, count / 32, shortlist)) {
        try_all(start, quiet, shortlist);
    }
    true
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
    let tries = tries(budget);
    local::improve(start.clone(), quiet, tries, shortlist);
    bounded::prove(start, quiet, budget - tries, shortlist)
}

/// The share of a budget for each search that may end without proof.
fn tries(budget: u64) -> u64 {
    (budget / 2).min(local::MOST_TRIES)
}
