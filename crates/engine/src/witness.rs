//! Why a board cannot be cleared, and what small change would let it be.
//!
//! Modulo any number, a board is solvable exactly when every weighting that no press changes
//! gives it the same sum as its goal.

use crate::algebra::Vector;
use crate::setup::digit_rows;
use crate::{Board, Cell, Rules};

/// Proof that a board is unsolvable: a weight for each cell.
///
/// Modulo the number of states, the weights of the cells that any one press reaches, each
/// times how far it advances, sum to 0. So no press changes the board's weighted sum; and that sum is not the goal's. Under
/// [`Goal::Same`](crate::Goal::Same) all the weights together also sum to 0, so one witness rules
/// out every state at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    rules: Rules,
    weights: Vec<u8>,
}

impl Witness {
    /// For a board that is known to be unsolvable. Prefers light weights, which are easier to check.
    pub(crate) fn against(board: &Board) -> Self {
        let rules = board.rules();
        let broken = invariants(board).into_iter().filter(|&(_, sum)| sum != 0);
        let lightest = broken
            .map(|(weights, _)| weights)
            .min_by_key(|weights| weights.total());
        let weights = lightest
            .expect("an unsolvable board breaks an invariant")
            .digits(rules.area());
        Self {
            rules: rules.clone(),
            weights,
        }
    }

    /// A cell's weight.
    pub fn weight(&self, cell: Cell) -> u8 {
        self.weights[cell.index()]
    }

    /// A string for each row, with each cell's weight and `.` for a hole.
    pub fn rows(&self) -> Vec<String> {
        digit_rows::write(self.rules.setup(), &self.weights)
    }
}

/// A change to one cell that makes an unsolvable board solvable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// The cell that may have been copied wrongly.
    pub cell: Cell,
    /// The state that it would need.
    pub state: u8,
}

/// Every change to a single cell that makes the board solvable, in reading order. There are none
/// if it is solvable already.
pub fn suspects(board: &Board) -> Vec<Suspect> {
    let (rules, invariants) = (board.rules(), invariants(board));
    if invariants.iter().all(|&(_, sum)| sum == 0) {
        return Vec::new();
    }
    let modulus = rules.states();
    let mends = |&Suspect { cell, state }: &Suspect| {
        let change = state + modulus - board.state(cell);
        invariants.iter().all(|(weights, sum)| {
            (sum + change * weights.get(cell.index())).is_multiple_of(modulus)
        })
    };
    let changes = rules
        .cells()
        .flat_map(|cell| (0..modulus).map(move |state| Suspect { cell, state }));
    changes.filter(mends).collect()
}

/// Weightings that span all those that no press changes, each with the board's sum less its goal's.
fn invariants(board: &Board) -> Vec<(&Vector, u8)> {
    let excess = board.excess();
    let kernel = board.rules().systems().weighing(board.rules()).kernel();
    kernel
        .iter()
        .map(|row| (&row.vector, row.vector.dot(&excess)))
        .collect()
}
