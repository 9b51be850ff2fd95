//! An answer in words, for people.

use std::path::Path;

use lights_out_engine::{Board, Goal, Pattern, Rules, suspects};

use crate::answer::{Answer, OrderProof, Pressing, Verdict};
use crate::drawing::side_by_side;
use crate::lights::Lights;
use crate::numbers::with_commas;
use crate::press_list;
use crate::puzzle::Puzzle;

/// Larger boards get their totals alone.
const MOST_CELLS_LISTED: u64 = 10_000;
const MOST_COLUMNS_DRAWN: usize = 100;
const MOST_SUSPECTS_LISTED: usize = 12;

pub(crate) fn describe(puzzle: &Puzzle, answer: &Answer, picture: Option<&Path>) -> String {
    let (lights, rules) = match puzzle {
        Puzzle::General(board) => (Lights::Code(board.clone()), Some(board.rules())),
        Puzzle::Giant(board) => (Lights::Packed(board.clone()), None),
    };
    let states = rules.map_or(2, Rules::states);
    let rows = (answer.size.cells() <= MOST_CELLS_LISTED).then(|| answer.cells.rows());
    let drawn = (rows.as_ref()).filter(|_| answer.size.columns <= MOST_COLUMNS_DRAWN);
    let mut lines = vec![];
    if let Some(rows) = drawn {
        let mut boards = vec![("Board".into(), lights.rows(states))];
        let title = match (&answer.verdict, &answer.pressing) {
            (Verdict::NoOrder(_), _) | (_, Pressing::Buttons(_)) => None,
            (Verdict::Solved { .. }, _) => Some("Presses"),
            (Verdict::Unsolvable, _) => Some("Witness"),
        };
        boards.extend(title.map(|title| (title.into(), rows.clone())));
        let staggered = rules.is_some_and(|rules| rules.setup().pattern == Pattern::Hex);
        lines.push(side_by_side(&boards, staggered) + "\n");
    } else {
        lines.push(format!("The board is {}.", answer.size));
    }

    match answer.verdict {
        Verdict::Solved { presses: 0, .. } => lines.push("No presses: it is at its goal.".into()),
        Verdict::Solved { presses, minimal } => {
            lines.push(total(presses, minimal) + &solutions(puzzle, answer));
            match (&answer.pressing, rules, rows) {
                (Pressing::Buttons(counts), Some(rules), _) => {
                    lines.extend(press_list::of_buttons(rules, counts));
                }
                (Pressing::InOrder(order), Some(rules), _) => {
                    lines.extend(press_list::in_order(rules, order));
                }
                (_, _, Some(rows)) => {
                    lines.extend(press_list::of_cells(&rows, rules.and_then(Rules::net)));
                }
                _ if picture.is_some() => {}
                _ => lines.push("They are too many to list here; --png draws them.".into()),
            }
        }
        Verdict::NoOrder(proof) => lines.push(no_order(proof).into()),
        Verdict::Unsolvable if drawn.is_none() => {
            lines.push("Unsolvable. For the witness that proves it, use --json.".into());
        }
        Verdict::Unsolvable => lines.push(reason(puzzle, states)),
    }
    match (&answer.verdict, puzzle, picture) {
        (Verdict::Unsolvable, Puzzle::General(board), _) => lines.extend(suspect_list(board)),
        (Verdict::Solved { .. }, _, Some(path)) => {
            lines.push(format!("Saved the picture as {}.", path.display()));
        }
        _ => {}
    }
    lines.join("\n")
}

fn total(presses: u64, minimal: bool) -> String {
    let noun = if presses == 1 { "press" } else { "presses" };
    let claim = match minimal {
        true => "the fewest possible",
        false => "the best known; --exact searches further",
    };
    format!("{} {noun}, {claim}.", with_commas(presses))
}

fn solutions(puzzle: &Puzzle, answer: &Answer) -> String {
    if let Pressing::InOrder(_) = answer.pressing {
        return " Make them in this order.".into();
    }
    let count = match puzzle {
        Puzzle::General(board) => {
            let count = board.rules().solution_count();
            count.to_u64().ok_or(count.to_string())
        }
        Puzzle::Giant(_) => {
            let nullity = answer.nullity.unwrap_or(0);
            (1_u64.checked_shl(nullity as u32)).ok_or(format!("2^{nullity}"))
        }
    };
    match count {
        Ok(1) => " There is no other solution.".into(),
        count => format!(
            " There are {} solutions.",
            count.map_or_else(|power| power, with_commas)
        ),
    }
}

fn no_order(proof: OrderProof) -> &'static str {
    match proof {
        OrderProof::Parity => {
            "Unsolvable in any allowed order, though it could be solved without --allow.\n\
             Counting odd and even proves it."
        }
        OrderProof::Search => {
            "Unsolvable in any allowed order, though it could be solved without --allow.\n\
             A complete search proves it."
        }
    }
}

fn reason(puzzle: &Puzzle, states: u8) -> String {
    let to_off = match puzzle {
        Puzzle::General(board) => board.rules().setup().goal == Goal::Off,
        Puzzle::Giant(_) => true,
    };
    match (states, to_off) {
        (2, true) => "Unsolvable. Every press changes an even number of the witness's cells,\n\
                      but an odd number of them are lit."
            .into(),
        (2, false) => "Unsolvable. Every press changes an even number of the witness's cells,\n\
                       but an odd number of them need to change."
            .into(),
        _ => format!(
            "Unsolvable. Weigh each cell by its number in the witness. Every press adds\n\
             a multiple of {states} to the total, but the change needed is not one."
        ),
    }
}

fn suspect_list(board: &Board) -> Vec<String> {
    let suspects = suspects(board);
    if suspects.is_empty() {
        return vec!["No change to one cell makes it solvable. Check the rules.".into()];
    }
    let mut lines = vec!["If one cell was copied wrongly, it is among these:".to_owned()];
    for suspect in suspects.iter().take(MOST_SUSPECTS_LISTED) {
        let place = press_list::place(board.rules(), board.rules().position(suspect.cell));
        let state = match (board.rules().states(), suspect.state) {
            (2, 0) => "dark".into(),
            (2, _) => "lit".into(),
            (_, state) => state.to_string(),
        };
        lines.push(format!("{place} should be {state}"));
    }
    if let more @ 1.. = suspects.len().saturating_sub(MOST_SUSPECTS_LISTED) {
        lines.push(format!("and {more} more"));
    }
    lines
}
