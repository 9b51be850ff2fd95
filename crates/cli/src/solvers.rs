//! Solving a puzzle with whichever solver suits it.

use lights_out_engine::{
    self as engine, Allow, Board, DEFAULT_BUDGET, Design, Goal, Proof, Setup, Solution,
};
use lights_out_giant::{self as giant, Effort, Limit, Outcome};

use crate::answer::{Answer, Cells, OrderProof, Pressing, Verdict};
use crate::failure::Failure;
use crate::progress::Bar;
use crate::puzzle::Puzzle;
use crate::size::Size;

/// The limit of an exact search that has to try solutions one by one, as a power of 2.
const EXACT_STEPS: u32 = 36;
/// The budget of an exact search for an order.
const EXACT_ORDER_BUDGET: u64 = 16 * DEFAULT_BUDGET;

impl Answer {
    pub(crate) fn find(puzzle: &Puzzle, exact: bool) -> Result<Self, Failure> {
        match puzzle {
            Puzzle::Giant(board) if exact => Self::of_giant(board, Effort::Exact),
            Puzzle::Giant(board) => Self::of_giant(board, Effort::Default),
            Puzzle::General(board) => {
                let verdict = engine::decide(board, DEFAULT_BUDGET);
                if is_settled(&verdict) {
                    Self::of_general(board, &verdict)
                } else if exact {
                    Self::proven(board)
                } else if has_classic_presses(board) {
                    Self::of_general(board, &verdict)?.or_shorter_giant(board)
                } else {
                    Self::of_general(board, &verdict)
                }
            }
        }
    }

    /// The long search, for a board that the usual one left open.
    fn proven(board: &Board) -> Result<Self, Failure> {
        let rules = board.rules();
        if rules.is_classic() {
            return Self::of_giant(&cells_to_change(board, false)?, Effort::Exact);
        }
        if rules.allow() != Allow::Any {
            return Self::proven_order(board);
        }
        let count = rules.solution_count();
        let limit = match rules.states() {
            2 => Limit::ExactNullity.value() as u32,
            _ => EXACT_STEPS,
        };
        if count.to_u64().is_none_or(|count| count > 1 << limit) {
            let message = format!(
                "The board has {count} solutions, past the limit of 2^{limit} for an exact \
                 search. Leave out --exact for the best known."
            );
            return Err(Failure::new("too-large", message));
        }
        let _spinner = Bar::spinner(format!("Searching {count} solutions"));
        Self::of_general(board, &engine::decide(board, 1 << limit))
    }

    fn proven_order(board: &Board) -> Result<Self, Failure> {
        let _spinner = Bar::spinner("Searching the allowed orders".into());
        let verdict = engine::decide(board, EXACT_ORDER_BUDGET);
        if is_settled(&verdict) {
            return Self::of_general(board, &verdict);
        }
        Err(match verdict.solution() {
            None => undecided(),
            Some(_) => {
                let message = "The board has too many allowed orders for an exact search. \
                               Leave out --exact for the best known.";
                Failure::new("too-large", message)
            }
        })
    }

    /// The giant solver knows more of these boards: their symmetries, and quicker proofs.
    fn or_shorter_giant(mut self, board: &Board) -> Result<Self, Failure> {
        let inversions: &[bool] = match board.rules().setup().goal {
            Goal::Same => &[false, true],
            _ => &[false],
        };
        let mut all_proven = true;
        for &inverted in inversions {
            let giant = Self::of_giant(&cells_to_change(board, inverted)?, Effort::Default)?;
            if let Verdict::Solved { presses, minimal } = giant.verdict {
                all_proven &= minimal;
                if matches!(self.verdict, Verdict::Solved { presses: own, .. } if presses < own) {
                    self = giant;
                }
            }
        }
        if let Verdict::Solved { minimal, .. } = &mut self.verdict {
            *minimal = all_proven;
        }
        Ok(self)
    }

    fn of_general(board: &Board, found: &engine::Verdict) -> Result<Self, Failure> {
        let no_order = |proof| (Verdict::NoOrder(proof), Vec::new());
        let (verdict, rows) = match found {
            engine::Verdict::Solved(solution) => {
                let (presses, minimal) = (solution.total().into(), solution.is_shortest());
                (Verdict::Solved { presses, minimal }, solution.rows())
            }
            engine::Verdict::Unsolvable(Proof::Witness(it)) => (Verdict::Unsolvable, it.rows()),
            engine::Verdict::Unsolvable(Proof::Parity) => no_order(OrderProof::Parity),
            engine::Verdict::Unsolvable(_) => no_order(OrderProof::Search),
            _ => return Err(undecided().advising("--exact searches further.")),
        };
        let rules = board.rules();
        Ok(Self {
            size: Size::of(rules.setup()),
            nullity: rules.nullity(),
            verdict,
            cells: Cells::Rows(rows),
            pressing: (found.solution()).map_or(Pressing::Nothing, |it| Pressing::of(rules, it)),
        })
    }

    fn of_giant(board: &giant::Board, effort: Effort) -> Result<Self, Failure> {
        let (verdict, nullity, pattern) = match giant::solve(board, effort, Bar::new().watch())? {
            Outcome::Solved(solution) => {
                let (presses, minimal) = (solution.pattern.count(), solution.minimal);
                let verdict = Verdict::Solved { presses, minimal };
                (verdict, solution.nullity, solution.pattern)
            }
            Outcome::Unsolvable(witness) => (Verdict::Unsolvable, witness.nullity, witness.pattern),
        };
        Ok(Self {
            size: Size::new(board.rows(), board.columns()),
            nullity: Some(nullity),
            verdict,
            cells: Cells::Streamed(pattern),
            pressing: Pressing::Nothing,
        })
    }
}

/// Whether a longer search could add nothing.
fn is_settled(verdict: &engine::Verdict) -> bool {
    matches!(verdict, engine::Verdict::Unsolvable(_))
        || verdict.solution().is_some_and(Solution::is_shortest)
}

fn undecided() -> Failure {
    let message = "No allowed order was found within the limit of the search, \
                   nor proof that there is none.";
    Failure::new("undecided", message)
}

/// Whether the rules are the classic ones, whatever their goal.
fn has_classic_presses(board: &Board) -> bool {
    let (rules, mut design) = (board.rules(), board.rules().design().clone());
    design.setup.goal = Goal::Off;
    design == Design::new(Setup::classic(rules.rows(), rules.columns()))
}

/// The board that the same presses clear: lit where this one differs from its goal, or from the
/// `inverted` goal.
fn cells_to_change(board: &Board, inverted: bool) -> Result<giant::Board, giant::Error> {
    let (rules, goal) = (board.rules(), Board::cleared(board.rules()));
    giant::Board::from_fn(rules.rows(), rules.columns(), |row, column| {
        let cell = rules.cell_at(row, column);
        cell.is_some_and(|cell| (board.state(cell) != goal.state(cell)) != inverted)
    })
}
