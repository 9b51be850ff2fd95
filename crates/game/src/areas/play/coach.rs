//! The coach: the next step of the chase, worked out afresh from the position after every move,
//! so that no wrong press can derail it.

use lights_out_engine::{Board, Rules, chase};
use serde::Serialize;
use ts_rs::TS;

use crate::cells::indices;
use crate::model::position::Position;

/// Cells are given by their indices.
#[derive(Debug, PartialEq, Eq, Serialize, TS)]
#[serde(
    tag = "type",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub(crate) enum CoachStep {
    /// Press below `light` to put it out. `clears` says that this chase will leave nothing lit.
    Chase {
        light: usize,
        press: usize,
        clears: bool,
    },
    /// A chase from here leaves `last_row` lit, which the first-row presses in `fix` will cure.
    /// `begun` says that the first row has been pressed since the last chase ended.
    Fix {
        last_row: Vec<usize>,
        fix: Vec<usize>,
        press: usize,
        begun: bool,
    },
}

impl CoachStep {
    /// Whether pressing `index` on `board` serves this step: a row's presses go in any order.
    pub(super) fn accepts(&self, board: &Board, index: usize) -> bool {
        match self {
            Self::Fix { fix, .. } => fix.contains(&index),
            Self::Chase { press, .. } => {
                let (rules, columns) = (board.rules(), board.rules().columns());
                index / columns == press / columns
                    && rules
                        .cell(index - columns)
                        .is_some_and(|above| board.state(above) > 0)
            }
        }
    }
}

pub(super) fn can_chase(rules: &Rules) -> bool {
    chase::applies(rules) && rules.rows() > 1
}

/// Whether a chase has ended, and only first-row presses have been made since.
fn is_between_chases(position: &Position) -> bool {
    let mut board = position.board.clone();
    let mut trail = position.trail.iter().rev();
    while chase::next_press(&board).is_some() {
        match trail.next() {
            Some(&switch) if switch.index() < board.rules().columns() => {
                board.unpress_switch(switch);
            }
            _ => return false,
        }
    }
    !board.is_cleared()
}

pub(super) fn step(position: &Position) -> Option<CoachStep> {
    let board = &position.board;
    let rules = board.rules();
    if !can_chase(rules) {
        return None;
    }
    let fix = chase::first_rows(board).into_iter().next()?;
    if let Some(press) = fix.first().filter(|_| is_between_chases(position)) {
        let mut chased = board.clone();
        let begun = !chase::run(&mut chased).is_empty();
        let last_row: Vec<_> = rules
            .cells()
            .filter(|&cell| chased.state(cell) > 0)
            .collect();
        return Some(CoachStep::Fix {
            last_row: indices(&last_row),
            fix: indices(&fix),
            press: press.index(),
            begun,
        });
    }
    let press = chase::next_press(board)?.index();
    Some(CoachStep::Chase {
        light: press - rules.columns(),
        press,
        clears: fix.is_empty(),
    })
}
