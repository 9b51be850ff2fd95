//! What is kept of one board.

use lights_out_engine::Board;
use serde::Serialize;
use ts_rs::TS;

use super::attempt::Attempt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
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
}
