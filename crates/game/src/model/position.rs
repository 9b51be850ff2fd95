//! The moves of a log, and the position that they lead to.

use lights_out_engine::{Answer, Board, Cell, Presses, solve_within};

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
    pub(crate) trail: Vec<Cell>,
    pub(crate) presses: u32,
    /// A solution from here, carried through every move so that following it always finishes.
    pub(crate) way: Presses,
    /// Whether `way` is known to be a shortest one.
    pub(crate) proven: bool,
}

impl Position {
    /// The start of a log. `None` if the board cannot be cleared.
    pub(crate) fn new(board: Board) -> Option<Self> {
        let answer = solve_within(&board, BUDGET);
        Some(Self {
            way: answer.presses()?.clone(),
            proven: matches!(answer, Answer::Shortest(_)),
            board,
            trail: Vec::new(),
            presses: 0,
        })
    }

    /// The cell at `index`, unless it is a hole or pressing it would do nothing.
    pub(crate) fn pressable(&self, index: usize) -> Option<Cell> {
        let rules = self.board.rules();
        rules
            .cell(index)
            .filter(|&cell| !rules.reach(cell).is_empty())
    }

    /// Makes one move of a log that began at `start`. `None` if it cannot be made from here.
    pub(crate) fn make(&mut self, step: Move, start: &Self) -> Option<()> {
        match step {
            Move::Press(index) => {
                let cell = self.pressable(index)?;
                self.proven &= self.way.count(cell) > 0;
                self.board.press(cell);
                self.way.remove(cell);
                self.trail.push(cell);
                self.presses += 1;
            }
            Move::Undo => {
                let cell = self.trail.pop()?;
                self.proven = false;
                self.board.unpress(cell);
                self.way.add(cell);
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
            (self.way, self.proven) = (Presses::none(self.board.rules()), true);
        }
        Some(())
    }

    /// Looks for a shorter way. An equal one is not taken, so that an overlay does not jump about.
    pub(crate) fn shorten_way(&mut self, budget: u64) {
        if self.proven {
            return;
        }
        let answer = solve_within(&self.board, budget);
        self.proven = matches!(answer, Answer::Shortest(_));
        if let Some(found) = answer
            .presses()
            .filter(|found| found.total() < self.way.total())
        {
            self.way = found.clone();
        }
    }
}
