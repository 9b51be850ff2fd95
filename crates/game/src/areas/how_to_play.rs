//! The figures of the How to play page, taken from the code that they describe.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::content::course::facts::{FACTS, Facts};
use crate::content::daily;
use crate::content::mode::{Mode, Recipe};
use crate::model::score;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum HowToPlayAction {
    Show,
}

#[derive(Serialize, Debug, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct HowToPlayView {
    modes: [(Mode, Recipe); 4],
    daily: Recipe,
    /// The points for clearing, efficiency and pace.
    weights: [u32; 3],
    seconds_to_look: u32,
    seconds_a_press: u32,
    /// Two stars go to a board cleared within this many presses over par.
    near_par: u32,
    facts: &'static Facts,
}

pub(crate) fn show(HowToPlayAction::Show: HowToPlayAction) -> HowToPlayView {
    HowToPlayView {
        modes: Mode::ALL.map(|mode| (mode, mode.recipe())),
        daily: daily::RECIPE,
        weights: score::WEIGHTS,
        seconds_to_look: score::SECONDS_TO_LOOK,
        seconds_a_press: score::SECONDS_A_PRESS,
        near_par: score::NEAR_PAR,
        facts: &FACTS,
    }
}
