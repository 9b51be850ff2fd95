//! Which presses a board takes as it stands, and why it takes no others.

use lights_out_engine::{Allow, Board, Rules, Switch, Wanted};
use serde::Serialize;
use ts_rs::TS;

/// Why a press cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Barred {
    /// It is a hole, or would change nothing.
    Inert,
    /// It is a light, and the switches are apart from the lights.
    OnlySwitches,
    OnlyLit,
    LitNext,
    DarkNext,
}

pub(crate) fn order_matters(rules: &Rules) -> bool {
    rules.allow() != Allow::Any
}

/// The switch at `index`, if it can be pressed now.
pub(crate) fn pressable(board: &Board, index: usize) -> Result<Switch, Barred> {
    let rules = board.rules();
    let switch = rules.switch(index).ok_or(Barred::Inert)?;
    if rules.reach_of(switch).is_empty() {
        let is_light = rules.cell_of(switch).is_some() && rules.design().switches.are_buttons();
        return Err(if is_light {
            Barred::OnlySwitches
        } else {
            Barred::Inert
        });
    }
    match board.wanted() {
        _ if board.allows(switch) => Ok(switch),
        _ if rules.allow() == Allow::Lit => Err(Barred::OnlyLit),
        Some(Wanted::Dark) => Err(Barred::DarkNext),
        _ => Err(Barred::LitNext),
    }
}

/// How many of these presses can be made in turn, and the board that those leave.
pub(crate) fn play_through(board: &Board, order: &[Switch]) -> (usize, Board) {
    let mut board = board.clone();
    for (made, &switch) in order.iter().enumerate() {
        if !board.allows(switch) {
            return (made, board);
        }
        board.press_switch(switch);
    }
    (order.len(), board)
}
