//! The general solver: elimination for one solution, then a search for the shortest.

use crate::algebra::Vector;
use crate::search::{DEFAULT_BUDGET, Effort, Found, search};
use crate::{Board, Presses, Witness};

/// What the solver found out about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A solution, with no shorter one possible. Its total is the par.
    Shortest(Presses),
    /// The shortest solution found within the budget.
    BestKnown(Presses),
    /// No presses clear the board.
    Unsolvable(Witness),
}

impl Answer {
    /// The solution, proven shortest or not.
    pub fn presses(&self) -> Option<&Presses> {
        match self {
            Self::Shortest(presses) | Self::BestKnown(presses) => Some(presses),
            Self::Unsolvable(_) => None,
        }
    }
}

/// Solves a board within [`DEFAULT_BUDGET`]. The same board always gets the same answer.
///
/// It takes every press to be allowed. [`decide`](crate::decide) heeds [`Allow`](crate::Allow) too.
pub fn solve(board: &Board) -> Answer {
    solve_within(board, DEFAULT_BUDGET)
}

/// Solves a board, trying about `budget` solutions at most.
///
/// Whether a board is solvable never depends on the budget. The answer is always proven when
/// [`Rules::solution_count`](crate::Rules::solution_count) is within it, and beyond that when the
/// solution is short enough or the board falls into small enough parts. A solution of one
/// press is found and proven at any budget.
pub fn solve_within(board: &Board, budget: u64) -> Answer {
    answer(board, shortest(board, 1, budget))
}

/// The weaker search that decides which boards a seed deals, and so may never change.
pub(crate) fn solve_for_dealing(board: &Board, budget: u64) -> Answer {
    answer(board, find(board, 1, budget, Effort::Dealing))
}

fn answer(board: &Board, found: Option<Found>) -> Answer {
    let Some(found) = found else {
        return Answer::Unsolvable(Witness::against(board));
    };
    let presses = Presses::from_vector(board.rules(), &found.solutions[0]);
    if found.proven {
        Answer::Shortest(presses)
    } else {
        Answer::BestKnown(presses)
    }
}

/// Up to `limit` different solutions, shortest first, starting with that of [`solve`].
///
/// They are the shortest there are when [`Rules::solution_count`](crate::Rules::solution_count)
/// is within [`DEFAULT_BUDGET`], and otherwise the shortest found.
pub fn solutions(board: &Board, limit: usize) -> Vec<Presses> {
    solutions_within(board, limit, DEFAULT_BUDGET)
}

/// As [`solutions`], but trying about `budget` at most, as [`solve_within`] does.
pub fn solutions_within(board: &Board, limit: usize, budget: u64) -> Vec<Presses> {
    let found = shortest(board, limit, budget).into_iter();
    found
        .flat_map(|found| found.solutions)
        .map(|solution| Presses::from_vector(board.rules(), &solution))
        .collect()
}

/// `None` for an unsolvable board.
fn shortest(board: &Board, limit: usize, budget: u64) -> Option<Found> {
    let mut found = find(board, limit, budget, Effort::Full)?;
    if !found.proven {
        let length = found.solutions.first().map_or(0, Vector::total);
        let single = if length > 1 { one_press(board) } else { None };
        // Every single press has now been tried, so two presses are proven too.
        found.proven = single.is_some() || length <= 2;
        found.solutions.splice(..0, single);
        found.solutions.truncate(limit);
    }
    Some(found)
}

/// `None` for an unsolvable board.
pub(crate) fn find(board: &Board, limit: usize, budget: u64, effort: Effort) -> Option<Found> {
    let rules = board.rules();
    let system = rules.systems().solving(rules);
    let start = system.cancel(&board.excess(), rules.index_count())?;
    Some(search(rules, start, limit, budget, effort))
}

/// A solution of one press, if there is one.
fn one_press(board: &Board) -> Option<Vector> {
    let rules = board.rules();
    let switch = rules.switches().find(|&switch| {
        let mut board = board.clone();
        board.press_switch(switch);
        board.is_cleared()
    })?;
    let mut solution = Vector::zero(rules.states(), rules.index_count());
    solution.set(switch.index(), 1);
    Some(solution)
}

#[cfg(test)]
mod tests;
