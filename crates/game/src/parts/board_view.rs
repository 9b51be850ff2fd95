//! A board as the page draws it, on any screen.

use lights_out_engine::{Board, Goal, Pattern, Preset, Setup};
use serde::Serialize;
use ts_rs::TS;

use crate::cells::{each_place, indices, states};

/// Every list holds one entry for each place in reading order, holes included.
#[derive(Debug, Serialize, TS)]
pub(crate) struct BoardView {
    rows: usize,
    columns: usize,
    states: u8,
    /// Each cell's state. A hole has none.
    cells: Vec<Option<u8>>,
    /// The cells that each press advances.
    reach: Vec<Vec<usize>>,
    press: PressRule,
    goal: Goal,
    /// How many cells are not yet at the goal.
    remaining: usize,
}

/// What a press reaches, as far as that can be put in a sentence.
#[derive(Debug, Serialize, TS)]
#[serde(
    tag = "type",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub(crate) enum PressRule {
    Pattern {
        pattern: Pattern,
        wrap: bool,
        include_self: bool,
    },
    Merlin,
    Links,
}

impl PressRule {
    pub(crate) fn of(setup: &Setup) -> Self {
        match &setup.links {
            None => Self::Pattern {
                pattern: setup.pattern,
                wrap: setup.wrap,
                include_self: setup.include_self,
            },
            links if setup.columns == 3 && *links == Preset::Merlin.setup().links => Self::Merlin,
            Some(_) => Self::Links,
        }
    }
}

impl BoardView {
    pub(crate) fn of(board: &Board) -> Self {
        let rules = board.rules();
        Self {
            rows: rules.rows(),
            columns: rules.columns(),
            states: rules.states(),
            cells: states(board),
            reach: each_place(rules, |cell| {
                cell.map_or_else(Vec::new, |cell| indices(rules.reach(cell)))
            }),
            press: PressRule::of(rules.setup()),
            goal: rules.setup().goal.clone(),
            remaining: board.remaining(),
        }
    }
}
