//! Published nullities and pars, and press counts worked out independently.

use lights_out_giant::{Board, Effort, nullity};
use serde_json::Value;

use crate::grid;

fn known(name: &str) -> Value {
    let all: Value = serde_json::from_str(include_str!("../data/known-answers.json")).unwrap();
    all[name].clone()
}

fn by_side(name: &str, terms: usize) -> impl Iterator<Item = (usize, u64)> {
    let values: Vec<u64> = serde_json::from_value(known(name)["values"].clone()).unwrap();
    assert_eq!(values.len(), terms);
    (1..).zip(values)
}

#[test]
fn nullities_are_the_published_ones() {
    for (side, expected) in by_side("nullity_from_size_1", 40) {
        assert_eq!(nullity(side, side).unwrap() as u64, expected, "{side}");
        assert_eq!(grid::all_on(side, side).nullity as u64, expected, "{side}");
    }
    assert_eq!(nullity(99_999, 99_999).unwrap(), 128);
}

#[test]
fn all_on_pars_are_the_published_ones() {
    for (side, par) in by_side("all_on_par_from_size_1", 54) {
        let board = Board::all_on(side, side).unwrap();
        let solution = grid::solved(&board, Effort::Exact);
        assert_eq!(
            (solution.pattern.count(), solution.minimal),
            (par, true),
            "{side}"
        );
        assert_eq!(
            grid::replay(&grid::cells(&solution.pattern)),
            grid::lights(&board)
        );
    }
}

#[test]
fn the_default_effort_proves_the_published_pars() {
    for (side, par) in by_side("all_on_par_from_size_1", 54) {
        let solution = grid::all_on(side, side);
        assert_eq!(
            (solution.pattern.count(), solution.minimal),
            (par, true),
            "{side}"
        );
    }
}

#[test]
fn the_default_effort_matches_the_best_known_and_claims_only_what_it_proves() {
    for (side, most) in known("all_on_at_most").as_object().unwrap() {
        let side = side.parse().unwrap();
        let all_on = Board::all_on(side, side).unwrap();
        let lights = grid::lights(&all_on);
        for board in [all_on, grid::board(&lights)] {
            let solution = grid::solved(&board, Effort::Default);
            assert!(Some(solution.pattern.count()) <= most.as_u64(), "{side}");
            assert_eq!(grid::replay(&grid::cells(&solution.pattern)), lights);
            assert_eq!(solution.minimal, ![64, 79].contains(&side), "{side}");
        }
    }
}

#[test]
fn the_shortest_solution_need_not_be_symmetric() {
    // The best with any symmetry takes 1,637.
    let solution = grid::solved(&Board::all_on(61, 61).unwrap(), Effort::Exact);
    assert_eq!((solution.pattern.count(), solution.minimal), (1_629, true));
}

#[test]
fn large_all_on_boards_take_the_known_presses() {
    for (side, presses) in known("all_on_presses").as_object().unwrap() {
        let side = side.parse().unwrap();
        let solution = grid::all_on(side, side);
        assert_eq!(Some(solution.pattern.count()), presses.as_u64(), "{side}");
        assert!(solution.minimal);
    }
}
