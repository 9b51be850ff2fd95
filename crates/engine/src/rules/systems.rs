//! The equations that a set of rules gives.

use std::sync::OnceLock;

use super::{Cell, Rules};
use crate::algebra::{Echelon, Vector};

/// The eliminations of one set of rules, each done when it is first needed.
#[derive(Default)]
pub(crate) struct Systems {
    pressing: OnceLock<Echelon>,
    levelling: OnceLock<Echelon>,
    weighing: OnceLock<Echelon>,
}

impl Systems {
    /// From presses to the changes that they make. Its kernel is the quiet patterns.
    pub(crate) fn pressing(&self, rules: &Rules) -> &Echelon {
        self.pressing
            .get_or_init(|| Echelon::new(press_rows(rules)))
    }

    /// The system whose solutions clear a board.
    ///
    /// When any one state will do, it has one more move, which advances every cell and is not
    /// counted as a press. Reaching "dark" with that move is reaching "all the same" without it.
    pub(crate) fn solving(&self, rules: &Rules) -> &Echelon {
        if !rules.any_state_will_do() {
            return self.pressing(rules);
        }
        self.levelling.get_or_init(|| {
            let free_move = (ones(rules, rules.cells()), no_presses(rules));
            Echelon::new(press_rows(rules).chain([free_move]))
        })
    }

    /// The transpose of [`solving`](Self::solving): from weights on the cells to the weight that
    /// each move adds. Its kernel is the weightings that no move changes.
    pub(crate) fn weighing(&self, rules: &Rules) -> &Echelon {
        self.weighing.get_or_init(|| {
            let free_move = rules.index_count();
            let mut moves = vec![Vector::zero(rules.states(), free_move + 1); rules.area()];
            for switch in rules.switches() {
                for (cell, by) in rules.advances(switch) {
                    moves[cell.index()].set(switch.index(), by);
                }
            }
            for cell in rules.cells() {
                moves[cell.index()].set(free_move, rules.any_state_will_do().into());
            }
            let rows = rules
                .cells()
                .map(|cell| (moves[cell.index()].clone(), ones(rules, [cell])));
            Echelon::new(rows)
        })
    }
}

fn press_rows(rules: &Rules) -> impl Iterator<Item = (Vector, Vector)> {
    rules.switches().map(|switch| {
        let (mut change, mut press) = (ones(rules, []), no_presses(rules));
        for (cell, by) in rules.advances(switch) {
            change.set(cell.index(), by);
        }
        press.set(switch.index(), 1);
        (change, press)
    })
}

fn no_presses(rules: &Rules) -> Vector {
    Vector::zero(rules.states(), rules.index_count())
}

fn ones(rules: &Rules, cells: impl IntoIterator<Item = Cell>) -> Vector {
    let mut vector = Vector::zero(rules.states(), rules.area());
    cells
        .into_iter()
        .for_each(|cell| vector.set(cell.index(), 1));
    vector
}
