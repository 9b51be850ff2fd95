//! Solving and dealing where the order of presses matters.
//!
//! Three searches take turns, with more work in each round, since none suits every board:
//! [`deepening`] proves short orders, [`beam`] finds long ones, and [`meeting`] settles rules that
//! leave few positions.

mod beam;
mod bits;
mod burden;
mod clusters;
mod dealing;
mod deepening;
mod meeting;
mod moves;
mod parity;
mod trips;
mod work;

use bits::Place;
pub(crate) use dealing::{Ladder, scramble};
use deepening::Deepening;
use meeting::Meeting;
use moves::{Moves, Position};
use trips::Trips;
use work::{Spent, Work};

use crate::search::Effort;
use crate::{Board, DEFAULT_BUDGET, Proof, Solution, Verdict, Witness, solver};

/// The steps that each search has in the first round. Each later round has four times as many, and
/// the last a quarter of the budget at most, so that all of them together stay within it.
const FIRST_ROUND: u64 = 1 << 10;
/// The budget for finding any order at all, when the one that was given is smaller.
const LEAST_FOR_AN_ORDER: u64 = 1 << 20;
/// With more, a search that cannot finish would only take longer to say so.
const MOST_STEPS: u64 = 1 << 28;

pub(crate) fn decide(board: &Board, budget: u64) -> Verdict {
    let rules = board.rules();
    if board.is_cleared() {
        return Verdict::Solved(Solution::new(rules, Vec::new(), true));
    }
    let listing = budget.clamp(FIRST_ROUND, DEFAULT_BUDGET);
    let Some(found) = solver::find(board, trips::LISTED, listing, Effort::Full) else {
        return Verdict::Unsolvable(Proof::Witness(Witness::against(board)));
    };
    let moves = Moves::new(rules);
    let start = moves.read(board);
    // The search from the goal would end at once, which is a plainer reason than parity.
    if !moves.ends().any(|end| parity::has_last_press(&moves, end)) {
        return Verdict::Unsolvable(Proof::Search);
    }
    if parity::rules_out(&moves, start) {
        return Verdict::Unsolvable(Proof::Parity);
    }
    let trips = Trips::new(&moves, start, &found, listing);
    search(&moves, start, &trips, budget.min(MOST_STEPS))
}

fn search(moves: &Moves, start: Position, trips: &Trips, budget: u64) -> Verdict {
    let mut deepening = Deepening::new(moves, trips);
    let mut meeting = Meeting::new(moves, start);
    let mut best: Option<Vec<Place>> = None;
    let length =
        |best: &Option<Vec<Place>>| best.as_ref().map_or(u32::MAX, |order| order.len() as u32);
    let solved = |order: Vec<Place>, is_shortest| {
        let order = order.into_iter().map(|place| moves.cell(place).into());
        Verdict::Solved(Solution::new(&moves.rules, order.collect(), is_shortest))
    };
    let mut steps = FIRST_ROUND;
    while 4 * steps <= budget || best.is_none() && 4 * steps <= LEAST_FOR_AN_ORDER {
        if let Ok(Some(order)) = deepening.run(length(&best), &mut Work(steps)) {
            best = Some(moves.until_cleared(start, order));
        }
        let floor = deepening.floor().max(meeting.floor);
        if length(&best) > floor
            && let Some(order) = beam::shorten(moves, trips, length(&best), steps)
        {
            best = Some(moves.until_cleared(start, order));
        }
        if length(&best) <= floor {
            break;
        }
        match meeting.run(&mut Work(steps / 2)) {
            Ok(Some(order)) => return solved(order, true),
            Ok(None) => return Verdict::Unsolvable(Proof::Search),
            Err(Spent) => steps *= 4,
        }
    }
    let is_shortest = length(&best) <= deepening.floor().max(meeting.floor);
    best.map_or(Verdict::Undecided, |order| solved(order, is_shortest))
}
