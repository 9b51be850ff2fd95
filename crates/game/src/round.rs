//! A round: the boards dealt together, and how far through them the player is.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::attempt::Attempt;
use crate::clock::Now;
use crate::id::Id;
use crate::mode::{Kind, Mode};
use crate::records::{BoardResult, RoundResult};

/// Help that stays on from press to press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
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

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Round {
    pub(crate) id: Id,
    pub(crate) kind: Kind,
    dealt: Date,
    boards: Vec<Attempt>,
    current: usize,
    pub(crate) paused: bool,
    pub(crate) assisted: bool,
    pub(crate) aid: Option<Aid>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) help_offered: bool,
}

impl Round {
    pub(crate) fn new(id: Id, kind: Kind, boards: Vec<Attempt>, now: &Now) -> Self {
        Self {
            id,
            kind,
            dealt: now.today(),
            boards,
            current: 0,
            paused: false,
            assisted: false,
            aid: None,
            help_offered: false,
        }
    }

    /// Whether play can have led here. Every method relies on it, so loading checks it.
    pub(crate) fn is_possible(&self) -> bool {
        let Some((before, [_, after @ ..])) = self.boards.split_at_checked(self.current) else {
            return false;
        };
        let boards = || self.boards.iter();
        self.kind
            .allows(boards().map(|attempt| &attempt.start().board))
            && before.iter().all(Attempt::is_over)
            && after.iter().all(Attempt::is_untouched)
            && (self.kind.restarts() || !boards().any(Attempt::was_restarted))
            && (self.kind == Kind::Mode(Mode::FreePlay) || !boards().any(Attempt::is_endless))
            && (self.assisted || self.aid.is_none())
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

    /// Whether abandoning the round would throw presses away.
    pub(crate) fn has_presses_at_stake(&self) -> bool {
        self.phase() != Phase::Finished
            && self.boards.iter().any(|attempt| attempt.now().presses > 0)
    }

    /// Whether to keep it while another round is played. Levels and past days that were only
    /// looked at are let go, which keeps the save small.
    pub(crate) fn is_worth_keeping(&self, today: Date) -> bool {
        let touched = self.assisted || !self.attempt().is_untouched();
        self.phase() != Phase::Finished
            && match self.kind {
                Kind::Mode(_) | Kind::Practice => true,
                Kind::Level(_) => touched,
                Kind::Daily(_) => touched || !self.is_late(today),
            }
    }

    /// A daily board counts for the streak if it is begun on its day and finished by the next.
    fn is_late(&self, today: Date) -> bool {
        matches!(self.kind, Kind::Daily(date)
            if self.dealt != date || date.tomorrow().is_ok_and(|next| today > next))
    }

    /// Moves on from a board that is over. False if it is not, or if it was the last.
    pub(crate) fn advance(&mut self) -> bool {
        let advances = self.phase() == Phase::Cleared;
        if advances {
            self.current += 1;
            self.paused = false;
            self.aid = None;
        }
        advances
    }

    pub(crate) fn board_results(&self) -> Vec<BoardResult> {
        self.boards.iter().map(BoardResult::of).collect()
    }

    pub(crate) fn result(&self, now: &Now) -> RoundResult {
        RoundResult {
            id: self.id,
            kind: self.kind,
            finished: now.timestamp(),
            assisted: self.assisted,
            late: self.is_late(now.today()),
            boards: self.board_results(),
        }
    }
}
