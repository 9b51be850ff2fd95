//! The fixed levels, their stars, and which of them are open.

use std::sync::LazyLock;

use lights_out_engine::{Board, solve};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::App;
use crate::board_view;
use crate::mode::Kind;
use crate::records::{BoardResult, Records};

/// This many levels beyond the furthest one cleared are open, so that one hard level blocks nothing.
const OPEN_AHEAD: u8 = 4;

/// Two stars go to a board cleared within this many presses over par.
pub(crate) const NEAR_PAR: u32 = 4;

/// Results name a level by its number, so a board here never changes or moves.
static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let parse = |line: &str| line.parse().expect("a test reads every level");
    include_str!("levels.txt").lines().map(parse).collect()
});

/// Levels count from 1.
pub(crate) fn board(number: u8) -> Option<&'static Board> {
    BOARDS.get(usize::from(number).checked_sub(1)?)
}

pub(crate) fn stars(board: &BoardResult, assisted: bool) -> u8 {
    match board.presses.saturating_sub(board.par) {
        _ if !board.cleared => 0,
        _ if assisted => 1,
        0 => 3,
        1..=NEAR_PAR => 2,
        _ => 1,
    }
}

fn last_open(records: &Records) -> u8 {
    let cleared = (1..=u8::MAX).filter(|&number| records.standing(Kind::Level(number)).is_some());
    cleared.max().unwrap_or(0).saturating_add(OPEN_AHEAD)
}

/// The level's board, if the player has come far enough to play it.
pub(crate) fn open_board(records: &Records, number: u8) -> Option<&'static Board> {
    board(number).filter(|_| number <= last_open(records))
}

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

impl App {
    pub(crate) fn levels(&self, LevelsAction::Show: LevelsAction) -> LevelsView {
        let last_open = last_open(&self.records);
        let view = |(board, number): (&Board, u8)| {
            let best = self.records.standing(Kind::Level(number));
            LevelView {
                number,
                side: board.rules().rows(),
                cells: board_view::states(board),
                par: solve(board).presses().map_or(0, |way| way.total()),
                open: number <= last_open,
                stars: best.map_or(0, |best| best.stars()),
                presses: best.map(|best| best.board().presses),
            }
        };
        LevelsView {
            levels: BOARDS.iter().zip(1..).map(view).collect(),
        }
    }
}
