//! What a player can do in the Solver, and what can come of it.

use lights_out_engine::Preset;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::draft::{PasteDraft, PasteFault};
use super::offers::Offer;
use super::size::Size;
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
    /// Starts afresh on a well-known puzzle, with the goal that its players have.
    ChoosePreset {
        preset: Preset,
    },
    /// Without a text, the links that the board has are offered for editing.
    TypeLinks {
        text: Option<String>,
    },
    /// Takes up one of the sizes that the typed links imply.
    FitLinks {
        size: Size,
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
    /// Reads the pasted text in another way.
    TakeOffer {
        offer: Offer,
    },
    UsePaste,
    /// Throws the draft away, and goes back to a step.
    CancelPaste {
        step: SolverStep,
    },
    ShowQuiet {
        on: bool,
    },
    /// The next solution or quiet pattern, or the next press of the checklist.
    Next,
    Previous,
    StartOver,
    /// Starts afresh on another board under the same rules.
    Another,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum SolverEvent {
    StepShown,
    RulesChanged {
        misfits: Vec<Misfit>,
    },
    /// `cleared` says whether that cost something that had been entered.
    PresetChosen {
        cleared: bool,
    },
    Begun,
    Typed,
    OfferTaken,
    LayerChosen,
    Set {
        cell: usize,
    },
    Swept {
        sweep: Sweep,
    },
    Undone,
    Pasted,
    Browsed,
    Corrected {
        cell: usize,
    },
    Pressed {
        cell: usize,
        verdict: Verdict,
    },
    TakenBack {
        cell: usize,
    },
    StartedOver,
    Refused {
        reason: SolverRefusal,
    },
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
