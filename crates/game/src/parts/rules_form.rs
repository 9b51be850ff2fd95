//! The form in which Free play and the Solver choose rules: what it shows, and what each of its
//! fields does to the rest.

use lights_out_engine::{Board, Cell, Goal, LinksError, Pattern, Preset, Rules, RulesError, Setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board_view::PressRule;
use crate::cells;
use crate::model::attempt::LARGEST_SIDE;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "field", content = "value", rename_all = "kebab-case")]
pub(crate) enum RulesChange {
    Preset(Preset),
    Rows(usize),
    Columns(usize),
    States(u8),
    Pattern(Pattern),
    Wrap(bool),
    IncludeSelf(bool),
    Goal(GoalKind),
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GoalKind {
    Off,
    On,
    Same,
    Picture,
}

/// Why some rules cannot be used in the app.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum RulesFault {
    TooLarge {
        rows: usize,
        columns: usize,
        limit: usize,
    },
    TooLong {
        limit: usize,
    },
    Rules {
        error: RulesError,
    },
    Links {
        error: LinksError,
    },
}

impl From<RulesError> for RulesFault {
    fn from(error: RulesError) -> Self {
        Self::Rules { error }
    }
}

pub(crate) fn check_size(rows: usize, columns: usize) -> Result<(), RulesFault> {
    let limit = LARGEST_SIDE;
    if rows.max(columns) > limit {
        return Err(RulesFault::TooLarge {
            rows,
            columns,
            limit,
        });
    }
    Ok(())
}

pub(crate) fn has_picture(setup: &Setup) -> bool {
    matches!(setup.goal, Goal::Exactly(_))
}

/// Whether these are Merlin's links and its picture, which make sense only together.
pub(crate) fn is_merlin(setup: &Setup) -> bool {
    let merlin = Preset::Merlin.setup();
    (&setup.links, &setup.goal) == (&merlin.links, &merlin.goal)
}

/// A preset as it is met in other games, where dials have only to match.
pub(crate) fn as_met(preset: Preset) -> Setup {
    let mut setup = preset.setup();
    if preset == Preset::FourDials {
        setup.goal = Goal::Same;
    }
    setup
}

/// The same lights under other rules: each stays at its row and column, as far as it can.
pub(crate) fn carried(board: &Board, rules: &Rules) -> Board {
    let mut moved = Board::dark(rules);
    for cell in rules.cells() {
        let (row, column) = rules.position(cell);
        if let Some(old) = board.rules().cell_at(row, column) {
            moved.set(cell, board.state(old).min(rules.states() - 1));
        }
    }
    moved
}

/// Checks `setup`, with its goal picture, if it has one, cut down or filled out from that of `old`.
pub(crate) fn with_goal_carried(old: &Rules, setup: Setup) -> Result<Rules, RulesError> {
    if !has_picture(&setup) {
        return Rules::new(setup);
    }
    let plain = Rules::new(Setup {
        goal: Goal::Off,
        ..setup.clone()
    })?;
    let goal = Goal::Exactly(carried(&Board::cleared(old), &plain).rows());
    Rules::new(Setup { goal, ..setup })
}

/// Holes keep their places. Links were made for one size, so they go, and their picture with them.
pub(crate) fn resized(setup: &Setup, rows: usize, columns: usize) -> Result<Setup, RulesFault> {
    check_size(rows, columns)?;
    let mut new = setup.clone();
    if (rows, columns) == (setup.rows, setup.columns) {
        return Ok(new);
    }
    (new.rows, new.columns) = (rows, columns);
    let places = setup.holes.iter();
    new.holes = places
        .map(|hole| (hole / setup.columns, hole % setup.columns))
        .filter(|&(row, column)| row < rows && column < columns)
        .map(|(row, column)| row * columns + column)
        .collect();
    if new.links.take().is_some() && has_picture(&new) {
        new.goal = Goal::Off;
    }
    Ok(new)
}

/// A part of the rules that did not come through a resize or a paste as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Misfit {
    LinksDropped,
    /// Typed links are kept, but have to be corrected.
    LinksWrong,
    HolesDropped,
    GoalDropped,
    GoalResized,
}

pub(crate) fn misfits(old: &Rules, new: &Rules) -> Vec<Misfit> {
    let (old, new) = (old.setup(), new.setup());
    let is_kept = |hole: &usize| {
        let (row, column) = (hole / old.columns, hole % old.columns);
        column < new.columns && new.holes.contains(&(row * new.columns + column))
    };
    let is_resized = (old.rows, old.columns) != (new.rows, new.columns);
    [
        (
            Misfit::LinksDropped,
            old.links.is_some() && new.links.is_none(),
        ),
        (Misfit::HolesDropped, !old.holes.iter().all(is_kept)),
        (Misfit::GoalDropped, has_picture(old) && !has_picture(new)),
        (Misfit::GoalResized, has_picture(new) && is_resized),
    ]
    .into_iter()
    .filter_map(|(misfit, applies)| applies.then_some(misfit))
    .collect()
}

impl RulesChange {
    /// What this change did to the rules besides what was asked.
    pub(crate) fn misfits(self, old: &Rules, new: &Rules) -> Vec<Misfit> {
        match self {
            Self::Rows(_) | Self::Columns(_) => misfits(old, new),
            Self::Pattern(_) if is_merlin(old.setup()) => vec![Misfit::GoalDropped],
            _ => Vec::new(),
        }
    }

    pub(crate) fn apply(self, rules: &Rules) -> Result<Rules, RulesFault> {
        let mut setup = rules.setup().clone();
        match self {
            Self::Preset(preset) => return Ok(Rules::new(preset.setup())?),
            Self::Rows(rows) => setup = resized(&setup, rows, setup.columns)?,
            Self::Columns(columns) => setup = resized(&setup, setup.rows, columns)?,
            Self::States(states) => setup.states = states,
            Self::Pattern(pattern) => {
                if is_merlin(&setup) {
                    setup.goal = Goal::Off;
                }
                (setup.pattern, setup.links) = (pattern, None);
            }
            Self::Wrap(wrap) => setup.wrap = wrap,
            Self::IncludeSelf(included) => setup.include_self = included,
            Self::Goal(GoalKind::Off) => setup.goal = Goal::Off,
            Self::Goal(GoalKind::On) => setup.goal = Goal::On,
            Self::Goal(GoalKind::Same) => setup.goal = Goal::Same,
            Self::Goal(GoalKind::Picture) => setup.goal = Goal::Exactly(Vec::new()),
        }
        Ok(with_goal_carried(rules, setup)?)
    }
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RulesView {
    setup: Setup,
    press: PressRule,
    /// The preset that these rules are, if they are one.
    preset: Option<Preset>,
    largest_side: usize,
    /// A dark board after a press on `example_press`.
    example: Vec<Option<u8>>,
    example_press: Option<usize>,
}

impl RulesView {
    pub(crate) fn of(rules: &Rules) -> Self {
        let setup = rules.setup();
        // Wrapping shows best from a corner, and a pattern from the middle.
        let aim = if setup.wrap {
            (0, 0)
        } else {
            ((setup.rows - 1) / 2, (setup.columns - 1) / 2)
        };
        let distance = |&cell: &Cell| {
            let (row, column) = rules.position(cell);
            row.abs_diff(aim.0) + column.abs_diff(aim.1)
        };
        let pressable = rules.cells().filter(|&cell| !rules.reach(cell).is_empty());
        let pressed = pressable.min_by_key(distance);
        let mut example = Board::dark(rules);
        if let Some(cell) = pressed {
            example.press(cell);
        }
        Self {
            setup: setup.clone(),
            press: PressRule::of(rules),
            preset: Preset::ALL
                .into_iter()
                .find(|&one| one.setup() == *setup || as_met(one) == *setup),
            largest_side: LARGEST_SIDE,
            example: cells::states(&example),
            example_press: pressed.map(Cell::index),
        }
    }
}
