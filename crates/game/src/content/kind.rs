//! What a round can be: one of the modes, a level, a daily board or practice.

use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use super::mode::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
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
}
