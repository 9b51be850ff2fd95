//! What is kept of a finished round. The score and stars are worked out from it, never stored.

use jiff::Timestamp;
use lights_out_engine::{Board, solve};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::attempt::{Attempt, LARGEST_SIDE};
use crate::id::Id;
use crate::mode::Kind;
use crate::score::Score;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardResult {
    #[ts(type = "string")]
    pub(crate) lights: Board,
    pub(crate) par: u32,
    /// `par` is the fewest presses found, not proven to be the fewest possible.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) best_known: bool,
    pub(crate) presses: u32,
    pub(crate) ms: u32,
    pub(crate) cleared: bool,
}

impl BoardResult {
    pub(crate) fn of(attempt: &Attempt) -> Self {
        Self {
            lights: attempt.start().board.clone(),
            par: attempt.par(),
            best_known: !attempt.start().proven,
            presses: attempt.now().presses,
            ms: attempt.ms(),
            cleared: attempt.is_cleared(),
        }
    }

    pub(crate) fn is_at_par(&self) -> bool {
        self.cleared && self.presses <= self.par
    }

    fn is_possible(&self) -> bool {
        let rules = self.lights.rules();
        let side = rules.rows().max(rules.columns());
        // Solving every board of a long history is quick only for the small classic ones.
        let par_is_true = !(rules.is_classic() && side <= 5)
            || (!self.best_known
                && solve(&self.lights).presses().map(|way| way.total()) == Some(self.par));
        let fewest = if self.best_known { 1 } else { self.par };
        side <= LARGEST_SIDE
            && self.par > 0
            && par_is_true
            && (!self.cleared || self.presses >= fewest)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RoundResult {
    pub(crate) id: Id,
    pub(crate) kind: Kind,
    pub(crate) finished: Timestamp,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) assisted: bool,
    /// A daily board played after its day, which is outside the streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) late: bool,
    pub(crate) boards: Vec<BoardResult>,
}

impl RoundResult {
    pub(crate) fn is_possible(&self) -> bool {
        self.kind != Kind::Practice
            && self
                .kind
                .allows(self.boards.iter().map(|board| &board.lights))
            && self.boards.iter().all(BoardResult::is_possible)
    }

    pub(crate) fn score(&self) -> Option<u32> {
        self.kind.is_scored().then(|| Score::of(&self.boards).total)
    }

    /// The first board, which for a level, a daily board or Free play is the only one.
    pub(crate) fn board(&self) -> &BoardResult {
        &self.boards[0]
    }

    pub(crate) fn stars(&self) -> u8 {
        crate::levels::stars(self.board(), self.assisted)
    }
}
