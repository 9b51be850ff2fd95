//! A round: the boards dealt together, and how far through them the player is.

use jiff::civil::Date;
use lights_out_engine::{Dealer, Puzzle};
use serde::Serialize;
use ts_rs::TS;

use super::attempt::Attempt;
use super::board_result::BoardResult;
use super::id::Id;
use crate::content::kind::Kind;
use crate::content::mode::Mode;

/// Help that stays on from press to press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Aid {
    Solution,
    Coach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Phase {
    Playing,
    Paused,
    /// A cleared board is on show and another is to come.
    Cleared,
    Finished,
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub(crate) id: Id,
    pub(crate) kind: Kind,
    pub(crate) dealt: Date,
    boards: Vec<Attempt>,
    current: usize,
    pub(crate) paused: bool,
    /// Whether a tap marks a tile instead of pressing it.
    pub(crate) planning: bool,
    pub(crate) aid: Option<Aid>,
    pub(crate) help_offered: bool,
}

/// The boards of one round of a mode.
pub(crate) fn deal(mode: Mode, dealer: &mut Dealer) -> Vec<Attempt> {
    let playable = |dealt: Puzzle| Attempt::new(dealt.board).expect("a dealt board has a par");
    mode.deal(dealer).into_iter().map(playable).collect()
}

impl Round {
    /// There must be at least one board.
    pub(crate) fn new(id: Id, kind: Kind, boards: Vec<Attempt>, dealt: Date) -> Self {
        Self {
            id,
            kind,
            dealt,
            boards,
            current: 0,
            paused: false,
            planning: false,
            aid: None,
            help_offered: false,
        }
    }

    pub(crate) fn boards(&self) -> &[Attempt] {
        &self.boards
    }

    pub(crate) fn current(&self) -> usize {
        self.current
    }

    pub(crate) fn attempt(&self) -> &Attempt {
        &self.boards[self.current]
    }

    pub(crate) fn attempt_mut(&mut self) -> &mut Attempt {
        &mut self.boards[self.current]
    }

    pub(crate) fn phase(&self) -> Phase {
        match (
            self.attempt().is_over(),
            self.current + 1 == self.boards.len(),
        ) {
            (true, true) => Phase::Finished,
            (true, false) => Phase::Cleared,
            (false, _) if self.paused => Phase::Paused,
            (false, _) => Phase::Playing,
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.phase() != Phase::Finished
    }

    /// Whether abandoning the round would throw presses or marks away.
    pub(crate) fn has_work(&self) -> bool {
        self.has_presses() || !self.attempt().plan().is_empty()
    }

    fn has_presses(&self) -> bool {
        self.boards.iter().any(|attempt| attempt.now().presses > 0)
    }

    /// Whether giving up now would count against the player. A daily board has only one finish, so
    /// it has begun even before a press.
    pub(crate) fn has_begun(&self) -> bool {
        self.has_presses() || self.kind.date().is_some()
    }

    /// A daily board counts for the streak if it is begun on its day and finished by the next.
    pub(crate) fn is_late(&self, today: Date) -> bool {
        matches!(self.kind, Kind::Daily(date)
            if self.dealt != date || date.tomorrow().is_ok_and(|next| today > next))
    }

    /// Moves on from a board that is over. False if it is not, or if it was the last.
    pub(crate) fn advance(&mut self) -> bool {
        let advances = self.phase() == Phase::Cleared;
        if advances {
            self.current += 1;
            self.paused = false;
            self.planning = false;
            self.aid = None;
        }
        advances
    }

    pub(crate) fn board_results(&self) -> Vec<BoardResult> {
        self.boards.iter().map(BoardResult::of).collect()
    }
}
