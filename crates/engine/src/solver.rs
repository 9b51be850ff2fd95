//! The general solver: elimination for one solution, then a search for the shortest.

use crate::search::{DEFAULT_BUDGET, Found, search};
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
pub fn solve(board: &Board) -> Answer {
    solve_within(board, DEFAULT_BUDGET)
}

/// Solves a board, trying about `budget` solutions at most.
///
/// Whether a board is solvable never depends on the budget. The answer is always proven when
/// [`Rules::solution_count`](crate::Rules::solution_count) is within it, and beyond that when the
/// solution is short enough or the board falls into small enough parts.
pub fn solve_within(board: &Board, budget: u64) -> Answer {
    let Some(found) = shortest(board, 1, budget) else {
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
    let system = board.rules().systems().solving(board.rules());
    let start = system.cancel(&board.excess())?;
    Some(search(start, system.kernel(), limit, budget))
}
