//! What a player can do in the Solver, and what can come of it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::draft::{PasteDraft, PasteFault};
use super::offers::Offer;
use super::size::Size;
use crate::model::allowed::Barred;
use crate::parts::rules_form::{Misfit, NamedRules, RulesChange, RulesFault};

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
    /// What the chosen cell or switch changes.
    Links,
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
        preset: NamedRules,
    },
    /// Without a text, the links that the board has are offered for editing.
    TypeLinks {
        text: Option<String>,
    },
    /// The same for switches that are not cells.
    TypeSwitches {
        text: Option<String>,
    },
    /// Goes to the board, to make the links or switches by tapping.
    Link,
    /// Leaves the chosen cell, so that the next tap chooses another.
    LetGo,
    AddSwitch,
    /// Removes the chosen switch.
    RemoveSwitch,
    /// Changes whether a lit or a dark cell is to be pressed next.
    PassTurn,
    /// Takes up one of the sizes that the typed links or switches imply.
    FitLinks {
        size: Size,
    },
    ChooseLayer {
        layer: Layer,
    },
    /// Sets a cell or a link, corrects a suspect or ticks off a press, as the step requires.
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
    /// The next solution or quiet pattern, press of the checklist, or switch to link.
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
    /// Another cell or switch is chosen, or none.
    Chosen,
    /// The chosen one now advances `cell` by so much, which may be nothing.
    Linked {
        cell: usize,
        by: u8,
    },
    SwitchAdded,
    /// The switch that had this number, from 1.
    SwitchRemoved {
        number: usize,
    },
    TurnPassed,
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
    Barred {
        why: Barred,
    },
    Hole,
    OnlyLights,
    OnlySwitch,
    NothingChosen,
    NoWayOn,
    NothingToUndo,
    NothingLeft,
    NotASuspect,
    NotMarked,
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

/// The place so many steps on in a list, unless that is past one of its ends.
pub(super) fn moved(place: usize, step: isize, listed: usize) -> Result<usize, SolverRefusal> {
    match place.checked_add_signed(step) {
        None => Err(SolverRefusal::First),
        Some(place) if place >= listed => Err(SolverRefusal::Last { listed }),
        Some(place) => Ok(place),
    }
}

impl<T: Into<RulesFault>> From<T> for SolverRefusal {
    fn from(fault: T) -> Self {
        let fault = fault.into();
        Self::Rules { fault }
    }
}
