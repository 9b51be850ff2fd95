//! What a player can do on the play screen, and what can come of it.

use jiff::civil::Date;
use lights_out_engine::{Board, RulesError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::content::mode::Mode;
use crate::model::attempt::Unplayable;
use crate::model::free_play::{FreePlay, Undealable};

/// An action that could lose something is answered with [`PlayEvent::Confirm`] until it comes
/// again with `confirmed`.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum PlayAction {
    /// The board has come on show, or left it: the clock runs only in between.
    Show,
    Hide,
    Tick,
    Press {
        cell: usize,
    },
    /// Turns Plan on or off. The marks stay.
    Plan {
        on: bool,
    },
    /// Adds a mark to a tile, or takes its marks off if it has as many as can count.
    Mark {
        cell: usize,
    },
    PlayPlan,
    ClearPlan,
    Undo,
    /// Reset or Restart, whichever the round has.
    Reset,
    Pause,
    Resume,
    NextBoard,
    GiveUp {
        confirmed: bool,
    },
    NewRound {
        confirmed: bool,
    },
    /// A clean attempt at a finished board.
    Retry,
    Help {
        help: Help,
        confirmed: bool,
    },
    /// Goes back to the round that Home offers to continue.
    Continue,
    ChooseMode {
        mode: Mode,
    },
    ChooseFreePlay {
        choice: FreePlay,
        confirmed: bool,
    },
    OpenLevel {
        number: u8,
    },
    /// A day that has a result opens as practice.
    OpenDaily {
        #[ts(type = "string")]
        date: Date,
        #[serde(default)]
        #[ts(optional, as = "Option<bool>")]
        confirmed: bool,
    },
    /// Plays a board, as results and the solver write it, without touching the records.
    Practise {
        #[ts(type = "string")]
        lights: Board,
        #[serde(default)]
        #[ts(optional, as = "Option<bool>")]
        confirmed: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Help {
    Hint,
    /// Turns the overlay on or off.
    Solution,
    /// Turns the coach on or off.
    Coach,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum PlayEvent {
    /// Another board is on show.
    BoardShown,
    Pressed {
        cell: usize,
    },
    PlanToggled,
    /// The tile now has this many marks.
    Marked {
        cell: usize,
        times: u8,
    },
    PlanPlayed {
        presses: usize,
    },
    PlanCleared,
    Undone {
        cell: usize,
    },
    SlipUndone,
    Reset,
    Restarted,
    Paused,
    Resumed,
    GaveUp,
    BoardCleared {
        presses: u32,
        par: u32,
    },
    RoundFinished,
    Hinted {
        cell: usize,
    },
    AidChanged,
    /// The press was not the one that the coach asked for.
    LeftTheChase,
    HelpOffered,
    Confirm {
        question: Question,
    },
    Refused {
        reason: Refusal,
    },
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Question {
    GiveUp,
    NewRound,
    ReplacePractice,
    UseHelp,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Refusal {
    Paused,
    BoardIsOver,
    CannotPress,
    NothingToUndo,
    NothingToReset,
    NothingToSolve,
    NothingPlanned,
    NoChase,
    LevelLocked,
    DayToCome,
    NotHere,
    Rules { error: RulesError },
    Unplayable { error: Unplayable },
}

impl From<Unplayable> for Refusal {
    fn from(error: Unplayable) -> Self {
        Self::Unplayable { error }
    }
}

impl From<Undealable> for Refusal {
    fn from(error: Undealable) -> Self {
        match error {
            Undealable::Rules(error) => Self::Rules { error },
            Undealable::Board(error) => Self::Unplayable { error },
        }
    }
}
