//! The Levels screen and a chapter's page: every level, its stars, and whether it is open.

use jiff::civil::Date;
use lights_out_engine::{Board, Goal};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::cells;
use crate::content::kind::Kind;
use crate::content::levels::{self, Chapter, Level};
use crate::parts::board_view::BoardView;
use crate::parts::chapter_stars::ChapterStars;
use crate::parts::level_name::LevelName;
use crate::progress::{Records, Rounds};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum LevelsAction {
    Show,
    /// Also draws the open levels of the chapter that this level is in.
    Chapter {
        level: u32,
    },
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct LevelsView {
    levels: Vec<LevelView>,
    chapters: Vec<ChapterView>,
    /// Absent once every level has been cleared.
    next: Option<u8>,
}

#[derive(Debug, Serialize, TS)]
struct ChapterView {
    #[serde(flatten)]
    standing: ChapterStars,
    classic: bool,
    /// The number of its first level.
    first: u8,
    /// Absent once all of it has been cleared.
    next: Option<u8>,
    picture: BoardView,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct LevelView {
    number: u8,
    chapter: Chapter,
    name: LevelName,
    /// Its rows. Not every level is square.
    side: usize,
    cells: Vec<Option<u8>>,
    par: u32,
    open: bool,
    stars: u8,
    /// The presses of the best clear.
    presses: Option<u32>,
    picture: Option<BoardView>,
    /// It is drawn, and seeing its solution would mark a round on it as assisted.
    in_play: bool,
}

/// The lights that it starts with, or the picture that it asks for.
fn picture(level: Level) -> BoardView {
    let board = level.board();
    match board.rules().setup().goal {
        Goal::Exactly(_) => BoardView::of(&Board::cleared(board.rules())),
        _ => BoardView::of(board),
    }
}

pub(crate) fn show(
    records: &Records,
    rounds: &Rounds,
    today: Date,
    action: LevelsAction,
) -> LevelsView {
    let drawn = match action {
        LevelsAction::Show => None,
        LevelsAction::Chapter { level } => u8::try_from(level).ok().and_then(Level::numbered),
    };
    let level = |level: Level| {
        let best = records.standing(Kind::Level(level.number()));
        let open = records.is_open(level);
        let is_drawn = open && drawn.map(Level::chapter) == Some(level.chapter());
        LevelView {
            number: level.number(),
            chapter: level.chapter(),
            name: LevelName::of(level),
            side: level.board().rules().rows(),
            cells: cells::states(level.board()),
            par: level.par(),
            open,
            stars: records.stars(level),
            presses: best.map(|best| best.board().presses),
            picture: is_drawn.then(|| picture(level)),
            in_play: is_drawn && rounds.is_in_play(level.board(), records, today),
        }
    };
    let chapter = |&chapter: &Chapter| ChapterView {
        standing: ChapterStars::of(records, chapter),
        classic: chapter.is_classic(),
        first: *chapter.numbers().start(),
        next: records.next_in(chapter).map(Level::number),
        picture: picture(chapter.cover()),
    };
    LevelsView {
        levels: levels::all().map(level).collect(),
        chapters: Chapter::ALL.iter().map(chapter).collect(),
        next: records.next_level(rounds.current_kind()).map(Level::number),
    }
}
