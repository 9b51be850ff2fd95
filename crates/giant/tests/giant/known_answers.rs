//! Published nullities and pars, and press counts worked out independently.

use lights_out_giant::{Board, Effort, nullity};
use serde_json::Value;

use crate::grid;

fn known(name: &str) -> Value {
    let all: Value = serde_json::from_str(include_str!("../data/known-answers.json")).unwrap();
    all[name].clone()
}

fn by_side(name: &str) -> impl Iterator<Item = (usize, u64)> {
    let values: Vec<u64> = serde_json::from_value(known(name)["values"].clone()).unwrap();
    assert_eq!(values.len(), 40);
    (1..).zip(values)
}

#[test]
fn nullities_are_the_published_ones() {
    for (side, expected) in by_side("nullity_from_size_1") {
        assert_eq!(nullity(side, side).unwrap() as u64, expected, "{side}");
        assert_eq!(grid::all_on(side, side).nullity as u64, expected, "{side}");
    }
    assert_eq!(nullity(99_999, 99_999).unwrap(), 128);
}

#[test]
fn all_on_pars_are_the_published_ones() {
    for (side, par) in by_side("all_on_par_from_size_1") {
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
fn the_default_effort_claims_the_par_only_up_to_its_nullity() {
    for (side, par) in by_side("all_on_par_from_size_1") {
        let solution = grid::all_on(side, side);
        assert_eq!(solution.minimal, solution.nullity <= 24, "{side}");
        assert!(
            solution.pattern.count() == par || !solution.minimal,
            "{side}"
        );
    }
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
