//! One board being played: its start and a log of moves, from which everything else follows.

use lights_out_engine::{Board, Cell, Presses};
use serde::Serialize;
use ts_rs::TS;

use super::plan;
use super::position::{BUDGET, Move, Position};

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

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    start: Position,
    now: Position,
    log: Vec<Move>,
    ms: u32,
    /// The marks, which cost nothing and are no part of the log.
    plan: Presses,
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
            plan: Presses::none(start.board.rules()),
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
            plan: Presses::none(self.start.board.rules()),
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
        self.log.is_empty() && self.plan.total() == 0
    }

    /// Whether the lights have ever stood as they do on `board`.
    pub(crate) fn has_been_at(&self, board: &Board) -> bool {
        let mut position = self.start.clone();
        position.board == *board
            || self.log.iter().any(|&step| {
                position.make(step, &self.start);
                position.board == *board
            })
    }

    pub(crate) fn log(&self) -> &[Move] {
        &self.log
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

    /// The way that help showed, where the log alone would lead to another.
    pub(crate) fn shortened_way(&self) -> Option<&Presses> {
        Some(&self.now.way).filter(|&way| *way != self.replay().way)
    }

    /// Goes on with a solution that was found earlier.
    pub(crate) fn take_way(&mut self, way: Presses) {
        (self.now.way, self.now.proven) = (way, false);
    }

    pub(crate) fn plan(&self) -> &Presses {
        &self.plan
    }

    /// Adds a mark, and gives how many the tile now has: as many as its states are none. `None` if
    /// the tile cannot be pressed.
    pub(crate) fn mark(&mut self, index: usize) -> Option<u8> {
        let cell = self.now.pressable(index)?;
        self.plan.add(cell);
        Some(self.plan.count(cell))
    }

    pub(crate) fn clear_plan(&mut self) {
        self.plan = Presses::none(self.start.board.rules());
    }

    /// The board as the plan would leave it.
    pub(crate) fn preview(&self) -> Board {
        self.planned().1
    }

    /// Makes the plan's presses, and gives how many they were.
    pub(crate) fn play_plan(&mut self) -> usize {
        let (order, _) = self.planned();
        self.clear_plan();
        for cell in &order {
            self.make(Move::Press(cell.index()));
        }
        order.len()
    }

    /// Makes a press, which uses up a mark if its tile has one.
    pub(crate) fn press(&mut self, index: usize) -> Option<()> {
        let cell = self.now.pressable(index)?;
        self.make(Move::Press(index))?;
        if self.plan.count(cell) > 0 {
            self.plan.remove(cell);
        }
        Some(())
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

    fn planned(&self) -> (Vec<Cell>, Board) {
        let ends_play = |board: &Board| !self.endless && board.is_cleared();
        plan::play_out(&self.now.board, &self.plan, ends_play)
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
