//! The fixed levels, and the chapters that they are grouped in.

use std::ops::RangeInclusive;
use std::sync::{LazyLock, OnceLock};

use lights_out_engine::Board;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The levels up to this one have the classic rules.
const LAST_CLASSIC: u8 = 100;

/// A line for each level: its par, then its board. Results name a level by its number, so a board
/// here never changes or moves. `crates/chooser` wrote the second list.
const LISTS: [&str; 2] = [include_str!("levels.txt"), include_str!("chapters.txt")];

struct Line {
    par: u32,
    text: &'static str,
    /// Checking a board's rules takes a while, so each is read when it is first wanted.
    board: OnceLock<Board>,
}

static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let (par, text) = line.split_once(' ')?;
        let (par, board) = (par.parse().ok()?, OnceLock::new());
        Some(Line { par, text, board })
    };
    let lines = LISTS.into_iter().flat_map(str::lines);
    let lines: Option<_> = lines.map(read).collect();
    lines.expect("a test reads every level")
});

/// Levels that share one idea.
///
/// ```
/// use lights_out_game::Chapter;
///
/// let chapter = Chapter::from_id("four-by-four").unwrap();
/// let first = chapter.levels().next().unwrap();
/// assert_eq!((first.number(), first.par(), first.board().rules().rows()), (12, 3, 4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Chapter {
    /// Classic 3×3 boards.
    ThreeByThree,
    /// Classic 4×4 boards.
    FourByFour,
    /// Classic 5×5 boards of par 6 to 8.
    FiveByFive,
    /// Classic 5×5 boards of par 9 to 11.
    LongChases,
    /// Classic 5×5 boards of par 12 to 15.
    Summit,
    /// A press reaches over each edge to the opposite one.
    WrapRound,
    /// Boards of other shapes.
    Holes,
    /// Six neighbours.
    Hexagons,
    /// The board starts dark, and the goal is a picture.
    Pictures,
    /// Switches that are not lights.
    Switches,
    /// Each cell counts 0, 1, 2.
    ThreeStates,
    /// A press reaches a knight's move away.
    Knights,
    /// Only a lit cell can be pressed.
    LitOnly,
    /// The six faces of a cube.
    Cube,
}

/// One fixed board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    number: u8,
    chapter: Chapter,
}

impl Chapter {
    /// Every chapter, in the order of its levels' numbers.
    pub const ALL: &[Self] = &[
        Self::ThreeByThree,
        Self::FourByFour,
        Self::FiveByFive,
        Self::LongChases,
        Self::Summit,
        Self::WrapRound,
        Self::Holes,
        Self::Hexagons,
        Self::Pictures,
        Self::Switches,
        Self::ThreeStates,
        Self::Knights,
        Self::LitOnly,
        Self::Cube,
    ];

    /// Its id, its levels, and the one of those that stands for it in a list.
    fn entry(self) -> (&'static str, RangeInclusive<u8>, u8) {
        match self {
            Self::ThreeByThree => ("three-by-three", 1..=11, 1),
            Self::FourByFour => ("four-by-four", 12..=30, 19),
            Self::FiveByFive => ("five-by-five", 31..=53, 49),
            Self::LongChases => ("long-chases", 54..=77, 57),
            Self::Summit => ("summit", 78..=100, 100),
            Self::WrapRound => ("wrap-round", 101..=112, 101),
            Self::Holes => ("holes", 113..=124, 124),
            Self::Hexagons => ("hexagons", 125..=136, 136),
            Self::Pictures => ("pictures", 137..=148, 148),
            Self::Switches => ("switches", 149..=160, 160),
            Self::ThreeStates => ("three-states", 161..=172, 172),
            Self::Knights => ("knights", 173..=184, 173),
            Self::LitOnly => ("lit-only", 185..=196, 196),
            Self::Cube => ("cube", 197..=208, 208),
        }
    }

    /// Its name in JSON and on the command line, which never changes.
    pub fn id(self) -> &'static str {
        self.entry().0
    }

    /// The chapter with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|chapter| chapter.id() == id)
    }

    /// Its levels, easiest first.
    pub fn levels(self) -> impl DoubleEndedIterator<Item = Level> + Clone {
        self.numbers().map(move |number| Level {
            number,
            chapter: self,
        })
    }

    pub(crate) fn numbers(self) -> RangeInclusive<u8> {
        self.entry().1
    }

    pub(crate) fn cover(self) -> Level {
        Level {
            number: self.entry().2,
            chapter: self,
        }
    }

    /// The levels that unlock one another. The classic chapters are a single run, so a clear in one
    /// of them opens every easier level.
    pub(crate) fn run(self) -> RangeInclusive<u8> {
        if self.is_classic() {
            1..=LAST_CLASSIC
        } else {
            self.numbers()
        }
    }

    pub(crate) fn is_classic(self) -> bool {
        *self.numbers().end() <= LAST_CLASSIC
    }
}

impl Level {
    pub(crate) fn numbered(number: u8) -> Option<Self> {
        let mut chapters = Chapter::ALL.iter().copied();
        let chapter = chapters.find(|chapter| chapter.numbers().contains(&number))?;
        Some(Self { number, chapter })
    }

    /// Its number among all levels, from 1, by which results name it.
    pub fn number(self) -> u8 {
        self.number
    }

    /// The number that a player sees. The classic levels count from 1 to 100 through their
    /// chapters, and every other chapter counts from 1.
    pub fn shown_number(self) -> u8 {
        if self.chapter.is_classic() {
            self.number
        } else {
            self.number - self.chapter.numbers().start() + 1
        }
    }

    /// The chapter that it belongs to.
    pub fn chapter(self) -> Chapter {
        self.chapter
    }

    /// The board as it starts.
    pub fn board(self) -> &'static Board {
        let Line { text, board, .. } = self.line();
        board.get_or_init(|| text.parse().expect("a test reads every level"))
    }

    /// The fewest presses that clear it.
    pub fn par(self) -> u32 {
        self.line().par
    }

    fn line(self) -> &'static Line {
        &LINES[usize::from(self.number) - 1]
    }
}

/// Every level, in order.
pub(crate) fn all() -> impl Iterator<Item = Level> + Clone {
    Chapter::ALL.iter().flat_map(|chapter| chapter.levels())
}
