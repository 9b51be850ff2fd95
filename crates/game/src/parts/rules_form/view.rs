//! What the form shows of some rules.

use lights_out_engine::cube::{Face, Net};
use lights_out_engine::{Allow, Board, Design, Rules, Switch};
use serde::Serialize;
use ts_rs::TS;

use super::named::NamedRules;
use crate::cells;
use crate::model::allowed::order_matters;
use crate::model::attempt::LARGEST_SIDE;
use crate::parts::board_view::{BoardView, PressRule};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RulesView {
    setup: Design,
    press: PressRule,
    /// The name of these rules, if they have one.
    preset: Option<NamedRules>,
    largest_side: usize,
    cube: Option<CubeSides>,
    /// Whether presses can be limited to lit or dark cells.
    can_limit: bool,
    /// A board after a press on `example_press`. It was dark, or lit where that press must be.
    board: Box<BoardView>,
    /// That board's cells.
    example: Vec<Option<u8>>,
    example_press: Option<usize>,
}

/// How many cells lie along an edge of the cube, and how many can.
#[derive(Debug, Serialize, TS)]
struct CubeSides {
    side: usize,
    largest: usize,
}

/// The press that shows the rules best.
fn example_press(rules: &Rules) -> Option<Switch> {
    let middle = |length: usize| (length - 1) / 2;
    // An edge or wrapping shows best from a corner, and a pattern from the middle.
    let aim = match rules.net() {
        Some(net) => net.index(Face::Front, 0, 0),
        None if rules.setup().wrap => 0,
        None => middle(rules.rows()) * rules.columns() + middle(rules.columns()),
    };
    let distance = |&switch: &Switch| {
        let (row, column) = rules.position(rules.cell_of(switch)?);
        Some(row.abs_diff(aim / rules.columns()) + column.abs_diff(aim % rules.columns()))
    };
    rules.switches().min_by_key(distance)
}

impl RulesView {
    pub(crate) fn of(rules: &Rules) -> Self {
        let mut example = if order_matters(rules) {
            Board::all_on(rules)
        } else {
            Board::dark(rules)
        };
        let pressed = example_press(rules);
        if let Some(switch) = pressed {
            example.press_switch(switch);
        }
        let sides = |net: Net| CubeSides {
            side: net.side(),
            largest: LARGEST_SIDE / 4,
        };
        Self {
            setup: rules.design().clone(),
            press: PressRule::of(rules),
            preset: NamedRules::of(rules.design()),
            largest_side: LARGEST_SIDE,
            cube: rules.net().map(sides),
            can_limit: rules.design().clone().allow(Allow::Lit).build().is_ok(),
            board: Box::new(BoardView::of(&example)),
            example: cells::states(&example),
            example_press: pressed.map(Switch::index),
        }
    }
}
