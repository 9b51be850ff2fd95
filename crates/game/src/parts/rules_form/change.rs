//! What each field of the form does to the rules.

use lights_out_engine::{Allow, Design, Goal, Pattern, Preset, Rules, Switches};
use serde::Deserialize;
use ts_rs::TS;

use super::carrying::{Misfit, misfits, resized, with_goal_carried};
use super::fault::RulesFault;
use super::named::{NamedRules, is_merlin};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "field", content = "value", rename_all = "kebab-case")]
pub(crate) enum RulesChange {
    Preset(NamedRules),
    Rows(usize),
    Columns(usize),
    /// How many cells lie along an edge of the cube.
    Side(usize),
    States(u8),
    Pattern(Pattern),
    /// A switch for each row and column, in place of the pattern.
    LineSwitches,
    Wrap(bool),
    IncludeSelf(bool),
    Allow(Allow),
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

/// With a pattern in place of any links or switches. A cube has a size of its own, so going to one
/// or from one starts at the usual size.
fn with_pattern(rules: &Rules, pattern: Pattern) -> Result<Design, RulesFault> {
    let mut design = rules.design().clone().switches(Switches::Cells);
    if is_merlin(&design.setup) {
        design.setup.goal = Goal::Off;
    }
    design.setup.links = None;
    let is_cube = pattern == Pattern::Cube;
    if is_cube != rules.net().is_some() {
        let usual = if is_cube {
            Preset::Cube.setup()
        } else {
            Preset::Classic.setup()
        };
        design = resized(&design, usual.rows, usual.columns)?;
        design.setup.holes.clear();
    }
    design.setup.pattern = pattern;
    Ok(design)
}

impl RulesChange {
    /// What this change did to the rules besides what was asked.
    pub(crate) fn misfits(self, old: &Rules, new: &Rules) -> Vec<Misfit> {
        let mut misfits = misfits(old, new);
        match self {
            Self::Rows(_) | Self::Columns(_) | Self::Side(_) => {}
            Self::Pattern(_) | Self::LineSwitches => {
                misfits
                    .retain(|one| !matches!(one, Misfit::LinksDropped | Misfit::SwitchesDropped));
            }
            _ => misfits.clear(),
        }
        misfits
    }

    pub(crate) fn apply(self, rules: &Rules) -> Result<Rules, RulesFault> {
        let mut design = rules.design().clone();
        let setup = &mut design.setup;
        match self {
            Self::Preset(named) => return Ok(named.design().build()?),
            Self::Rows(rows) => design = resized(&design, rows, rules.columns())?,
            Self::Columns(columns) => design = resized(&design, rules.rows(), columns)?,
            Self::Side(side) => {
                design = resized(&design, side.saturating_mul(3), side.saturating_mul(4))?;
            }
            Self::States(states) => setup.states = states,
            Self::Pattern(pattern) => design = with_pattern(rules, pattern)?,
            Self::LineSwitches => {
                design = with_pattern(rules, Pattern::Plus)?.switches(Switches::Lines);
            }
            Self::Wrap(wrap) => setup.wrap = wrap,
            Self::IncludeSelf(included) => setup.include_self = included,
            Self::Allow(allow) => design.allow = allow,
            Self::Goal(GoalKind::Off) => setup.goal = Goal::Off,
            Self::Goal(GoalKind::On) => setup.goal = Goal::On,
            Self::Goal(GoalKind::Same) => setup.goal = Goal::Same,
            Self::Goal(GoalKind::Picture) => setup.goal = Goal::Exactly(Vec::new()),
        }
        Ok(with_goal_carried(rules, design)?)
    }
}
