//! The answer for the board: its solutions and quiet patterns, or why it has no solution.

use lights_out_engine::{
    Answer, Board, Cell, Presses, Witness, solutions_within, solve_within, suspects,
};
use serde::Serialize;
use ts_rs::TS;

use super::action::{SolverEvent, SolverRefusal};
use super::{Outcome, Solver};
use crate::cells::{counts, each_place};
use crate::model::position::BUDGET;

/// How many solutions can be stepped through: all 256 of a classic 9×9 board.
const LISTED: usize = 256;

/// The solver's work on one board, kept until the board changes.
#[derive(Debug)]
pub(super) struct Solved {
    board: Board,
    answer: Answer,
    /// Shortest first. It stays empty until a second solution is wanted.
    list: Vec<Presses>,
}

impl Solved {
    /// The place of `way` in the list. One that the search did not come across is put in.
    fn place_of(&mut self, way: &Presses) -> usize {
        if self.list.is_empty() {
            self.list = solutions_within(&self.board, LISTED, BUDGET);
        }
        let place = self.list.iter().position(|other| other == way);
        place.unwrap_or_else(|| {
            let place = (self.list).partition_point(|other| other.total() <= way.total());
            self.list.insert(place, way.clone());
            place
        })
    }
}

#[derive(Debug, Serialize, TS)]
#[serde(
    tag = "type",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub(crate) enum AnswerView {
    Cleared,
    Solution {
        /// How often to press each cell.
        counts: Vec<u8>,
        /// Counted from 1, shortest first.
        number: usize,
        /// The fewest presses found, and whether they are proven to be the fewest possible.
        fewest: u32,
        proven: bool,
        /// How many solutions there are, as primes with their exponents.
        solutions: Vec<(u8, u32)>,
        quiet_patterns: usize,
    },
    Quiet {
        counts: Vec<u8>,
        number: usize,
        quiet_patterns: usize,
    },
    /// No press changes the weighted sum of the states, modulo their number.
    Unsolvable {
        weights: Vec<u8>,
        sum: u32,
        goal_sum: u32,
        /// Whether no press reaches any of the weighted cells.
        out_of_reach: bool,
        /// Cells, each with a state that alone would make the board solvable.
        suspects: Vec<(usize, u8)>,
    },
}

fn unsolvable(board: &Board, witness: &Witness) -> AnswerView {
    let rules = board.rules();
    let sum = |board: &Board| {
        let term = |cell| u32::from(witness.weight(cell) * board.state(cell));
        rules.cells().map(term).sum()
    };
    let mut reached = rules.cells().flat_map(|cell| rules.reach(cell));
    let mut suspects: Vec<_> = (suspects(board).iter())
        .map(|suspect| (suspect.cell.index(), suspect.state))
        .collect();
    suspects.dedup_by_key(|(cell, _)| *cell);
    AnswerView::Unsolvable {
        weights: each_place(rules, |cell| cell.map_or(0, |cell| witness.weight(cell))),
        sum: sum(board),
        goal_sum: sum(&Board::cleared(rules)),
        out_of_reach: reached.all(|&cell| witness.weight(cell) == 0),
        suspects,
    }
}

impl Solver {
    fn solved(&mut self) -> &mut Solved {
        let board = &self.sheet.board;
        self.solved.take_if(|solved| solved.board != *board);
        self.solved.get_or_insert_with(|| Solved {
            board: board.clone(),
            answer: solve_within(board, BUDGET),
            list: Vec::new(),
        })
    }

    /// The shortest solution that can be found, unless the board is unsolvable.
    pub(super) fn shortest(&mut self) -> Option<Presses> {
        self.solved().answer.presses().cloned()
    }

    /// The solution on show, unless the board is unsolvable.
    pub(super) fn way(&mut self) -> Option<Presses> {
        if self.sheet.way.is_none() {
            self.sheet.way = self.shortest();
        }
        self.sheet.way.clone()
    }

    pub(super) fn answer_view(&mut self) -> AnswerView {
        let rules = self.rules().clone();
        let quiet = rules.quiet_patterns();
        if let Some(place) = self.quiet {
            return AnswerView::Quiet {
                counts: counts(&rules, &quiet[place]),
                number: place + 1,
                quiet_patterns: quiet.len(),
            };
        }
        if self.sheet.board.is_cleared() {
            return AnswerView::Cleared;
        }
        let (best, proven) = match self.solved().answer.clone() {
            Answer::Shortest(best) => (best, true),
            Answer::BestKnown(best) => (best, false),
            Answer::Unsolvable(witness) => return unsolvable(&self.sheet.board, &witness),
        };
        let way = self.sheet.way.get_or_insert_with(|| best.clone()).clone();
        let place = if way == best {
            0
        } else {
            self.solved().place_of(&way)
        };
        AnswerView::Solution {
            counts: counts(&rules, &way),
            number: place + 1,
            fewest: best.total().min(way.total()),
            proven,
            solutions: rules.solution_count().powers().collect(),
            quiet_patterns: quiet.len(),
        }
    }

    pub(super) fn show_quiet(&mut self, on: bool) -> Outcome {
        if on && self.rules().quiet_patterns().is_empty() {
            return Err(SolverRefusal::NoQuietPatterns);
        }
        self.quiet = on.then_some(0);
        Ok(SolverEvent::Browsed)
    }

    /// Moves through the quiet patterns or the solutions, whichever are on show.
    pub(super) fn browse(&mut self, step: isize) -> Outcome {
        let moved = |place: usize, listed: usize| match place.checked_add_signed(step) {
            None => Err(SolverRefusal::First),
            Some(place) if place >= listed => Err(SolverRefusal::Last { listed }),
            Some(place) => Ok(place),
        };
        if let Some(place) = self.quiet {
            self.quiet = Some(moved(place, self.rules().quiet_patterns().len())?);
        } else {
            let way = self.way().filter(|_| !self.sheet.board.is_cleared());
            let way = way.ok_or(SolverRefusal::NotHere)?;
            let solved = self.solved();
            let place = moved(solved.place_of(&way), solved.list.len())?;
            self.sheet.way = Some(solved.list[place].clone());
        }
        Ok(SolverEvent::Browsed)
    }

    /// A tap on a suspect corrects it. Every other answer is only for looking at.
    pub(super) fn tap_answer(&mut self, index: usize) -> Outcome {
        if self.quiet.is_none() && self.sheet.board.is_cleared() {
            return Err(SolverRefusal::NothingLeft);
        }
        if self.quiet.is_some() || self.way().is_some() {
            return Err(SolverRefusal::OnlyForLooking);
        }
        let mut board = self.sheet.board.clone();
        let is_tapped = |cell: Cell| cell.index() == index;
        let suspect = suspects(&board).into_iter().find(|one| is_tapped(one.cell));
        let suspect = suspect.ok_or(SolverRefusal::NotASuspect)?;
        board.set(suspect.cell, suspect.state);
        self.edit(board);
        Ok(SolverEvent::Corrected { cell: index })
    }
}
