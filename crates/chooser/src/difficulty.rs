//! How hard it is for a person to reach par.
//!
//! The model is a player who goes by looks. At each step they pick one allowed press at random, in
//! proportion to its appeal. A board's difficulty is how unlikely it is that every pick stays on a
//! shortest way, in bits: one more bit means twice as many tries.

use std::collections::BTreeMap;

use lights_out_engine::{Board, Solution, Switch, solutions};

use crate::symmetry::Symmetry;

/// What a press's appeal is multiplied by for each cell that it puts right, that it brings nearer
/// to right, and that it spoils. So whole shapes stand out, and presses that overlap hide each other.
const MENDS: f64 = 2.0;
const NEARS: f64 = 1.5;
const SPOILS: f64 = 0.2;
/// For the only press left that reaches some wrong cell.
const IS_FORCED: f64 = 8.0;
/// For the mirror image of an earlier press, on a board that started symmetric.
const MIRRORS: f64 = 6.0;
/// For a press that completes a circle of states, and so undoes earlier ones.
const UNDOES: f64 = 0.1;

/// More shortest solutions than this would change little.
const MOST_WAYS: usize = 16;

/// How often each switch has been pressed, by index.
type Counts = Vec<u8>;

pub(crate) fn bits(start: &Board, solution: &Solution, symmetries: &[&Symmetry]) -> f64 {
    let rules = start.rules();
    let goal = Board::cleared(rules);
    let ways = ways(start, solution);
    let none = vec![0; rules.index_count()];
    let mut reached = BTreeMap::from([(none, (start.clone(), 1.0))]);
    for _ in 0..solution.total() {
        let mut next = BTreeMap::new();
        for (made, (board, chance)) in reached {
            let is_ahead = |way: &&Counts| way.iter().zip(&made).all(|(all, made)| made <= all);
            let ways: Vec<&Counts> = ways.iter().filter(is_ahead).collect();
            let appeals = appeals(&board, &goal, &made, symmetries);
            let all: f64 = appeals.iter().map(|(_, appeal)| appeal).sum();
            for (switch, appeal) in appeals {
                let at = switch.index();
                if ways.iter().any(|way| made[at] < way[at]) {
                    let mut made = made.clone();
                    made[at] += 1;
                    let (_, sum) = next.entry(made).or_insert_with(|| {
                        let mut board = board.clone();
                        board.press_switch(switch);
                        (board, 0.0)
                    });
                    *sum += chance * appeal / all;
                }
            }
        }
        reached = next;
    }
    let chance: f64 = reached.values().map(|(_, chance)| chance).sum();
    // Rounded, so that the last digit of a system's logarithm decides nothing.
    (-chance.log2() * 100.0).round() / 100.0
}

/// Where order forces a detour, only the solver's own is counted.
fn ways(board: &Board, solution: &Solution) -> Vec<Counts> {
    let rules = board.rules();
    let counts = |times: &dyn Fn(Switch) -> u8| {
        let at = |index| rules.switch(index).map_or(0, times);
        (0..rules.index_count()).map(at).collect()
    };
    let others = solutions(board, MOST_WAYS).into_iter();
    others
        .filter(|way| way.total() == solution.total())
        .map(|way| counts(&|switch| way.times(switch)))
        .chain([counts(&|switch| solution.times(switch) as u8)])
        .collect()
}

fn appeals(
    board: &Board,
    goal: &Board,
    made: &Counts,
    symmetries: &[&Symmetry],
) -> Vec<(Switch, f64)> {
    let rules = board.rules();
    let states = rules.states();
    let is_spent = |switch: &Switch| made[switch.index()] % states == states - 1;
    let mut reachers = vec![0; rules.index_count()];
    for switch in rules.switches().filter(|switch| !is_spent(switch)) {
        for cell in rules.reach_of(switch) {
            reachers[cell.index()] += 1;
        }
    }
    let appeal = |switch: Switch| {
        let (mut appeal, mut is_forced) = (1.0, false);
        for &cell in rules.reach_of(switch) {
            let to_go = (goal.state(cell) + states - board.state(cell)) % states;
            appeal *= [SPOILS, MENDS, NEARS][usize::from(to_go.min(2))];
            is_forced |= to_go > 0 && reachers[cell.index()] == 1;
        }
        let at = switch.index();
        let is_mirrored = |symmetry: &&Symmetry| made[symmetry.image(at)] > made[at];
        if is_spent(&switch) {
            appeal * UNDOES
        } else if is_forced {
            appeal * IS_FORCED
        } else if symmetries.iter().any(is_mirrored) {
            appeal * MIRRORS
        } else {
            appeal
        }
    };
    let allowed = rules.switches().filter(|&switch| board.allows(switch));
    allowed.map(|switch| (switch, appeal(switch))).collect()
}

#[test]
fn at_one_par_shapes_that_overlap_are_harder_than_shapes_that_lie_apart() {
    let of = |lights: &str| {
        let board: Board = lights.parse().unwrap();
        let verdict = lights_out_engine::decide(&board, lights_out_engine::DEFAULT_BUDGET);
        let solution = verdict.solution().unwrap();
        assert_eq!(solution.total(), 4);
        bits(&board, solution, &[])
    };
    let apart = of("11011/10001/00000/10001/11011");
    let overlapping = of("01100/11110/11110/01100/00000");
    let cancelling = of("00100/00100/11011/00100/00100");
    assert!(apart < overlapping && apart + 3.0 < cancelling);
}
