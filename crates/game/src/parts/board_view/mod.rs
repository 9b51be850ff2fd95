//! A board as the page draws it, on any screen.

mod layout;

use lights_out_engine::{Allow, Board, Goal, Pattern, Preset, Rules, Switches, Wanted};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::layout::Layout;
use crate::cells::states;

/// Every list holds one entry for each place in reading order, holes included. `reach` and
/// `weights` go on with one for each switch that is not a cell.
#[derive(Debug, Serialize, TS)]
pub(crate) struct BoardView {
    rows: usize,
    columns: usize,
    states: u8,
    /// Each cell's state. A hole has none.
    cells: Vec<Option<u8>>,
    /// The cells that each press advances.
    reach: Vec<Vec<usize>>,
    /// By how much each of those is advanced, unless it is always by 1.
    weights: Option<Vec<Vec<u8>>>,
    press: PressRule,
    allow: Allow,
    /// What the next press must be on, if that is limited.
    wanted: Option<Wanted>,
    layout: Layout,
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
    Buttons,
    Lines,
}

impl PressRule {
    pub(crate) fn of(rules: &Rules) -> Self {
        let setup = rules.setup();
        match rules.design().switches {
            Switches::Links(_) => return Self::Links,
            Switches::Buttons(_) => return Self::Buttons,
            Switches::Lines => return Self::Lines,
            _ => {}
        }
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
        let (reach, weights): (_, Vec<Vec<u8>>) = (0..rules.index_count())
            .map(|index| {
                let switch = rules.switch(index).into_iter();
                let advances = switch.flat_map(|switch| rules.advances(switch));
                advances.map(|(cell, by)| (cell.index(), by)).unzip()
            })
            .unzip();
        let is_weighted = weights.iter().flatten().any(|&by| by > 1);
        Self {
            rows: rules.rows(),
            columns: rules.columns(),
            states: rules.states(),
            cells: states(board),
            reach,
            weights: is_weighted.then_some(weights),
            press: PressRule::of(rules),
            allow: rules.allow(),
            wanted: board.wanted(),
            layout: Layout::of(rules),
            goal: rules.setup().goal.clone(),
            remaining: board.remaining(),
        }
    }
}
