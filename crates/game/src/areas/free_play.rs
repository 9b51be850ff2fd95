//! The Free play screen, where its rules are chosen.

use lights_out_engine::{Rules, Setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::model::free_play::FreePlay;
use crate::parts::rules_form::{Misfit, RulesChange, RulesView};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum FreePlayAction {
    Show,
    /// Changes a choice that is still being made. Nothing is kept until it is played.
    Edit {
        setup: Setup,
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
}

pub(crate) fn show(choice: &FreePlay, action: FreePlayAction) -> FreePlayView {
    let (setup, change) = match action {
        FreePlayAction::Show => (choice.setup.clone(), None),
        FreePlayAction::Edit { setup, change } => (setup, Some(change)),
    };
    // The form offers no change that fails, and only an edited save holds impossible rules.
    let rules = Rules::new(setup)
        .or_else(|_| Rules::new(FreePlay::default().setup))
        .expect("the usual rules are valid");
    let changed = change.and_then(|change| change.apply(&rules).ok());
    let misfits = change
        .zip(changed.as_ref())
        .map(|(change, new)| change.misfits(&rules, new));
    FreePlayView {
        choice: choice.clone(),
        misfits: misfits.unwrap_or_default(),
        rules: RulesView::of(&changed.unwrap_or(rules)),
    }
}
