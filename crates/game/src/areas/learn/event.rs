//! What happens in a lesson. Cells are given by their indices, and a row's lights by their columns.

use serde::Serialize;
use ts_rs::TS;

use crate::parts::plan::PlanEvent;

pub(super) type Events = Vec<LessonEvent>;

#[derive(Debug, Serialize, TS)]
#[serde(
    tag = "type",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub(crate) enum LessonEvent {
    StepShown,
    StepDone,
    Reset,
    Hinted {
        cell: usize,
    },
    Refused {
        reason: LessonRefusal,
    },
    Pressed {
        cell: usize,
    },
    /// The press was not made.
    Missed {
        cell: usize,
        why: Miss,
    },
    /// The press flipped another number of tiles than was asked for.
    WrongShape {
        flipped: usize,
    },
    /// The press made the shortest solution longer.
    Strayed,
    /// A wanted tile was pressed or picked.
    Found {
        left: usize,
    },
    /// The first row that still has lights to chase.
    Chasing {
        row: usize,
        lights: Vec<usize>,
    },
    /// The game chased for the learner.
    Chased {
        presses: usize,
    },
    ChaseEnded {
        last_row: Vec<usize>,
        /// Presses in the first row were meant to cure the last, and did not.
        wrong_cure: bool,
    },
    SignatureFound {
        column: usize,
        last_row: Vec<usize>,
    },
    /// The signatures of the first-row presses so far add up to `sum`.
    Summed {
        columns: Vec<usize>,
        sum: Vec<usize>,
        verdict: SumVerdict,
    },
    WrongAnswer {
        choice: usize,
    },
    Swapped {
        pivot: usize,
        with: usize,
    },
    Added {
        pivot: usize,
        to: Vec<usize>,
    },
    /// The board took this many presses, and is back with those that counted as its plan.
    OverPar {
        presses: u32,
    },
    #[serde(untagged)]
    Plan(PlanEvent),
}

/// Why a press does not serve the step.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Miss {
    Unwanted,
    Repeated,
    /// It would begin the same order again.
    SameStart,
    /// The trail presses it an even number of times.
    Cancelled {
        times: usize,
    },
    OnTheLight,
    NoLightAbove,
    /// A higher row has lights still.
    TooSoon,
    /// There is nothing to chase until a tile in the first row is pressed.
    FirstRowFirst,
    /// With that cell changed, the quiet patterns would cover this many lights.
    StillImpossible {
        covered: Vec<usize>,
    },
    /// The step is to be done in pencil.
    PlanIsOff,
    IsPivot,
    EarlierPivot,
    LacksUnknown {
        unknown: usize,
    },
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SumVerdict {
    Differs,
    Matches,
    /// It matches, but the step asks for another way.
    Known,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LessonRefusal {
    StepIsDone,
    StepNotDone,
    FirstStep,
    LastStep,
    /// The step is a question, and its board only shows what is asked about.
    AnswerInstead,
    NothingToChase,
    /// No move in this step changes the lights.
    NothingToReset,
    NothingPlanned,
    PlanFirst,
    /// The plan would not clear the board.
    PlanUnfinished,
    /// These two answer a call for a hint where no tile is wanted.
    TryQuietPatterns,
    PlayThePlan,
    NoHints,
    NotHere,
}
