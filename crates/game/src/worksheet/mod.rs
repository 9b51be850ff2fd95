//! Boards to print: one HTML file with room to pencil, and the answers on its last page.

mod document;
mod figure;
mod words;

use std::ops::RangeInclusive;

use lights_out_engine::{
    Board, DEFAULT_BUDGET, DealError, Dealer, Design, Rules, RulesError, Solution, decide,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use words::WorksheetWords;

use crate::content::levels::{Chapter, Level};
use crate::model::attempt::{LARGEST_SIDE, MOST_BUTTONS};

/// Boards with their solutions, ready to be written out.
#[derive(Debug)]
pub struct Worksheet {
    problems: Vec<Problem>,
}

#[derive(Debug)]
struct Problem {
    name: Name,
    board: Board,
    solution: Solution,
}

/// The key of a message, such as "Level 78", and its number.
type Name = (&'static str, usize);

/// Which boards the page wants on a worksheet.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WorksheetChoice {
    /// The levels of a chapter.
    Chapter { chapter: Chapter },
    /// New boards under these rules.
    Fresh { setup: Design },
}

/// Why there is no worksheet.
#[derive(Debug, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WorksheetError {
    #[error("{cause}")]
    BadRules { cause: RulesError },
    #[error("A worksheet's boards go up to {side} by {side}, with up to {buttons} buttons.")]
    TooLargeToPrint { side: usize, buttons: usize },
    #[error("No board with a par of {lowest} to {highest} was found under these rules.")]
    NoBoards { lowest: u32, highest: u32 },
}

impl Worksheet {
    /// How many fresh boards there are unless more or fewer are asked for: two pages of them.
    pub const USUAL_COUNT: usize = 12;

    /// The worksheet of a choice. `seed` decides any fresh boards.
    pub fn chosen(choice: WorksheetChoice, seed: u64) -> Result<Self, WorksheetError> {
        match choice {
            WorksheetChoice::Chapter { chapter } => Ok(Self::of_chapter(chapter)),
            WorksheetChoice::Fresh { setup } => {
                let rules = (setup.build()).map_err(|cause| WorksheetError::BadRules { cause })?;
                Self::fresh(&rules, None, Self::USUAL_COUNT, seed)
            }
        }
    }

    /// The levels of a chapter.
    pub fn of_chapter(chapter: Chapter) -> Self {
        let named = |level: Level| {
            (
                ("level", usize::from(level.shown_number())),
                level.board().clone(),
            )
        };
        Self::of(chapter.levels().map(named))
    }

    /// `count` different boards, or as many as there are, in rising order of par. Without `pars`,
    /// they are those that can be worked out with a pencil.
    pub fn fresh(
        rules: &Rules,
        pars: Option<RangeInclusive<u32>>,
        count: usize,
        seed: u64,
    ) -> Result<Self, WorksheetError> {
        if rules.rows().max(rules.columns()) > LARGEST_SIDE || rules.buttons().len() > MOST_BUTTONS
        {
            return Err(WorksheetError::TooLargeToPrint {
                side: LARGEST_SIDE,
                buttons: MOST_BUTTONS,
            });
        }
        let pars = pars.unwrap_or(2..=8);
        let deal = |count| Dealer::new(seed).deal(rules, pars.clone(), count);
        let dealt = deal(count).or_else(|error| match error {
            DealError::TooFewBoards {
                found: found @ 1.., ..
            } => deal(found),
            error => Err(error),
        });
        let mut puzzles = dealt.map_err(|_| WorksheetError::NoBoards {
            lowest: *pars.start(),
            highest: *pars.end(),
        })?;
        puzzles.sort_by_key(|puzzle| puzzle.par);
        let names = (1..).map(|number| ("board", number));
        Ok(Self::of(
            names.zip(puzzles.into_iter().map(|puzzle| puzzle.board)),
        ))
    }

    fn of(boards: impl Iterator<Item = (Name, Board)>) -> Self {
        let solved = |(name, board)| {
            let solution = decide(&board, DEFAULT_BUDGET).solution()?.clone();
            Some(Problem {
                name,
                board,
                solution,
            })
        };
        let problems = boards.filter_map(solved).collect();
        Self { problems }
    }

    /// The boards, in the order printed.
    pub fn boards(&self) -> impl ExactSizeIterator<Item = &Board> {
        self.problems.iter().map(|problem| &problem.board)
    }

    /// The whole file in English, which needs no other. `title` is plain text.
    pub fn html(&self, title: &str) -> String {
        self.html_in(&WorksheetWords::default(), title)
    }

    /// The same in any language.
    pub fn html_in(&self, words: &WorksheetWords, title: &str) -> String {
        document::write(words, &self.problems, title)
    }
}
