//! The four modes, and what each deals.

use std::ops::RangeInclusive;

use lights_out_engine::{Board, Dealer, Puzzle, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A difficulty, with its own round in progress and its own records.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// One 3×3 board.
    #[default]
    WarmUp,
    /// Two 4×4 boards.
    Standard,
    /// Two 5×5 boards.
    Hard,
    /// One board without a score: a classic 5×5 unless the player chooses other rules.
    FreePlay,
}

/// What a mode deals.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Recipe {
    pub(crate) boards: usize,
    pub(crate) side: usize,
    pub(crate) pars: RangeInclusive<u32>,
}

impl Recipe {
    pub(crate) fn deal(&self, dealer: &mut Dealer) -> Vec<Puzzle> {
        dealer
            .deal(&square(self.side), self.pars.clone(), self.boards)
            .expect("every recipe's pars exist on its board")
    }
}

/// The classic rules on one of the game's own square boards.
pub(crate) fn square(side: usize) -> Rules {
    Rules::classic(side, side).expect("the game's own sizes are within the engine's limits")
}

/// A new player's first Warm-up: two presses whose shapes lie apart, so that the rule teaches itself.
pub(crate) fn first_board() -> Board {
    "110/101/011".parse().expect("a test plays the first board")
}

impl Mode {
    pub(crate) const ALL: [Self; 4] = [Self::WarmUp, Self::Standard, Self::Hard, Self::FreePlay];

    /// The boards of one round.
    pub fn deal(self, dealer: &mut Dealer) -> Vec<Puzzle> {
        self.recipe().deal(dealer)
    }

    pub(crate) fn recipe(self) -> Recipe {
        let (boards, side, pars) = match self {
            Self::WarmUp => (1, 3, 2..=4),
            Self::Standard => (2, 4, 4..=6),
            Self::Hard => (2, 5, 9..=13),
            Self::FreePlay => (1, 5, 1..=15),
        };
        Recipe { boards, side, pars }
    }
}
