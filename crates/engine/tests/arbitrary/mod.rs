//! Random rules and boards for property tests.

pub(crate) mod designs;

use lights_out_engine::{Board, Goal, Pattern, Rules, Setup};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const PATTERNS: [Pattern; 5] = [
    Pattern::Plus,
    Pattern::Diagonal,
    Pattern::Knight,
    Pattern::Square,
    Pattern::Lines,
];

/// The same cases on every run, unless `PROPTEST_RNG_SEED` asks for others.
pub(crate) fn config(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig::with_cases(cases);
    config.failure_persistence = None;
    if matches!(config.rng_seed, RngSeed::Random) {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

/// Any board whose number of cells is within `most_cells(states)`. Half are made by presses, since
/// random lights are seldom solvable under the rules that are hardest to get right.
pub(crate) fn board(most_cells: fn(u8) -> usize) -> impl Strategy<Value = Board> {
    let shape = (2..=6u8).prop_flat_map(move |states| {
        let side = most_cells(states).isqrt() + 3;
        (Just(states), 1..=side, 1..=side)
    });
    shape
        .prop_flat_map(move |(states, rows, columns)| {
            let rules = rules(states, rows, columns, most_cells(states));
            (rules, vec(0..states, rows * columns), any::<bool>())
        })
        .prop_map(|(rules, digits, by_presses)| {
            let mut board = Board::cleared(&rules);
            for cell in rules.cells() {
                if by_presses {
                    (0..digits[cell.index()]).for_each(|_| board.press(cell));
                } else {
                    board.set(cell, digits[cell.index()]);
                }
            }
            board
        })
}

fn rules(states: u8, rows: usize, columns: usize, most: usize) -> impl Strategy<Value = Rules> {
    let area = rows * columns;
    let order = Just((0..area).collect::<Vec<_>>()).prop_shuffle();
    let holes = (order, select(&[0, 0, 1, 2])).prop_map(move |(order, extra)| {
        order[..(area.saturating_sub(most) + extra).min(area - 1)].to_vec()
    });
    let links = proptest::option::weighted(0.35, vec(vec(0..area, 0..6), area));
    let options = (select(&PATTERNS), any::<bool>(), any::<bool>());
    let goal = (0..4, vec(0..states, area));
    (holes, links, options, goal).prop_map(move |(holes, links, options, (goal, digits))| {
        let cells: Vec<usize> = (0..area).filter(|index| !holes.contains(index)).collect();
        let between_cells = |(from, reach): (usize, Vec<usize>)| {
            let reach = reach.into_iter().filter(|_| !holes.contains(&from));
            reach.map(|to| cells[to % cells.len()]).collect()
        };
        let symbol = |index: usize| match holes.contains(&index) {
            true => '.',
            false => char::from(b'0' + digits[index]),
        };
        let row = |row| (0..columns).map(|at| symbol(row * columns + at)).collect();
        let (pattern, wrap, include_self) = options;
        let setup = Setup {
            rows,
            columns,
            states,
            pattern,
            wrap,
            include_self,
            links: links.map(|links| links.into_iter().enumerate().map(between_cells).collect()),
            goal: match goal {
                0 => Goal::Off,
                1 => Goal::On,
                2 => Goal::Same,
                _ => Goal::Exactly((0..rows).map(row).collect()),
            },
            holes,
        };
        Rules::new(setup).unwrap()
    })
}
