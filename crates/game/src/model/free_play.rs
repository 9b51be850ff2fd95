//! What Free play deals: any rules, from a choice of starts.

use lights_out_engine::{Board, Dealer, Design, Goal, Rules, RulesError, Setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::allowed::order_matters;
use super::attempt::{Attempt, LARGEST_SIDE, Unplayable};
use super::round;
use crate::content::mode::Mode;

/// How many boards are dealt in search of one whose order can be found.
const DEALS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Start {
    #[default]
    Random,
    /// Every light on; or every light off, where the goal is to turn them on.
    AllLit,
    /// A board that never ends: dark, or lit where the first press must be.
    Sandbox,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct FreePlay {
    pub(crate) setup: Design,
    pub(crate) start: Start,
}

/// Why a choice gives no board.
pub(crate) enum Undealable {
    Rules(RulesError),
    Board(Unplayable),
}

impl Default for FreePlay {
    fn default() -> Self {
        let side = Mode::FreePlay.recipe().side;
        Self {
            setup: Setup::classic(side, side).into(),
            start: Start::default(),
        }
    }
}

impl FreePlay {
    pub(crate) fn deal(&self, dealer: &mut Dealer) -> Result<Attempt, Undealable> {
        // The usual board comes at every par in turn, which a scramble would almost never give.
        if *self == Self::default() {
            return Ok(round::deal(Mode::FreePlay, dealer).remove(0));
        }
        let setup = &self.setup.setup;
        if setup.rows.max(setup.columns) > LARGEST_SIDE {
            let limit = LARGEST_SIDE;
            return Err(Undealable::Board(Unplayable::TooLarge { limit }));
        }
        let rules = self.setup.clone().build().map_err(Undealable::Rules)?;
        let attempt = match self.start {
            Start::Random => random(&rules, dealer),
            Start::AllLit if setup.goal == Goal::On => Attempt::new(Board::dark(&rules)),
            Start::AllLit => Attempt::new(Board::all_on(&rules)),
            Start::Sandbox => return sandbox(&rules),
        };
        attempt.map_err(Undealable::Board)
    }
}

fn random(rules: &Rules, dealer: &mut Dealer) -> Result<Attempt, Unplayable> {
    let none = if order_matters(rules) {
        Unplayable::NoLastPress
    } else {
        Unplayable::AlreadyCleared
    };
    let deal = |_| dealer.scramble(rules).ok_or(none).and_then(Attempt::new);
    let is_settled = |outcome: &Result<_, _>| !matches!(outcome, Err(Unplayable::Undecided));
    ((0..DEALS).map(deal).find(is_settled)).unwrap_or(Err(Unplayable::Undecided))
}

fn sandbox(rules: &Rules) -> Result<Attempt, Undealable> {
    let (start, reached): (fn(&Rules) -> Board, _) = if order_matters(rules) {
        (Board::all_on, Goal::On)
    } else {
        (Board::dark, Goal::Off)
    };
    match Attempt::sandbox(start(rules)) {
        // A sandbox has nothing to win, so a goal out of reach is no reason to refuse it.
        Err(Unplayable::Unsolvable | Unplayable::Undecided) => {
            let mut aimless = rules.design().clone();
            aimless.setup.goal = reached;
            Attempt::sandbox(start(&aimless.build().map_err(Undealable::Rules)?))
        }
        outcome => outcome,
    }
    .map_err(Undealable::Board)
}
