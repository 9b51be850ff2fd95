//! The form in which Free play and the Solver choose rules: what it shows, and what each of its
//! fields does to the rest.

mod carrying;
mod change;
mod fault;
mod named;
mod view;

pub(crate) use self::carrying::{
    Misfit, carried, has_picture, misfits, own_holes, resized, with_goal_carried,
};
pub(crate) use self::change::RulesChange;
pub(crate) use self::fault::{RulesFault, check_limits};
pub(crate) use self::named::{NamedRules, is_merlin};
pub(crate) use self::view::RulesView;
