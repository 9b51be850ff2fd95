//! The solver for any rules.

use crate::{Allow, Answer, Board, Presses, Proof, Solution, Verdict, order, solve_within};

/// Solves a board under any rules, with work in proportion to `budget` at most. The same board and
/// budget always get the same verdict.
///
/// Where any order is allowed this is [`solve_within`], and never [`Verdict::Undecided`].
///
/// ```
/// use lights_out_engine::{Allow, Board, DEFAULT_BUDGET, Design, Setup, decide};
///
/// let rules = Design::new(Setup::classic(3, 3)).allow(Allow::Lit).build()?;
/// let board = Board::from_rows(&rules, &["100", "000", "000"])?;
/// let verdict = decide(&board, DEFAULT_BUDGET);
/// assert_eq!(verdict.solution().map(|solution| solution.total()), Some(9));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn decide(board: &Board, budget: u64) -> Verdict {
    if board.rules().allow() != Allow::Any {
        return order::decide(board, budget);
    }
    let solved = |presses: Presses, is_shortest| {
        let each = |switch| std::iter::repeat_n(switch, presses.times(switch).into());
        let order = presses.switches().flat_map(each).collect();
        Verdict::Solved(Solution::new(board.rules(), order, is_shortest))
    };
    match solve_within(board, budget) {
        Answer::Shortest(presses) => solved(presses, true),
        Answer::BestKnown(presses) => solved(presses, false),
        Answer::Unsolvable(witness) => Verdict::Unsolvable(Proof::Witness(witness)),
    }
}
