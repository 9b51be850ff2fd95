//! What a player can do on the play screen, and what can come of it.

use jiff::civil::Date;
use lights_out_engine::{Board, RulesError, ShareCodeError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::content::mode::Mode;
use crate::model::allowed::Barred;
use crate::model::attempt::Unplayable;
use crate::model::free_play::{FreePlay, Undealable};
use crate::model::plan::{NoQuiet, Unmarkable};
use crate::model::position::Position;
use crate::parts::plan::PlanEvent;

/// An action that could lose something is answered with [`PlayEvent::Confirm`] until it comes
/// again with `confirmed`. Here and in the events, `cell` is the index of any switch.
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
    /// Adds a mark to a tile, or takes its marks off if it has as many as can count. Where order
    /// matters, it takes the mark off only if that is the plan's last.
    Mark {
        cell: usize,
    },
    /// Adds one of the quiet patterns that the plan's view lists, counted from 0.
    AddQuiet {
        pattern: usize,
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
    OpenTwist {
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
    /// Practises the board of a share code, as the end of a link has it.
    OpenCode {
        code: String,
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
    /// A move has left presses of the plan that its order no longer allows, and those are dropped.
    PlanCut,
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
    /// What a hint says in place of a press.
    NoWay {
        #[serde(flatten)]
        lost: Lost,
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
    #[serde(untagged)]
    Plan(PlanEvent),
}

/// No allowed order is known that clears the board from here.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct Lost {
    /// There is none.
    proven: bool,
    /// How many presses to undo, at most, to be back on a way.
    undos: usize,
}

impl Lost {
    pub(super) fn at(position: &Position) -> Option<Self> {
        let (proven, undos) = (position.proven, position.way.strayed());
        (undos > 0).then_some(Self { proven, undos })
    }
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
    NotAllowed { why: Barred },
    NotAllowedAfterPlan { why: Barred },
    PlanClears,
    NothingToUndo,
    NothingToReset,
    NothingToSolve,
    NothingPlanned,
    NoQuiet { cause: NoQuiet },
    NoChase,
    LevelLocked,
    DayToCome,
    NotHere,
    Rules { error: RulesError },
    Unplayable { error: Unplayable },
    BadCode { error: ShareCodeError },
}

impl From<Barred> for Refusal {
    fn from(why: Barred) -> Self {
        match why {
            Barred::Inert => Self::CannotPress,
            _ => Self::NotAllowed { why },
        }
    }
}

impl From<Unmarkable> for Refusal {
    fn from(error: Unmarkable) -> Self {
        match error {
            Unmarkable::Now(why) | Unmarkable::AfterPlan(why @ Barred::Inert) => why.into(),
            Unmarkable::AfterPlan(why) => Self::NotAllowedAfterPlan { why },
            Unmarkable::PlanClears => Self::PlanClears,
        }
    }
}

impl From<NoQuiet> for Refusal {
    fn from(cause: NoQuiet) -> Self {
        Self::NoQuiet { cause }
    }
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
