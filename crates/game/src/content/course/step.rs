//! One step of a lesson: a board, and what the learner has to do on it.

use std::ops::Range;

use lights_out_engine::{Board, Cell, Dealer};
use serde::Serialize;
use ts_rs::TS;

/// The page has words for each.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StepId {
    Inside,
    Edge,
    Corner,
    Shapes,
    Overlap,
    Twice,
    InOrder,
    OtherOrder,
    Set,
    Below,
    WholeChase,
    Leftovers,
    AnotherFirstRow,
    Signature,
    Signatures,
    FirstSum,
    SecondSum,
    UseTable,
    Quiet,
    AnotherQuiet,
    Compare,
    Shortest,
    LoneCorner,
    LookUp,
    StaysOdd,
    FirstCount,
    SecondCount,
    Mend,
    OnePlusOne,
    Equation,
    FirstUnknown,
    Eliminate,
    ReadOff,
    Rank,
    Uncovered,
    Bound,
    PencilChase,
    PencilTable,
    PencilQuiet,
    AtPar,
    OneLeft,
    TwoLeft,
    WarmUp,
}

pub(crate) enum Task {
    /// Press a tile that flips this many.
    Flip(usize),
    /// Clear the board with any presses.
    Clear,
    /// Press, and bring the board back.
    TakeBack,
    /// Press these cells, once each.
    Follow(Vec<Cell>, Guidance),
    /// Press only what counts in this trail.
    Shorten(Vec<Cell>),
    /// Point these cells out, flipping nothing.
    Pick(Vec<Cell>),
    /// Make this many presses, anywhere.
    Explore(usize),
    /// Make the board solvable by changing one cell.
    Mend,
    /// Work with the chase.
    Chase(ChaseTask),
    Answer {
        choices: Vec<Choice>,
        right: usize,
    },
    /// Go on until this many unknowns are eliminated.
    Eliminate(usize),
    /// Work with Plan, which begins with these marks.
    Pencil(PencilTask, Vec<Cell>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PencilTask {
    /// Mark the chase down to the last row.
    Chase,
    /// Mark a first row and another chase, until the plan would clear the board.
    Cancel,
    /// Add a quiet pattern, and play the plan at par.
    Shorten,
    /// Clear the board at par, with no move checked and no hint.
    Alone,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Guidance {
    /// All are marked.
    All,
    /// Only the next is marked, and only it will do.
    OneByOne,
    /// All are marked, and the first may not come first.
    OtherOrder,
    None,
}

pub(crate) enum ChaseTask {
    /// Put out the first row, with the presses marked.
    FirstRow,
    /// Chase down to the last row.
    Down,
    /// Find the signatures of these columns.
    Signatures(Range<usize>),
    /// Find a first row whose signatures add up to the board's last row, and chase.
    Sum { except: Vec<Cell> },
    /// Clear the board with first-row presses and chases.
    Solve,
    /// The same from a chased board, with the presses of each row marked in turn.
    Cure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Choice {
    Yes,
    No,
    Even,
    Odd,
    /// The cells that it presses.
    #[serde(untagged)]
    Solution(Vec<usize>),
    #[serde(untagged)]
    Number(usize),
}

/// The board that a step begins with.
pub(crate) enum Start {
    Fixed(Board),
    /// A fresh one each time that the step is opened.
    Dealt(fn(&mut Dealer) -> Board),
}

impl From<Board> for Start {
    fn from(board: Board) -> Self {
        Self::Fixed(board)
    }
}

impl Start {
    pub(crate) fn board(&self, dealer: &mut Dealer) -> Board {
        match self {
            Self::Fixed(board) => board.clone(),
            Self::Dealt(deal) => deal(dealer),
        }
    }
}

pub(crate) struct Step {
    pub(crate) id: StepId,
    pub(crate) start: Start,
    pub(crate) task: Task,
    pub(crate) outlined: Vec<Cell>,
    pub(crate) ringed: Vec<Cell>,
    /// Whether the game will chase or eliminate when asked. The first of each is done by hand.
    pub(crate) works: bool,
    /// Where the board's equations are on show, how many unknowns have been eliminated.
    pub(crate) eliminated: Option<usize>,
}

impl Step {
    pub(crate) fn new(id: StepId, start: impl Into<Start>, task: Task) -> Self {
        Self {
            id,
            start: start.into(),
            task,
            outlined: Vec::new(),
            ringed: Vec::new(),
            works: false,
            eliminated: None,
        }
    }

    /// False where a tile is only picked, changed alone, or looked at.
    pub(crate) fn flips(&self) -> bool {
        !matches!(
            self.task,
            Task::Pick(_) | Task::Mend | Task::Answer { .. } | Task::Eliminate(_)
        )
    }

    pub(crate) fn outlining(self, cells: &[Cell]) -> Self {
        Self {
            outlined: cells.to_vec(),
            ..self
        }
    }

    pub(crate) fn ringing(self, cells: &[Cell]) -> Self {
        Self {
            ringed: cells.to_vec(),
            ..self
        }
    }

    pub(crate) fn working(self) -> Self {
        Self {
            works: true,
            ..self
        }
    }

    /// Shows the board's equations, with this many unknowns eliminated.
    pub(crate) fn with_equations(self, eliminated: usize) -> Self {
        Self {
            eliminated: Some(eliminated),
            ..self
        }
    }
}
