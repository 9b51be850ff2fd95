//! Taking lights, holes and a goal picture over to other rules, and what is left behind.

use lights_out_engine::cube::Face;
use lights_out_engine::{Board, Design, Goal, Pattern, Rules, RulesError, Setup, Switches};
use serde::Serialize;
use ts_rs::TS;

use super::fault::{RulesFault, check_size};

pub(crate) fn has_picture(setup: &Setup) -> bool {
    matches!(setup.goal, Goal::Exactly(_))
}

/// The holes, less the corners of a cube's net.
pub(crate) fn own_holes(rules: &Rules) -> Vec<usize> {
    let is_own = |&hole: &usize| rules.net().is_none_or(|net| net.locate(hole).is_some());
    rules.setup().holes.iter().copied().filter(is_own).collect()
}

/// The place on `to` with the row and column that `index` has on `from`. A flat board of another
/// size than a cube's net stands for its front face.
fn counterpart(from: &Rules, index: usize, to: &Rules) -> Option<usize> {
    if (from.rows(), from.columns()) == (to.rows(), to.columns()) {
        return Some(index);
    }
    let (face, row, column) = match from.net() {
        Some(net) => net.locate(index)?,
        None => (Face::Front, index / from.columns(), index % from.columns()),
    };
    match to.net() {
        Some(net) => (row.max(column) < net.side()).then(|| net.index(face, row, column)),
        None => (face == Face::Front && row < to.rows() && column < to.columns())
            .then(|| row * to.columns() + column),
    }
}

/// The same lights and turn under other rules: each stays where it is, as far as it can.
pub(crate) fn carried(board: &Board, rules: &Rules) -> Board {
    let mut moved = Board::dark(rules);
    for cell in rules.cells() {
        let old = counterpart(rules, cell.index(), board.rules());
        if let Some(old) = old.and_then(|index| board.rules().cell(index)) {
            moved.set(cell, board.state(old).min(rules.states() - 1));
        }
    }
    if board.wanted().is_some() && board.wanted() != moved.wanted() {
        moved.pass_turn();
    }
    moved
}

/// Checks `design`, with its goal picture, if it has one, cut down or filled out from that of `old`.
pub(crate) fn with_goal_carried(old: &Rules, mut design: Design) -> Result<Rules, RulesError> {
    if has_picture(&design.setup) {
        design.setup.goal = Goal::Off;
        let plain = design.clone().build()?;
        design.setup.goal = Goal::Exactly(carried(&Board::cleared(old), &plain).rows());
    }
    design.build()
}

/// Holes keep their places on a flat board. Links and listed switches were made for one size, so
/// they go, and their picture with them.
pub(crate) fn resized(design: &Design, rows: usize, columns: usize) -> Result<Design, RulesFault> {
    check_size(rows, columns)?;
    let (old, mut new) = (&design.setup, design.clone());
    if (rows, columns) == (old.rows, old.columns) {
        return Ok(new);
    }
    (new.setup.rows, new.setup.columns) = (rows, columns);
    let places = old.holes.iter().filter(|_| old.pattern != Pattern::Cube);
    new.setup.holes = places
        .map(|hole| (hole / old.columns, hole % old.columns))
        .filter(|&(row, column)| row < rows && column < columns)
        .map(|(row, column)| row * columns + column)
        .collect();
    if design.links().is_some() || has_listed_switches(design) {
        (new.setup.links, new.switches) = (None, Switches::Cells);
        if has_picture(old) {
            new.setup.goal = Goal::Off;
        }
    }
    Ok(new)
}

fn has_listed_switches(design: &Design) -> bool {
    matches!(design.switches, Switches::Buttons(_))
}

/// A part of the rules that did not come through a resize or a paste as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Misfit {
    LinksDropped,
    /// Typed links are kept, but have to be corrected.
    LinksWrong,
    SwitchesDropped,
    SwitchesWrong,
    HolesDropped,
    GoalDropped,
    GoalResized,
}

pub(crate) fn misfits(old: &Rules, new: &Rules) -> Vec<Misfit> {
    let is_kept =
        |&hole: &usize| counterpart(old, hole, new).is_some_and(|place| new.cell(place).is_none());
    let is_resized = (old.rows(), old.columns()) != (new.rows(), new.columns());
    let lost = |has: fn(&Design) -> bool| has(old.design()) && !has(new.design());
    [
        (Misfit::LinksDropped, lost(|one| one.links().is_some())),
        (Misfit::SwitchesDropped, lost(has_listed_switches)),
        (Misfit::HolesDropped, !own_holes(old).iter().all(is_kept)),
        (Misfit::GoalDropped, lost(|one| has_picture(&one.setup))),
        (Misfit::GoalResized, has_picture(new.setup()) && is_resized),
    ]
    .into_iter()
    .filter_map(|(misfit, applies)| applies.then_some(misfit))
    .collect()
}
