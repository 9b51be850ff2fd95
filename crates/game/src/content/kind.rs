//! What a round can be: one of the modes, a level, a daily board, a twist or practice.

use jiff::civil::Date;
use lights_out_engine::Board;
use serde::Serialize;
use ts_rs::TS;

use super::daily;
use super::levels::Level;
use super::mode::Mode;
use super::twist::{self, Twist};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Level(u8),
    Daily(#[ts(type = "string")] Date),
    Twist(#[ts(type = "string")] Date),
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
    /// The day of a daily board or a twist. Such a round has only one finish.
    pub(crate) fn date(self) -> Option<Date> {
        match self {
            Self::Daily(date) | Self::Twist(date) => Some(date),
            _ => None,
        }
    }

    /// The board that follows from that day.
    pub(crate) fn board_of_the_day(self) -> Option<Board> {
        match self {
            Self::Daily(date) => Some(daily::board(date)),
            Self::Twist(date) => Some(twist::puzzle(date).board),
            _ => None,
        }
    }

    pub(crate) fn twist(self) -> Option<Twist> {
        match self {
            Self::Twist(date) => Some(Twist::of(date)),
            _ => None,
        }
    }

    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Level(number) => Level::numbered(number),
            _ => None,
        }
    }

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
}
