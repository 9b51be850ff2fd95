//! What Free play deals: any rules, from a choice of starts.

use lights_out_engine::{Board, Dealer, Goal, Rules, Setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::attempt::{Attempt, LARGEST_SIDE, Unplayable};
use crate::mode::Mode;
use crate::play::Refusal;
use crate::rules_form::{Misfit, RulesChange, RulesView};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Start {
    #[default]
    Random,
    /// Every light on; or every light off, where the goal is to turn them on.
    AllLit,
    /// A dark board that never ends.
    Sandbox,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct FreePlay {
    pub(crate) setup: Setup,
    pub(crate) start: Start,
}

impl Default for FreePlay {
    fn default() -> Self {
        let side = Mode::FreePlay.recipe().side;
        Self {
            setup: Setup::classic(side, side),
            start: Start::default(),
        }
    }
}

impl FreePlay {
    pub(crate) fn deal(&self, dealer: &mut Dealer) -> Result<Attempt, Refusal> {
        // The usual board comes at every par in turn, which a scramble would almost never give.
        if *self == Self::default() {
            return Ok(Mode::FreePlay.attempts(dealer).remove(0));
        }
        if self.setup.rows.max(self.setup.columns) > LARGEST_SIDE {
            return Err(Unplayable::TooLarge {
                limit: LARGEST_SIDE,
            }
            .into());
        }
        let rules = Rules::new(self.setup.clone()).map_err(|error| Refusal::Rules { error })?;
        let attempt = match self.start {
            Start::Random => dealer
                .scramble(&rules)
                .ok_or(Unplayable::AlreadyCleared)
                .and_then(Attempt::new),
            Start::AllLit if self.setup.goal == Goal::On => Attempt::new(Board::dark(&rules)),
            Start::AllLit => Attempt::new(Board::all_on(&rules)),
            Start::Sandbox => match Attempt::sandbox(Board::dark(&rules)) {
                // A sandbox has nothing to win, so a goal out of reach is no reason to refuse it.
                Err(Unplayable::Unsolvable) => {
                    let mut aimless = self.clone();
                    aimless.setup.goal = Goal::Off;
                    return aimless.deal(dealer);
                }
                outcome => outcome,
            },
        };
        Ok(attempt?)
    }
}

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

impl FreePlay {
    pub(crate) fn view(&self, action: FreePlayAction) -> FreePlayView {
        let (setup, change) = match action {
            FreePlayAction::Show => (self.setup.clone(), None),
            FreePlayAction::Edit { setup, change } => (setup, Some(change)),
        };
        // The form offers no change that fails, and only an edited save holds impossible rules.
        let rules = Rules::new(setup)
            .or_else(|_| Rules::new(Self::default().setup))
            .expect("the usual rules are valid");
        let changed = change.and_then(|change| change.apply(&rules).ok());
        let misfits = change
            .zip(changed.as_ref())
            .map(|(change, new)| change.misfits(&rules, new));
        FreePlayView {
            choice: self.clone(),
            misfits: misfits.unwrap_or_default(),
            rules: RulesView::of(&changed.unwrap_or(rules)),
        }
    }
}
