//! The kinds of round in version 1, and the boards that each was dealt.

use jiff::civil::Date;
use lights_out_engine::Board;
use serde::{Deserialize, Serialize};

use super::names::Mode;
use crate::content::levels::Level;
use crate::content::{kind, twist};
use crate::saved::flaw::Flaw;

const LARGEST_SIDE: usize = 12;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(
    rename_all = "kebab-case",
    expecting = "expected a mode, a level or a day"
)]
pub(super) enum Kind {
    Level(u8),
    Daily(Date),
    /// Only in version 2.
    Twist(Date),
    Practice,
    #[serde(untagged)]
    Mode(Mode),
}

pub(super) fn longest_side(board: &Board) -> usize {
    board.rules().rows().max(board.rules().columns())
}

impl Kind {
    pub(super) fn restarts(self) -> bool {
        matches!(
            self,
            Self::Mode(Mode::FreePlay) | Self::Level(_) | Self::Practice
        )
    }

    /// Whether a round of this kind can have been dealt these boards. Their pars are not held to a
    /// range.
    pub(super) fn check<'a>(
        self,
        mut boards: impl ExactSizeIterator<Item = &'a Board>,
    ) -> Result<(), Flaw> {
        let is_classic = |board: &Board, side| {
            let rules = board.rules();
            rules.is_classic() && (rules.rows(), rules.columns()) == (side, side)
        };
        let count = match self {
            Self::Level(level) if Level::numbered(level).is_none() => {
                return Err(Flaw::NoSuchLevel { level });
            }
            Self::Mode(Mode::Standard | Mode::Hard) => 2,
            _ => 1,
        };
        let fits = |board| match self {
            Self::Mode(Mode::WarmUp) => is_classic(board, 3),
            Self::Mode(Mode::Standard) => is_classic(board, 4),
            Self::Mode(Mode::Hard) | Self::Daily(_) => is_classic(board, 5),
            Self::Mode(Mode::FreePlay) | Self::Practice => longest_side(board) <= LARGEST_SIDE,
            Self::Twist(date) => twist::puzzle(date).board == *board,
            Self::Level(number) => Level::numbered(number).map(Level::board) == Some(board),
        };
        let is_possible = boards.len() == count && boards.all(fits);
        is_possible.then_some(()).ok_or(Flaw::WrongBoards)
    }
}

impl From<Kind> for kind::Kind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Level(number) => Self::Level(number),
            Kind::Daily(date) => Self::Daily(date),
            Kind::Twist(date) => Self::Twist(date),
            Kind::Practice => Self::Practice,
            Kind::Mode(mode) => Self::Mode(mode.into()),
        }
    }
}

impl From<kind::Kind> for Kind {
    fn from(kind: kind::Kind) -> Self {
        match kind {
            kind::Kind::Level(number) => Self::Level(number),
            kind::Kind::Daily(date) => Self::Daily(date),
            kind::Kind::Twist(date) => Self::Twist(date),
            kind::Kind::Practice => Self::Practice,
            kind::Kind::Mode(mode) => Self::Mode(mode.into()),
        }
    }
}
