//! The moves of a log, and the position that they lead to.

use lights_out_engine::{Board, Solution, Switch, Verdict, decide};

use super::allowed;
use super::way::Way;

/// How many solutions are compared before settling for the best known: a few frames' work at most.
pub(crate) const BUDGET: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Press(usize),
    Undo,
    Reset,
    /// Holds the milliseconds that it wiped from the clock, for Undo to give back.
    Restart(u32),
    GiveUp,
}

/// Where a run of moves has led.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) board: Board,
    /// The presses that Undo can still reverse, oldest first.
    pub(crate) trail: Vec<Switch>,
    pub(crate) presses: u32,
    /// A solution from here, carried through every move so that following it always finishes.
    pub(crate) way: Way,
    /// Whether `way` is known to be a shortest one or, if play has strayed from it, that there is
    /// none from here.
    pub(crate) proven: bool,
}

impl Position {
    /// The start of a log, on a board with this solution.
    pub(crate) fn new(board: Board, solution: &Solution) -> Self {
        Self {
            way: Way::new(board.rules(), solution.order()),
            proven: solution.is_shortest(),
            board,
            trail: Vec::new(),
            presses: 0,
        }
    }

    /// Makes one move of a log that began at `start`. `None` if it cannot be made from here.
    pub(crate) fn make(&mut self, step: Move, start: &Self) -> Option<()> {
        match step {
            Move::Press(index) => {
                let switch = allowed::pressable(&self.board, index).ok()?;
                self.board.press_switch(switch);
                self.proven &= self.way.follow(&self.board, switch);
                self.trail.push(switch);
                self.presses += 1;
            }
            Move::Undo => {
                let switch = self.trail.pop()?;
                self.proven = false;
                self.board.unpress_switch(switch);
                self.way.go_back(self.board.rules(), switch);
                self.presses += 1;
            }
            Move::Reset => {
                *self = Self {
                    presses: self.presses,
                    ..start.clone()
                }
            }
            Move::Restart(_) => *self = start.clone(),
            Move::GiveUp => {}
        }
        // A way that was not the shortest may have a quiet pattern left over.
        if self.board.is_cleared() {
            (self.way, self.proven) = (Way::default(), true);
        }
        Some(())
    }

    /// Looks for a shorter way. An equal one is not taken, so that an overlay does not jump about.
    pub(crate) fn shorten_way(&mut self, budget: u64) {
        if self.proven {
            return;
        }
        match decide(&self.board, budget) {
            Verdict::Solved(found) => {
                self.proven = found.is_shortest();
                if self.way.total().is_none_or(|total| found.total() < total) {
                    self.way = Way::new(self.board.rules(), found.order());
                }
            }
            Verdict::Unsolvable(_) => self.proven = true,
            _ => {}
        }
    }
}
