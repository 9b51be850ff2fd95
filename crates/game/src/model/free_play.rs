//! What Free play deals: any rules, from a choice of starts.

use lights_out_engine::{Board, Dealer, Goal, Rules, RulesError, Setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::attempt::{Attempt, LARGEST_SIDE, Unplayable};
use super::round;
use crate::content::mode::Mode;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Start {
    #[default]
    Random,
    /// Every light on; or every light off, where the goal is to turn them on.
    AllLit,
    /// A dark board that never ends.
    Sandbox,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct FreePlay {
    pub(crate) setup: Setup,
    pub(crate) start: Start,
}

/// Why a choice gives no board.
pub(crate) enum Undealable {
    Rules(RulesError),
    Board(Unplayable),
}

impl Default for FreePlay {
    fn default() -> Self {
        let side = Mode::FreePlay.recipe().side;
        Self {
            setup: Setup::classic(side, side),
            start: Start::default(),
        }
    }
}

impl FreePlay {
    pub(crate) fn deal(&self, dealer: &mut Dealer) -> Result<Attempt, Undealable> {
        // The usual board comes at every par in turn, which a scramble would almost never give.
        if *self == Self::default() {
            return Ok(round::deal(Mode::FreePlay, dealer).remove(0));
        }
        if self.setup.rows.max(self.setup.columns) > LARGEST_SIDE {
            let limit = LARGEST_SIDE;
            return Err(Undealable::Board(Unplayable::TooLarge { limit }));
        }
        let rules = Rules::new(self.setup.clone()).map_err(Undealable::Rules)?;
        let attempt = match self.start {
            Start::Random => dealer
                .scramble(&rules)
                .ok_or(Unplayable::AlreadyCleared)
                .and_then(Attempt::new),
            Start::AllLit if self.setup.goal == Goal::On => Attempt::new(Board::dark(&rules)),
            Start::AllLit => Attempt::new(Board::all_on(&rules)),
            Start::Sandbox => match Attempt::sandbox(Board::dark(&rules)) {
                // A sandbox has nothing to win, so a goal out of reach is no reason to refuse it.
                Err(Unplayable::Unsolvable) => {
                    let mut aimless = self.clone();
                    aimless.setup.goal = Goal::Off;
                    return aimless.deal(dealer);
                }
                outcome => outcome,
            },
        };
        attempt.map_err(Undealable::Board)
    }
}
