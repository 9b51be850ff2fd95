//! What a player can do in the Solver, and what can come of it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::draft::{PasteDraft, PasteFault};
use crate::parts::rules_form::{Misfit, RulesChange, RulesFault};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SolverStep {
    #[default]
    Rules,
    Lights,
    Paste,
    Solution,
    Checklist,
}

impl SolverStep {
    pub(super) fn shows_answer(self) -> bool {
        matches!(self, Self::Solution | Self::Checklist)
    }
}

/// What a tap sets while the lights are being entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Layer {
    #[default]
    Lights,
    Holes,
    Goal,
}

/// A change to every cell of a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Sweep {
    Fill,
    Clear,
    Invert,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum SolverAction {
    Show,
    GoTo {
        step: SolverStep,
    },
    ChangeRules {
        change: RulesChange,
    },
    /// Without a text, the links that the board has are offered for editing.
    TypeLinks {
        text: Option<String>,
    },
    ChooseLayer {
        layer: Layer,
    },
    /// Sets a cell, corrects a suspect or ticks off a press, as the step requires.
    Tap {
        cell: usize,
    },
    Sweep {
        sweep: Sweep,
    },
    Undo,
    TypePaste {
        draft: PasteDraft,
    },
    UsePaste,
    ShowQuiet {
        on: bool,
    },
    /// The next solution or quiet pattern, or the next press of the checklist.
    Next,
    Previous,
    StartOver,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum SolverEvent {
    StepShown,
    RulesChanged { misfits: Vec<Misfit> },
    Typed,
    LayerChosen,
    Set { cell: usize },
    Swept { sweep: Sweep },
    Undone,
    Pasted,
    Browsed,
    Corrected { cell: usize },
    Pressed { cell: usize, verdict: Verdict },
    TakenBack { cell: usize },
    StartedOver,
    Refused { reason: SolverRefusal },
}

/// How a press stands with the checklist.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Listed,
    /// Not listed, but on another way that is no longer.
    AsGood,
    Wrong,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum SolverRefusal {
    NotHere,
    CannotPress,
    Hole,
    NothingToUndo,
    NothingLeft,
    NotASuspect,
    NoQuietPatterns,
    OnlyForLooking,
    First,
    /// There is no later one among the `listed`.
    Last {
        listed: usize,
    },
    Rules {
        fault: RulesFault,
    },
    Paste {
        fault: PasteFault,
    },
}

impl<T: Into<RulesFault>> From<T> for SolverRefusal {
    fn from(fault: T) -> Self {
        let fault = fault.into();
        Self::Rules { fault }
    }
}
