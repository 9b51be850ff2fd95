//! Answers compared with those of the engine, which eliminates the full system.

use lights_out_engine::{self as engine, Answer, MAX_CELLS, Rules};
use lights_out_giant::{Effort, Outcome, nullity, solve, unwatched};
use proptest::{prelude::*, sample::select};

use crate::grid::{self, Grid};

fn engine_board(lights: &Grid) -> engine::Board {
    let rules = Rules::classic(lights.len(), lights[0].len()).unwrap();
    let digits = |row: &Vec<bool>| row.iter().map(|&lit| if lit { '1' } else { '0' }).collect();
    engine::Board::from_rows(&rules, &lights.iter().map(digits).collect::<Vec<String>>()).unwrap()
}

fn assert_agreement(board: &lights_out_giant::Board) {
    let lights = grid::lights(board);
    let general = engine_board(&lights);
    let expected_nullity = general.rules().nullity().unwrap();
    assert_eq!(
        nullity(board.rows(), board.columns()).unwrap(),
        expected_nullity
    );
    let outcome = solve(board, Effort::Default, unwatched).unwrap();
    match (outcome, engine::solve_within(&general, 1 << 20)) {
        (Outcome::Unsolvable(witness), Answer::Unsolvable(_)) => {
            assert_eq!(witness.nullity, expected_nullity);
            grid::assert_proves(&witness, &lights);
        }
        (Outcome::Solved(solution), answer @ (Answer::Shortest(_) | Answer::BestKnown(_))) => {
            let presses = grid::cells(&solution.pattern);
            let count = grid::count(&presses);
            assert!(grid::replay(&presses) == lights, "{board:?}");
            assert_eq!(
                (solution.pattern.count(), solution.nullity),
                (count, expected_nullity)
            );
            assert!(solution.minimal || expected_nullity > Effort::DEFAULT_NULLITY);
            let best = u64::from(answer.presses().unwrap().total());
            assert!(count <= best || !solution.minimal, "{board:?}");
            assert!(
                count >= best || matches!(answer, Answer::BestKnown(_)),
                "{board:?}"
            );
        }
        (outcome, answer) => panic!("{outcome:?} against {answer:?}"),
    }
}

/// A board that is lit at random, one that is lit by random presses and so solvable, and all-on.
fn assert_agreement_at(rows: usize, columns: usize, seed: u64) {
    let random = grid::random(rows, columns, seed);
    assert_agreement(&grid::board(&random));
    assert_agreement(&grid::board(&grid::replay(&random)));
    assert_agreement(&lights_out_giant::Board::all_on(rows, columns).unwrap());
}

/// The sizes that the engine can take whose width is near the end of a word or of a vector.
fn sizes_near_word_ends(singular: bool) -> Vec<(usize, usize)> {
    let widths = [64, 128, 256].into_iter().flat_map(|end| end - 3..=end + 3);
    widths
        .flat_map(|columns| (1..=MAX_CELLS / columns).map(move |rows| (rows, columns)))
        .filter(|&(rows, columns)| (nullity(rows, columns).unwrap() > 0) == singular)
        .collect()
}

#[test]
fn every_small_size_agrees() {
    for rows in 1..=12 {
        for columns in 1..=12 {
            assert_agreement_at(rows, columns, (rows * columns) as u64);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn random_rectangles_agree(rows in 1..=40_usize, columns in 1..=40_usize, seed: u64) {
        assert_agreement_at(rows, columns, seed);
    }

    #[test]
    fn regular_sizes_near_word_ends_agree((rows, columns) in select(sizes_near_word_ends(false)), seed: u64) {
        assert_agreement_at(rows, columns, seed);
    }

    #[test]
    fn singular_sizes_near_word_ends_agree((rows, columns) in select(sizes_near_word_ends(true)), seed: u64) {
        assert_agreement_at(rows, columns, seed);
    }

    #[test]
    fn tall_singular_sizes_agree((columns, rows) in select(sizes_near_word_ends(true)), seed: u64) {
        assert_agreement_at(rows, columns, seed);
    }
}
