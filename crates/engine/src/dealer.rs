//! The generator of puzzles.

mod shape;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde::Serialize;
use shape::Shape;

use crate::chance::Chance;
use crate::order::{self, Ladder};
use crate::solver::solve_for_dealing;
use crate::{Allow, Answer, Board, DEFAULT_BUDGET, Rules, Switch};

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
    /// Where the order of presses matters, the par is that of an allowed order from the lit turn,
    /// and one that very few boards have may be left out too.
    pub fn deal(
        &mut self,
        rules: &Rules,
        pars: RangeInclusive<u32>,
        count: usize,
    ) -> Result<Vec<Puzzle>, DealError> {
        let (lowest, highest) = pars.into_inner();
        let mut deck = Deck::new(rules);
        let mut pars: Vec<u32> = (lowest.max(1)..=highest.min(deck.highest_par())).collect();
        // One press of a shortest solution lowers the par by one, so pars have no gaps. But a deal
        // starts on the lit turn, and where turns alternate that comes with every second press.
        let stride = 1 + u32::from(rules.allow() == Allow::Alternating);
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
                Draw::Nothing => {
                    pars.retain(|&other| other < par || !(other - par).is_multiple_of(stride))
                }
            }
        }
        Ok(puzzles)
    }

    /// Any solvable board that is not cleared, each as likely as the next; `None` if these rules
    /// have no such board.
    ///
    /// Where the order of presses matters, it is a board that an allowed order clears from the lit
    /// turn, and some of those are likelier than others.
    pub fn scramble(&mut self, rules: &Rules) -> Option<Board> {
        if rules.allow() != Allow::Any {
            return order::scramble(rules, &mut self.chance);
        }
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
    source: Source<'a>,
    seen: HashSet<Shape>,
}

enum Source<'a> {
    /// Each switch, as many times as a shortest solution could press it.
    Presses(&'a Rules, Vec<Switch>),
    Ladder(Ladder),
}

enum Draw {
    New(Board),
    OnlyRepeats,
    Nothing,
}

impl<'a> Deck<'a> {
    fn new(rules: &'a Rules) -> Self {
        let repeats = |switch| std::iter::repeat_n(switch, usize::from(rules.states() - 1));
        Self {
            source: match rules.allow() {
                Allow::Any => Source::Presses(rules, rules.switches().flat_map(repeats).collect()),
                _ => Source::Ladder(Ladder::new(rules)),
            },
            seen: HashSet::new(),
        }
    }

    fn highest_par(&self) -> u32 {
        match &self.source {
            Source::Presses(_, presses) => presses.len() as u32,
            Source::Ladder(ladder) => ladder.highest_par(),
        }
    }

    fn draw(&mut self, par: u32, chance: &mut Chance) -> Draw {
        let boards: &mut dyn Iterator<Item = Board> = match &mut self.source {
            Source::Presses(rules, presses) => &mut undone(rules, presses, par, chance),
            Source::Ladder(ladder) => &mut ladder.boards(par, chance),
        };
        let mut outcome = Draw::Nothing;
        for board in boards {
            if self.seen.insert(Shape::of(&board)) {
                return Draw::New(board);
            }
            outcome = Draw::OnlyRepeats;
        }
        outcome
    }
}

/// Takes back `par` random presses at each attempt, and keeps the boards that need that many.
fn undone(
    rules: &Rules,
    presses: &mut [Switch],
    par: u32,
    chance: &mut Chance,
) -> impl Iterator<Item = Board> {
    let solutions = rules.solution_count().to_u64().unwrap_or(u64::MAX);
    let attempts = (4 * DEFAULT_BUDGET / solutions).clamp(FEWEST_ATTEMPTS, MOST_ATTEMPTS);
    (0..attempts).filter_map(move |_| {
        let mut board = Board::cleared(rules);
        let chosen = chance.choose(presses, par as usize).iter();
        chosen.for_each(|&switch| board.unpress_switch(switch));
        let answer = solve_for_dealing(&board, DEFAULT_BUDGET);
        matches!(answer, Answer::Shortest(presses) if presses.total() == par).then_some(board)
    })
}
