//! One board being played: its start and a log of moves, from which everything else follows.

use lights_out_engine::{Answer, Board, Cell, Presses, solve_within};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The most rows or columns that fit a phone with tiles large enough to tap.
pub(crate) const LARGEST_SIDE: usize = 12;

/// How many solutions are compared before settling for the best known: a few frames' work at most.
pub(crate) const BUDGET: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Move {
    Undo,
    Reset,
    /// Holds the milliseconds that it wiped from the clock, for Undo to give back.
    Restart(u32),
    GiveUp,
    #[serde(untagged)]
    Press(usize),
}

/// Why a board cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Unplayable {
    TooLarge { limit: usize },
    Unsolvable,
    AlreadyCleared,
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
    /// Makes one move of a log that began at `start`. `None` if it cannot be made from here.
    pub(crate) fn make(&mut self, step: Move, start: &Self) -> Option<()> {
        match step {
            Move::Press(index) => {
                let rules = self.board.rules();
                let cell = rules
                    .cell(index)
                    .filter(|&cell| !rules.reach(cell).is_empty())?;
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

/// What Undo took back.
pub(crate) enum Undone {
    Press(Cell),
    /// A Reset or Restart made just before.
    Slip,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "SavedAttempt", try_from = "SavedAttempt")]
pub(crate) struct Attempt {
    start: Position,
    now: Position,
    log: Vec<Move>,
    ms: u32,
    /// A sandbox: reaching the goal does not end it.
    endless: bool,
}

impl Attempt {
    pub(crate) fn new(board: Board) -> Result<Self, Unplayable> {
        if board.is_cleared() {
            return Err(Unplayable::AlreadyCleared);
        }
        Ok(Self {
            endless: false,
            ..Self::sandbox(board)?
        })
    }

    pub(crate) fn sandbox(board: Board) -> Result<Self, Unplayable> {
        if board.rules().rows().max(board.rules().columns()) > LARGEST_SIDE {
            return Err(Unplayable::TooLarge {
                limit: LARGEST_SIDE,
            });
        }
        let answer = solve_within(&board, BUDGET);
        let start = Position {
            way: answer.presses().ok_or(Unplayable::Unsolvable)?.clone(),
            proven: matches!(answer, Answer::Shortest(_)),
            board,
            trail: Vec::new(),
            presses: 0,
        };
        Ok(Self {
            now: start.clone(),
            start,
            log: Vec::new(),
            ms: 0,
            endless: true,
        })
    }

    /// A clean attempt at the same board.
    pub(crate) fn again(&self) -> Self {
        Self {
            now: self.start.clone(),
            log: Vec::new(),
            ms: 0,
            ..self.clone()
        }
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }

    pub(crate) fn now(&self) -> &Position {
        &self.now
    }

    pub(crate) fn par(&self) -> u32 {
        self.start.way.total()
    }

    pub(crate) fn ms(&self) -> u32 {
        self.ms
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.endless
    }

    pub(crate) fn is_cleared(&self) -> bool {
        !self.endless && self.now.board.is_cleared()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_cleared() || self.log.last() == Some(&Move::GiveUp)
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.now.trail.is_empty()
            || matches!(self.log.last(), Some(Move::Reset | Move::Restart(_)))
    }

    /// The moves that count: those since the latest Restart.
    pub(crate) fn moves(&self) -> &[Move] {
        let restart = self
            .log
            .iter()
            .rposition(|step| matches!(step, Move::Restart(_)));
        &self.log[restart.map_or(0, |index| index + 1)..]
    }

    pub(crate) fn add_time(&mut self, ms: u32) {
        self.ms = self.ms.saturating_add(ms);
    }

    pub(crate) fn shorten_way(&mut self) {
        self.now.shorten_way(BUDGET);
    }

    /// Makes and logs a move. `None`, with nothing changed, if it cannot be made.
    pub(crate) fn make(&mut self, step: Move) -> Option<()> {
        if self.is_over() {
            return None;
        }
        self.now.make(step, &self.start)?;
        self.log.push(step);
        Some(())
    }

    /// `None` when there is nothing to reset, which keeps a second Reset from hiding the first.
    pub(crate) fn reset(&mut self) -> Option<()> {
        self.now.trail.last()?;
        self.make(Move::Reset)
    }

    pub(crate) fn restart(&mut self) {
        // Two Restarts in a row are one slip.
        self.take_back_slip_if(|step| matches!(step, Move::Restart(_)));
        // Undo reaches back one attempt at most, so the log need not grow beyond that.
        self.log = self.moves().to_vec();
        let wiped = std::mem::take(&mut self.ms);
        self.make(Move::Restart(wiped));
    }

    pub(crate) fn undo(&mut self) -> Option<Undone> {
        if self.take_back_slip_if(|step| matches!(step, Move::Reset | Move::Restart(_))) {
            return Some(Undone::Slip);
        }
        let cell = *self.now.trail.last()?;
        self.make(Move::Undo).map(|()| Undone::Press(cell))
    }

    fn take_back_slip_if(&mut self, is_slip: impl FnOnce(&mut Move) -> bool) -> bool {
        let Some(slip) = self.log.pop_if(is_slip) else {
            return false;
        };
        if let Move::Restart(wiped) = slip {
            self.add_time(wiped);
        }
        self.now = self.start.clone();
        for &step in &self.log {
            self.now.make(step, &self.start);
        }
        true
    }
}

/// An attempt as it is saved. Loading solves the board and replays the log, so that no saved
/// figure can disagree with another.
#[derive(Serialize, Deserialize)]
struct SavedAttempt {
    lights: Board,
    log: Vec<Move>,
    ms: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    sandbox: bool,
}

impl From<Attempt> for SavedAttempt {
    fn from(attempt: Attempt) -> Self {
        Self {
            lights: attempt.start.board,
            log: attempt.log,
            ms: attempt.ms,
            sandbox: attempt.endless,
        }
    }
}

impl TryFrom<SavedAttempt> for Attempt {
    type Error = &'static str;

    fn try_from(saved: SavedAttempt) -> Result<Self, Self::Error> {
        let open = if saved.sandbox {
            Self::sandbox
        } else {
            Self::new
        };
        let mut attempt = open(saved.lights).map_err(|_| "the board cannot be played")?;
        for step in saved.log {
            attempt
                .make(step)
                .ok_or("the log holds a move that cannot be made")?;
        }
        attempt.ms = saved.ms;
        Ok(attempt)
    }
}
