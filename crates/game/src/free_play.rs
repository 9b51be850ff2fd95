//! What Free play deals: any rules, from a choice of starts.

use lights_out_engine::{Board, Dealer, Goal, Rules, Setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::attempt::{Attempt, LARGEST_SIDE, Unplayable};
use crate::mode::Mode;
use crate::play::Refusal;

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
    /// `None` for the default choice, which [`Mode::deal`] serves with every par in turn.
    pub(crate) fn custom(&self) -> Option<&Self> {
        (*self != Self::default()).then_some(self)
    }

    pub(crate) fn deal(&self, dealer: &mut Dealer) -> Result<Attempt, Refusal> {
        if self.setup.rows.max(self.setup.columns) > LARGEST_SIDE {
            return Err(Unplayable::TooLarge {
                limit: LARGEST_SIDE,
            }
            .into());
        }
        let rules = Rules::new(self.setup.clone()).map_err(|error| Refusal::Rules { error })?;
        let attempt = match self.start {
            Start::Random => dealer
                .scramble(&rules)
                .ok_or(Unplayable::AlreadyCleared)
                .and_then(Attempt::new),
            Start::AllLit if self.setup.goal == Goal::On => Attempt::new(Board::dark(&rules)),
            Start::AllLit => Attempt::new(Board::all_on(&rules)),
            Start::Sandbox => Attempt::sandbox(Board::dark(&rules)),
        };
        Ok(attempt?)
    }
}
