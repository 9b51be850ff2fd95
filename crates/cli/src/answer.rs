//! Solving a puzzle with whichever solver suits it, and the answer as JSON.

use lights_out_engine::{self as engine, Board, Goal, Setup};
use lights_out_giant::{self as giant, Effort, Limit, Outcome, unwatched};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::failure::Failure;
use crate::output::Status;
use crate::progress::Bar;
use crate::puzzle::Puzzle;
use crate::size::Size;

/// Above this many cells, JSON holds only the first row.
const MOST_CELLS_IN_JSON: u64 = 1_000_000;
/// The limit of an exact search that has to try solutions one by one, as a power of 2.
const EXACT_STEPS: u32 = 36;

pub(crate) struct Answer {
    pub(crate) size: Size,
    pub(crate) nullity: Option<usize>,
    pub(crate) verdict: Verdict,
    /// The solution or the witness.
    pub(crate) cells: Cells,
}

pub(crate) enum Verdict {
    Solved { presses: u64, minimal: bool },
    Unsolvable,
}

/// A digit for each cell.
pub(crate) enum Cells {
    Rows(Vec<String>),
    Streamed(giant::Pattern),
}

impl Cells {
    pub(crate) fn rows(&self) -> Vec<String> {
        match self {
            Self::Rows(rows) => rows.clone(),
            Self::Streamed(pattern) => {
                let mut rows = Vec::new();
                let keep = |row: &giant::Row| {
                    rows.push(row.to_string());
                    Ok(())
                };
                (pattern.for_each_row(keep, unwatched)).expect("nothing here fails or cancels");
                rows
            }
        }
    }
}

impl Answer {
    pub(crate) fn find(puzzle: &Puzzle, exact: bool) -> Result<Self, Failure> {
        match puzzle {
            Puzzle::Giant(board) if exact => Self::of_giant(board, Effort::Exact),
            Puzzle::Giant(board) => Self::of_giant(board, Effort::Default),
            Puzzle::General(board) => match engine::solve(board) {
                engine::Answer::BestKnown(_) if exact => Self::proven(board),
                answer @ engine::Answer::BestKnown(_) if has_classic_presses(board) => {
                    Self::of_general(board, &answer).or_shorter_giant(board)
                }
                answer => Ok(Self::of_general(board, &answer)),
            },
        }
    }

    pub(crate) fn status(&self) -> Status {
        match self.verdict {
            Verdict::Solved { .. } => Status::Done,
            Verdict::Unsolvable => Status::Unsolvable,
        }
    }

    /// The long search, for a board that the usual one left open.
    fn proven(board: &Board) -> Result<Self, Failure> {
        let rules = board.rules();
        if rules.is_classic() {
            return Self::of_giant(&cells_to_change(board, false)?, Effort::Exact);
        }
        let count = rules.solution_count();
        let limit = match rules.states() {
            2 => Limit::ExactNullity.value() as u32,
            _ => EXACT_STEPS,
        };
        if count.to_u64().is_none_or(|count| count > 1 << limit) {
            let message = format!(
                "The board has {count} solutions, past the limit of 2^{limit} for an exact \
                 search. Leave out --exact for the best known."
            );
            return Err(Failure::new("too-large", message));
        }
        let _spinner = Bar::spinner(format!("Searching {count} solutions"));
        Ok(Self::of_general(
            board,
            &engine::solve_within(board, 1 << limit),
        ))
    }

    /// The giant solver knows more of these boards: their symmetries, and quicker proofs.
    fn or_shorter_giant(mut self, board: &Board) -> Result<Self, Failure> {
        let inversions: &[bool] = match board.rules().setup().goal {
            Goal::Same => &[false, true],
            _ => &[false],
        };
        let mut all_proven = true;
        for &inverted in inversions {
            let giant = Self::of_giant(&cells_to_change(board, inverted)?, Effort::Default)?;
            if let Verdict::Solved { presses, minimal } = giant.verdict {
                all_proven &= minimal;
                if matches!(self.verdict, Verdict::Solved { presses: own, .. } if presses < own) {
                    self = giant;
                }
            }
        }
        if let Verdict::Solved { minimal, .. } = &mut self.verdict {
            *minimal = all_proven;
        }
        Ok(self)
    }

    fn of_general(board: &Board, answer: &engine::Answer) -> Self {
        let solved = |presses: &engine::Presses, minimal| {
            let (rows, presses) = (presses.rows(), presses.total().into());
            (Verdict::Solved { presses, minimal }, rows)
        };
        let (verdict, rows) = match answer {
            engine::Answer::Shortest(presses) => solved(presses, true),
            engine::Answer::BestKnown(presses) => solved(presses, false),
            engine::Answer::Unsolvable(witness) => (Verdict::Unsolvable, witness.rows()),
        };
        Self {
            size: Size::of(board.rules().setup()),
            nullity: board.rules().nullity(),
            verdict,
            cells: Cells::Rows(rows),
        }
    }

    fn of_giant(board: &giant::Board, effort: Effort) -> Result<Self, Failure> {
        let (verdict, nullity, pattern) = match giant::solve(board, effort, Bar::new().watch())? {
            Outcome::Solved(solution) => {
                let (presses, minimal) = (solution.pattern.count(), solution.minimal);
                let verdict = Verdict::Solved { presses, minimal };
                (verdict, solution.nullity, solution.pattern)
            }
            Outcome::Unsolvable(witness) => (Verdict::Unsolvable, witness.nullity, witness.pattern),
        };
        Ok(Self {
            size: Size::new(board.rows(), board.columns()),
            nullity: Some(nullity),
            verdict,
            cells: Cells::Streamed(pattern),
        })
    }
}

/// Whether the rules are the classic ones, whatever their goal.
fn has_classic_presses(board: &Board) -> bool {
    let mut setup = board.rules().setup().clone();
    setup.goal = Goal::Off;
    setup == Setup::classic(setup.rows, setup.columns)
}

/// The board that the same presses clear: lit where this one differs from its goal, or from the
/// `inverted` goal.
fn cells_to_change(board: &Board, inverted: bool) -> Result<giant::Board, giant::Error> {
    let (rules, goal) = (board.rules(), Board::cleared(board.rules()));
    giant::Board::from_fn(rules.rows(), rules.columns(), |row, column| {
        let cell = rules.cell_at(row, column);
        cell.is_some_and(|cell| (board.state(cell) != goal.state(cell)) != inverted)
    })
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("rows", &self.size.rows)?;
        map.serialize_entry("columns", &self.size.columns)?;
        map.serialize_entry("solvable", &(self.status() == Status::Done))?;
        let (whole, first_row) = match self.verdict {
            Verdict::Solved { presses, minimal } => {
                map.serialize_entry("presses", &presses)?;
                map.serialize_entry("minimal", &minimal)?;
                ("solution", "first_row")
            }
            Verdict::Unsolvable => ("witness", "witness"),
        };
        map.serialize_entry("nullity", &self.nullity)?;
        match &self.cells {
            Cells::Streamed(pattern) if self.size.cells() > MOST_CELLS_IN_JSON => {
                map.serialize_entry(first_row, &pattern.first_row().to_string())?;
            }
            cells => map.serialize_entry(whole, &cells.rows())?,
        }
        map.end()
    }
}
