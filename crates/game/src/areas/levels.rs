//! The Levels screen: every level, its stars, and whether it is open.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::cells;
use crate::content::kind::Kind;
use crate::content::levels;
use crate::progress::Records;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum LevelsAction {
    Show,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct LevelsView {
    levels: Vec<LevelView>,
}

#[derive(Debug, Serialize, TS)]
struct LevelView {
    number: u8,
    side: usize,
    cells: Vec<Option<u8>>,
    par: u32,
    open: bool,
    stars: u8,
    /// The presses of the best clear.
    presses: Option<u32>,
}

pub(crate) fn show(records: &Records, LevelsAction::Show: LevelsAction) -> LevelsView {
    let last_open = records.last_open_level();
    let view = |level: levels::Level| {
        let (number, board) = (level.number(), level.board());
        let best = records.standing(Kind::Level(number));
        LevelView {
            number,
            side: board.rules().rows(),
            cells: cells::states(board),
            par: level.par(),
            open: number <= last_open,
            stars: best.map_or(0, |best| best.stars()),
            presses: best.map(|best| best.board().presses),
        }
    };
    LevelsView {
        levels: levels::all().map(view).collect(),
    }
}
