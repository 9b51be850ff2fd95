//! `solve --first-row`: the row of presses from which the chase gives all the others.

use lights_out_giant::{self as giant, Effort};
use serde::Serialize;

use crate::answer::{Answer, Verdict};
use crate::failure::Failure;
use crate::output::Output;
use crate::progress::Bar;
use crate::prose;
use crate::puzzle::Puzzle;
use crate::size::Size;

/// An answer's JSON, less the presses, which only the chase can count.
#[derive(Serialize)]
struct FirstRow {
    #[serde(flatten)]
    size: Size,
    solvable: bool,
    minimal: bool,
    nullity: Option<usize>,
    first_row: String,
}

pub(crate) fn run(puzzle: &Puzzle, exact: bool, out: &mut Output) -> Result<(), Failure> {
    let mut print = |first_row, minimal, nullity| {
        let found = FirstRow {
            size: puzzle.size(),
            solvable: true,
            minimal,
            nullity,
            first_row,
        };
        out.print(&found, || found.first_row.clone())
    };
    match puzzle {
        Puzzle::Giant(board) => {
            let effort = if exact {
                Effort::Exact
            } else {
                Effort::Default
            };
            let found = giant::first_row(board, effort, Bar::new().watch())?;
            if let Some(found) = found {
                return print(found.row.to_string(), found.minimal, Some(found.nullity));
            }
        }
        Puzzle::General(board) if board.rules().is_classic() => {}
        Puzzle::General(_) => {
            let message = "--first-row is for the classic rules. Leave it out for every press.";
            return Err(Failure::new("conflicting-rules", message));
        }
    }
    // A small board has little chase to skip, and an unsolvable one needs it for its witness.
    let answer = Answer::find(puzzle, exact)?;
    if let Verdict::Solved { minimal, .. } = answer.verdict {
        return print(answer.cells.rows().swap_remove(0), minimal, answer.nullity);
    }
    out.record(answer.status());
    out.print(&answer, || prose::describe(puzzle, &answer, None))
}
