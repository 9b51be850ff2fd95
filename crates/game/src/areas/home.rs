//! Home: the round to continue, and how things stand in everything that can be played.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::content::kind::Kind;
use crate::content::levels::Level;
use crate::content::mode::{Mode, Recipe};
use crate::model::round::{Phase, Round};
use crate::parts::board_view::BoardView;
use crate::parts::day::Day;
use crate::parts::level_name::LevelName;
use crate::progress::{Records, Rounds};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum HomeAction {
    Show,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct HomeView {
    /// What the play action `continue` would show.
    to_continue: Option<OpenRoundView>,
    modes: [ModeView; 4],
    today: Day,
    twist: Day,
    streak: usize,
    /// Absent once every level has been cleared.
    next_level: Option<u8>,
    next_level_name: Option<LevelName>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct OpenRoundView {
    kind: Kind,
    level: Option<LevelName>,
    /// Absent while paused.
    board: Option<BoardView>,
    /// Counted from 1.
    board_number: usize,
    board_count: usize,
    presses: u32,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ModeView {
    mode: Mode,
    recipe: Recipe,
    best: Option<u32>,
    /// Whether choosing it resumes a round that has presses or marks in it.
    under_way: bool,
}

impl OpenRoundView {
    fn of(round: &Round) -> Self {
        let position = round.attempt().now();
        Self {
            kind: round.kind,
            level: round.kind.level().map(LevelName::of),
            board: (round.phase() != Phase::Paused).then(|| BoardView::of(&position.board)),
            board_number: round.current() + 1,
            board_count: round.boards().len(),
            presses: position.presses,
        }
    }
}

pub(crate) fn show(
    rounds: &Rounds,
    records: &Records,
    today: Date,
    HomeAction::Show: HomeAction,
) -> HomeView {
    let mode = |mode: Mode| ModeView {
        mode,
        recipe: mode.recipe(),
        best: records.best_score(mode),
        under_way: rounds.open(Kind::Mode(mode)).is_some_and(Round::has_work),
    };
    let next_level = records.next_level(rounds.current_kind());
    HomeView {
        to_continue: rounds.to_continue().map(OpenRoundView::of),
        modes: Mode::ALL.map(mode),
        today: Day::of(records, today),
        twist: Day::twist(records, today),
        streak: records.streak(today),
        next_level: next_level.map(Level::number),
        next_level_name: next_level.map(LevelName::of),
    }
}
