//! The answer for the board: its solutions and quiet patterns, or why it has no solution.

use lights_out_engine::{
    Board, Presses, Proof, Rules, Suspect, Switch, Verdict, Witness, decide, solutions_within,
    suspects,
};
use serde::Serialize;
use ts_rs::TS;

use super::action::{SolverEvent, SolverRefusal, moved};
use super::{Outcome, Solver};
use crate::cells::{counts, each_place, indices, tally};
use crate::model::allowed::order_matters;
use crate::model::position::BUDGET;
use crate::model::way::Way;

/// How many solutions can be stepped through: all 256 of a classic 9×9 board.
const LISTED: usize = 256;

/// The solver's work on one board, kept until the board changes.
#[derive(Debug)]
pub(super) struct Solved {
    board: Board,
    verdict: Verdict,
    /// Shortest first. It stays empty until a second solution is wanted.
    list: Vec<Vec<Switch>>,
    suspects: Option<Vec<Suspect>>,
}

impl Solved {
    pub(super) fn is_unsolvable(&self) -> bool {
        matches!(self.verdict, Verdict::Unsolvable(_))
    }

    /// The place of `way` in the list. One that the search did not come across is put in.
    fn place_of(&mut self, way: &[Switch]) -> usize {
        if self.list.is_empty() {
            let in_turn = |presses: &Presses| {
                let each = |switch| std::iter::repeat_n(switch, presses.times(switch).into());
                presses.switches().flat_map(each).collect()
            };
            let solutions = solutions_within(&self.board, LISTED, BUDGET);
            self.list = solutions.iter().map(in_turn).collect();
        }
        let place = self.list.iter().position(|other| other == way);
        place.unwrap_or_else(|| {
            let place = (self.list).partition_point(|other| other.len() <= way.len());
            self.list.insert(place, way.to_vec());
            place
        })
    }

    /// Each change to one cell that is known to make the board solvable.
    fn suspects(&mut self) -> &[Suspect] {
        let board = &self.board;
        self.suspects.get_or_insert_with(|| {
            let mut found = suspects(board);
            found.dedup_by_key(|suspect| suspect.cell);
            if order_matters(board.rules()) {
                let budget = BUDGET / found.len().max(1) as u64;
                found.retain(|suspect| {
                    let mut mended = board.clone();
                    mended.set(suspect.cell, suspect.state);
                    decide(&mended, budget).solution().is_some()
                });
            }
            found
        })
    }
}

/// There are none where order matters, since their presses may not be allowed.
pub(super) fn quiet_patterns(rules: &Rules) -> Vec<Presses> {
    if order_matters(rules) {
        return Vec::new();
    }
    rules.quiet_patterns()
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
        /// How often to press each switch.
        counts: Vec<u32>,
        /// Counted from 1, shortest first.
        number: usize,
        /// The fewest presses found, and whether they are proven to be the fewest possible.
        fewest: u32,
        proven: bool,
        /// How many solutions there are, as primes with their exponents.
        solutions: Vec<(u8, u32)>,
        quiet_patterns: usize,
    },
    /// A solution whose order matters.
    Sequence {
        order: Vec<usize>,
        proven: bool,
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
    /// Some presses would clear it, but in no order that is allowed.
    NoOrder {
        proof: OrderProof,
    },
    /// No allowed order was found, nor proof that there is none.
    Undecided,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum OrderProof {
    Parity,
    Search,
}

fn unsolvable(board: &Board, witness: &Witness, suspects: &[Suspect]) -> AnswerView {
    let rules = board.rules();
    let sum = |board: &Board| {
        let term = |cell| u32::from(witness.weight(cell) * board.state(cell));
        rules.cells().map(term).sum()
    };
    let mut reached = rules.switches().flat_map(|switch| rules.reach_of(switch));
    AnswerView::Unsolvable {
        weights: each_place(rules, |cell| cell.map_or(0, |cell| witness.weight(cell))),
        sum: sum(board),
        goal_sum: sum(&Board::cleared(rules)),
        out_of_reach: reached.all(|&cell| witness.weight(cell) == 0),
        suspects: (suspects.iter())
            .map(|suspect| (suspect.cell.index(), suspect.state))
            .collect(),
    }
}

impl Solver {
    pub(super) fn solved(&mut self) -> &mut Solved {
        let board = &self.sheet.board;
        self.solved.take_if(|solved| solved.board != *board);
        self.solved.get_or_insert_with(|| Solved {
            board: board.clone(),
            verdict: decide(board, BUDGET),
            suspects: None,
            list: Vec::new(),
        })
    }

    /// Goes on with the way on show, or with a shorter one. An equal one would only shuffle the list.
    pub(super) fn shorten_way(&mut self) {
        let (rules, left) = (self.rules().clone(), self.sheet.left().map(<[_]>::len));
        if let Some(best) = self.solved().verdict.solution()
            && left.is_none_or(|left| best.order().len() < left)
        {
            self.sheet.way = Some(Way::new(&rules, best.order()));
        }
    }

    /// The presses of the solution on show, in turn, if one is known.
    pub(super) fn way(&mut self) -> Option<Vec<Switch>> {
        if self.sheet.left().is_none() {
            self.shorten_way();
        }
        self.sheet.left().map(<[_]>::to_vec)
    }

    pub(super) fn answer_view(&mut self) -> AnswerView {
        let rules = self.rules().clone();
        let quiet = quiet_patterns(&rules);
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
        if order_matters(&rules) {
            self.shorten_way();
        }
        let Some(way) = self.way() else {
            return self.no_way_view();
        };
        let solved = self.solved();
        let best = solved.verdict.solution();
        let proven = best.is_some_and(|best| best.is_shortest());
        let best = best.map_or(&way[..], |best| best.order());
        if order_matters(&rules) {
            let order = indices(&way);
            return AnswerView::Sequence { order, proven };
        }
        let fewest = best.len().min(way.len()) as u32;
        let place = if way == best {
            0
        } else {
            solved.place_of(&way)
        };
        AnswerView::Solution {
            counts: tally(&rules, &way),
            number: place + 1,
            fewest,
            proven,
            solutions: rules.solution_count().powers().collect(),
            quiet_patterns: quiet.len(),
        }
    }

    fn no_way_view(&mut self) -> AnswerView {
        let solved = self.solved();
        let proof = match solved.verdict.clone() {
            Verdict::Unsolvable(Proof::Witness(witness)) => {
                return unsolvable(&solved.board.clone(), &witness, solved.suspects());
            }
            Verdict::Unsolvable(Proof::Parity) => OrderProof::Parity,
            Verdict::Unsolvable(Proof::Search) => OrderProof::Search,
            _ => return AnswerView::Undecided,
        };
        AnswerView::NoOrder { proof }
    }

    pub(super) fn show_quiet(&mut self, on: bool) -> Outcome {
        if on && quiet_patterns(self.rules()).is_empty() {
            return Err(SolverRefusal::NoQuietPatterns);
        }
        self.quiet = on.then_some(0);
        Ok(SolverEvent::Browsed)
    }

    /// Moves through the quiet patterns or the solutions, whichever are on show.
    pub(super) fn browse(&mut self, step: isize) -> Outcome {
        if let Some(place) = self.quiet {
            self.quiet = Some(moved(place, step, quiet_patterns(self.rules()).len())?);
        } else {
            let rules = self.rules().clone();
            let has_others = !self.sheet.board.is_cleared() && !order_matters(&rules);
            let way = self.way().filter(|_| has_others);
            let way = way.ok_or(SolverRefusal::NotHere)?;
            let solved = self.solved();
            let place = moved(solved.place_of(&way), step, solved.list.len())?;
            self.sheet.way = Some(Way::new(&rules, &solved.list[place]));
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
        let mut suspects = self.solved().suspects().iter();
        let suspect = suspects.find(|one| one.cell.index() == index);
        // Where order matters, a cell that is not marked may still mend the board.
        let suspect = suspect.ok_or(if order_matters(board.rules()) {
            SolverRefusal::NotMarked
        } else {
            SolverRefusal::NotASuspect
        })?;
        board.set(suspect.cell, suspect.state);
        self.edit(board);
        Ok(SolverEvent::Corrected { cell: index })
    }
}
