//! The generator of puzzles.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::chance::Chance;
use crate::{Answer, Board, DEFAULT_BUDGET, Rules, Switch, solve_for_dealing};

/// How many boards are tried for one par before it is given up. The rarest that we deal, 15 on
/// 5×5, turns up about once in a hundred.
const MOST_ATTEMPTS: u64 = 10_000;
/// Rules with many solutions are slow to solve and get fewer attempts, down to this many.
const FEWEST_ATTEMPTS: u64 = 8;

/// A board to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The starting position.
    pub board: Board,
    /// The fewest presses that clear it.
    pub par: u32,
}

/// Why a deal failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum DealError {
    #[error(
        "Only {found} of {wanted} different boards with a par of {lowest} to {highest} were found."
    )]
    TooFewBoards {
        found: usize,
        wanted: usize,
        lowest: u32,
        highest: u32,
    },
}

/// Deals boards. One seed deals the same boards on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Dealer {
    chance: Chance,
}

impl Dealer {
    /// A dealer that follows from `seed` alone.
    pub fn new(seed: u64) -> Self {
        Self {
            chance: Chance::new(seed),
        }
    }

    /// The next random number, for instance to seed another dealer.
    pub fn next_u64(&mut self) -> u64 {
        self.chance.next_u64()
    }

    /// Deals `count` boards, none of them cleared, and none a rotation or mirror image of another.
    ///
    /// Each board's par is drawn evenly from `pars`, leaving out any that these rules do not give.
    /// Every par is proven, so under rules with more solutions than [`DEFAULT_BUDGET`] a deal can
    /// take seconds and may offer only low pars: [`scramble`](Self::scramble) suits those.
    pub fn deal(
        &mut self,
        rules: &Rules,
        pars: RangeInclusive<u32>,
        count: usize,
    ) -> Result<Vec<Puzzle>, DealError> {
        let (lowest, highest) = pars.into_inner();
        let repeats = usize::from(rules.states() - 1);
        let presses: Vec<Switch> = rules
            .switches()
            .flat_map(|switch| std::iter::repeat_n(switch, repeats))
            .collect();
        let mut pars: Vec<u32> = (lowest.max(1)..=highest.min(presses.len() as u32)).collect();
        let mut deck = Deck {
            rules,
            presses,
            seen: HashSet::new(),
        };
        let mut puzzles = Vec::new();
        while puzzles.len() < count {
            if pars.is_empty() {
                return Err(DealError::TooFewBoards {
                    found: puzzles.len(),
                    wanted: count,
                    lowest,
                    highest,
                });
            }
            let par = pars[self.chance.below(pars.len())];
            match deck.draw(par, &mut self.chance) {
                Draw::New(board) => puzzles.push(Puzzle { board, par }),
                Draw::OnlyRepeats => pars.retain(|&other| other != par),
                // One press of a shortest solution lowers the par by one, so pars have no gaps.
                Draw::Nothing => pars.retain(|&other| other < par),
            }
        }
        Ok(puzzles)
    }

    /// Any solvable board that is not cleared, each as likely as the next; `None` if these rules
    /// have no such board.
    pub fn scramble(&mut self, rules: &Rules) -> Option<Board> {
        let disturbs = |switch| {
            let mut board = Board::cleared(rules);
            board.press_switch(switch);
            !board.is_cleared()
        };
        if !rules.switches().any(disturbs) {
            return None;
        }
        // The presses that leave it cleared are a proper subgroup, so half or more of tries succeed.
        loop {
            let mut board = Board::cleared(rules);
            if rules.any_state_will_do() {
                let state = self.chance.below(rules.states().into()) as u8;
                rules.cells().for_each(|cell| board.set(cell, state));
            }
            for switch in rules.switches() {
                board.press_times(switch, self.chance.below(rules.states().into()) as u8);
            }
            if !board.is_cleared() {
                return Some(board);
            }
        }
    }
}

/// What one deal draws from.
struct Deck<'a> {
    rules: &'a Rules,
    /// Each switch, as many times as a shortest solution could press it.
    presses: Vec<Switch>,
    seen: HashSet<Vec<u8>>,
}

enum Draw {
    New(Board),
    OnlyRepeats,
    Nothing,
}

impl Deck<'_> {
    fn draw(&mut self, par: u32, chance: &mut Chance) -> Draw {
        let solutions = self.rules.solution_count().to_u64().unwrap_or(u64::MAX);
        let mut outcome = Draw::Nothing;
        for _ in 0..(4 * DEFAULT_BUDGET / solutions).clamp(FEWEST_ATTEMPTS, MOST_ATTEMPTS) {
            let mut board = Board::cleared(self.rules);
            chance
                .choose(&mut self.presses, par as usize)
                .iter()
                .for_each(|&switch| board.unpress_switch(switch));
            let answer = solve_for_dealing(&board, DEFAULT_BUDGET);
            if matches!(answer, Answer::Shortest(presses) if presses.total() == par) {
                if self.seen.insert(least_image(&board)) {
                    return Draw::New(board);
                }
                outcome = Draw::OnlyRepeats;
            }
        }
        outcome
    }
}

/// The same for a board, its rotations and its mirror images.
fn least_image(board: &Board) -> Vec<u8> {
    let rules = board.rules();
    let (rows, columns) = (rules.rows(), rules.columns());
    let image = |symmetry: u8| {
        let state = |index| {
            let (row, column) = (index / columns, index % columns);
            let row = if symmetry & 1 == 0 {
                row
            } else {
                rows - 1 - row
            };
            let column = if symmetry & 2 == 0 {
                column
            } else {
                columns - 1 - column
            };
            let (row, column) = if symmetry & 4 == 0 {
                (row, column)
            } else {
                (column, row)
            };
            rules
                .cell_at(row, column)
                .map_or(u8::MAX, |cell| board.state(cell))
        };
        (0..rules.area()).map(state).collect::<Vec<u8>>()
    };
    (1..if rows == columns { 8 } else { 4 })
        .map(image)
        .fold(image(0), Ord::min)
}
