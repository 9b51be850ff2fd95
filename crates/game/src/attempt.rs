//! One board being played: its start and a log of moves, from which everything else follows.

use lights_out_engine::{Board, Cell};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::position::{BUDGET, Move, Position};

/// The most rows or columns that fit a phone with tiles large enough to tap.
pub(crate) const LARGEST_SIDE: usize = 12;

/// Why a board cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Unplayable {
    TooLarge { limit: usize },
    Unsolvable,
    AlreadyCleared,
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
        let start = Position::new(board).ok_or(Unplayable::Unsolvable)?;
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

    pub(crate) fn is_untouched(&self) -> bool {
        self.log.is_empty()
    }

    pub(crate) fn was_restarted(&self) -> bool {
        self.moves().len() < self.log.len()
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
        self.now = self.replay();
        true
    }

    fn replay(&self) -> Position {
        let mut position = self.start.clone();
        for &step in &self.log {
            position.make(step, &self.start);
        }
        position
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
    /// The presses of the way that help showed, where the log alone would lead to another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    way: Option<Vec<usize>>,
}

impl From<Attempt> for SavedAttempt {
    fn from(attempt: Attempt) -> Self {
        let way = &attempt.now.way;
        let presses = |cell: Cell| std::iter::repeat_n(cell.index(), way.count(cell).into());
        Self {
            way: (*way != attempt.replay().way).then(|| way.cells().flat_map(presses).collect()),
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
        if let Some(way) = saved.way {
            attempt
                .now
                .take_way(&way)
                .ok_or("the way does not clear the board")?;
        }
        attempt.ms = saved.ms;
        Ok(attempt)
    }
}
