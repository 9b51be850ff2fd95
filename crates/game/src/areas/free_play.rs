//! The Free play screen, where its rules are chosen.

use lights_out_engine::Design;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::model::free_play::FreePlay;
use crate::parts::rules_form::{Misfit, RulesChange, RulesFault, RulesView, check_limits};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum FreePlayAction {
    Show,
    /// Changes a choice that is still being made. Nothing is kept until it is played.
    Edit {
        setup: Design,
        change: RulesChange,
    },
}

/// What was chosen last, and the choice being made.
#[derive(Debug, Serialize, TS)]
pub(crate) struct FreePlayView {
    choice: FreePlay,
    /// The rules in the form.
    rules: RulesView,
    misfits: Vec<Misfit>,
    /// Why the change was not made.
    fault: Option<RulesFault>,
}

pub(crate) fn show(choice: &FreePlay, action: FreePlayAction) -> FreePlayView {
    let (setup, change) = match action {
        FreePlayAction::Show => (choice.setup.clone(), None),
        FreePlayAction::Edit { setup, change } => (setup, Some(change)),
    };
    // Only an edited save holds impossible rules.
    let rules = setup.build().ok().filter(|one| check_limits(one).is_ok());
    let usual = || FreePlay::default().setup.build();
    let rules = rules.map_or_else(usual, Ok);
    let rules = rules.expect("the usual rules are valid");
    let (rules, misfits, fault) = match change.map(|change| (change, change.apply(&rules))) {
        None => (rules, Vec::new(), None),
        Some((change, Ok(new))) => (new.clone(), change.misfits(&rules, &new), None),
        Some((_, Err(fault))) => (rules, Vec::new(), Some(fault)),
    };
    FreePlayView {
        choice: choice.clone(),
        rules: RulesView::of(&rules),
        misfits,
        fault,
    }
}
