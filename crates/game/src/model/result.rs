//! What is kept of a finished round. The score and stars are worked out from it, never stored.

use jiff::Timestamp;

use super::board_result::BoardResult;
use super::id::Id;
use super::score::{self, Score};
use crate::content::kind::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RoundResult {
    pub(crate) id: Id,
    pub(crate) kind: Kind,
    pub(crate) finished: Timestamp,
    pub(crate) assisted: bool,
    /// A daily board played after its day, which is outside the streak.
    pub(crate) late: bool,
    pub(crate) boards: Vec<BoardResult>,
}

impl RoundResult {
    pub(crate) fn score(&self) -> Option<u32> {
        self.kind.is_scored().then(|| Score::of(&self.boards).total)
    }

    /// The first board, which for a level, a daily board or Free play is the only one.
    pub(crate) fn board(&self) -> &BoardResult {
        &self.boards[0]
    }

    pub(crate) fn stars(&self) -> u8 {
        score::stars(self.board(), self.assisted)
    }
}
