//! One board being played: its start and a log of moves, from which everything else follows.

use lights_out_engine::{Board, Switch, Verdict, decide};
use serde::Serialize;
use ts_rs::TS;

use super::allowed::{self, Barred};
use super::plan::{NoQuiet, Plan, Unmarkable};
use super::position::{BUDGET, Move, Position};
use super::way::Way;

/// The most rows or columns that fit a phone with tiles large enough to tap.
pub(crate) const LARGEST_SIDE: usize = 12;

/// As many as the rows and columns of the largest board.
pub(crate) const MOST_BUTTONS: usize = 2 * LARGEST_SIDE;

/// Why a board cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Unplayable {
    TooLarge {
        limit: usize,
    },
    TooManySwitches {
        limit: usize,
    },
    Unsolvable,
    /// No allowed order was found that clears it, nor a proof that there is none.
    Undecided,
    AlreadyCleared,
    /// No allowed press leads to the goal, so there is no board to deal.
    NoLastPress,
}

/// What Undo took back.
pub(crate) enum Undone {
    Press(Switch),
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
    plan: Plan,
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
        if board.rules().buttons().len() > MOST_BUTTONS {
            let limit = MOST_BUTTONS;
            return Err(Unplayable::TooManySwitches { limit });
        }
        let start = match decide(&board, BUDGET) {
            Verdict::Solved(solution) => Position::new(board, &solution),
            Verdict::Unsolvable(_) => return Err(Unplayable::Unsolvable),
            _ => return Err(Unplayable::Undecided),
        };
        Ok(Self {
            now: start.clone(),
            plan: Plan::default(),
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
            plan: Plan::default(),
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
        self.start.way.total().expect("a start has a way")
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
        self.log.is_empty() && self.plan.is_empty()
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
    pub(crate) fn shortened_way(&self) -> Option<&[Switch]> {
        let Position { way, .. } = &self.now;
        way.left().filter(|_| *way != self.replay().way)
    }

    /// Goes on with a solution that was found earlier.
    pub(crate) fn take_way(&mut self, way: Way) {
        (self.now.way, self.now.proven) = (way, false);
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    /// As [`Plan::mark`].
    pub(crate) fn mark(&mut self, index: usize) -> Result<usize, Unmarkable> {
        self.plan.mark(&self.now.board, index, self.ends_play())
    }

    /// As [`Plan::add_quiet`].
    pub(crate) fn add_quiet(&mut self, pattern: usize) -> Result<(), NoQuiet> {
        self.plan.add_quiet(self.now.board.rules(), pattern)
    }

    /// Keeps the plan true to a board that has changed, and says whether that cost it any marks.
    pub(crate) fn fit_plan(&mut self) -> bool {
        self.plan.fit(&self.now.board, self.ends_play())
    }

    pub(crate) fn clear_plan(&mut self) {
        self.plan = Plan::default();
    }

    /// The board as the plan would leave it.
    pub(crate) fn preview(&self) -> Board {
        self.planned().1
    }

    /// Makes the plan's presses, and gives how many they were.
    pub(crate) fn play_plan(&mut self) -> usize {
        let (order, _) = self.planned();
        self.clear_plan();
        for switch in &order {
            self.make(Move::Press(switch.index()));
        }
        order.len()
    }

    /// Makes a press on a board that is in play, which uses up a mark if its tile has one.
    pub(crate) fn press(&mut self, index: usize) -> Result<(), Barred> {
        let switch = allowed::pressable(&self.now.board, index)?;
        self.make(Move::Press(index));
        self.plan.use_up(switch);
        Ok(())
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
        let switch = *self.now.trail.last()?;
        self.make(Move::Undo)?;
        self.plan.give_back(&self.now.board, switch);
        Some(Undone::Press(switch))
    }

    fn ends_play(&self) -> impl Fn(&Board) -> bool + use<> {
        let endless = self.endless;
        move |board| !endless && board.is_cleared()
    }

    fn planned(&self) -> (Vec<Switch>, Board) {
        self.plan.play_out(&self.now.board, self.ends_play())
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
