//! What a round can be: one of the four modes, a level, a daily board or practice.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use lights_out_engine::{Board, Dealer, Puzzle, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::attempt::Attempt;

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

impl Mode {
    /// The boards of one round.
    pub fn deal(self, dealer: &mut Dealer) -> Vec<Puzzle> {
        self.recipe().deal(dealer)
    }

    pub(crate) fn attempts(self, dealer: &mut Dealer) -> Vec<Attempt> {
        let playable = |dealt: Puzzle| Attempt::new(dealt.board).expect("a dealt board has a par");
        self.deal(dealer).into_iter().map(playable).collect()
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Level(u8),
    Daily(#[ts(type = "string")] Date),
    /// A board from the history, the solver or a share code. It leaves no record.
    Practice,
    #[serde(untagged)]
    Mode(Mode),
}

impl Default for Kind {
    fn default() -> Self {
        Self::Mode(Mode::default())
    }
}

impl Kind {
    pub(crate) fn is_scored(self) -> bool {
        matches!(self, Self::Mode(mode) if mode != Mode::FreePlay)
    }

    /// Whether the player may start again from zero. Elsewhere Reset keeps the presses and time.
    pub(crate) fn restarts(self) -> bool {
        matches!(
            self,
            Self::Mode(Mode::FreePlay) | Self::Level(_) | Self::Practice
        )
    }

    /// Whether a round of this kind can have been dealt these boards.
    pub(crate) fn allows<'a>(self, mut boards: impl ExactSizeIterator<Item = &'a Board>) -> bool {
        let (count, side) = match self {
            Self::Mode(Mode::FreePlay) | Self::Practice => return boards.len() == 1,
            Self::Mode(mode) => (mode.recipe().boards, mode.recipe().side),
            Self::Daily(_) => (1, crate::daily::RECIPE.side),
            Self::Level(number) => {
                return boards.len() == 1 && boards.next() == crate::levels::board(number);
            }
        };
        boards.len() == count
            && boards
                .map(Board::rules)
                .all(|rules| rules.is_classic() && rules.rows() == side && rules.columns() == side)
    }
}
