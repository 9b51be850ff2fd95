//! Solving where the order of presses matters.

use std::collections::{HashSet, VecDeque};

use crate::{Answer, Board, Proof, Solution, Verdict, solve_within};

/// A breadth-first search, for boards that some presses would clear.
pub(crate) fn decide(board: &Board, budget: u64) -> Verdict {
    if let Answer::Unsolvable(witness) = solve_within(board, 1) {
        return Verdict::Unsolvable(Proof::Witness(witness));
    }
    let rules = board.rules();
    let mut seen = HashSet::from([(board.excess().digits(rules.area()), board.wanted())]);
    let mut waiting = VecDeque::from([(board.clone(), Vec::new())]);
    while let Some((board, order)) = waiting.pop_front() {
        if board.is_cleared() {
            return Verdict::Solved(Solution::new(rules, order, true));
        }
        if seen.len() as u64 > budget.min(1 << 18) {
            return Verdict::Undecided;
        }
        for switch in rules.switches().filter(|&switch| board.allows(switch)) {
            let mut next = board.clone();
            next.press_switch(switch);
            if seen.insert((next.excess().digits(rules.area()), next.wanted())) {
                waiting.push_back((next, [&order[..], &[switch]].concat()));
            }
        }
    }
    Verdict::Unsolvable(Proof::Search)
}
