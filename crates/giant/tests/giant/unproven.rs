//! Boards too large for the general solver or for a proof, checked by replaying the answers.

use lights_out_giant::{Board, Effort, Outcome, nullity, solve, unwatched};

use crate::grid;

/// Singular sizes, some with as many quiet patterns as columns or as rows.
const SINGULAR: [(usize, usize); 8] = [
    (79, 79),
    (128, 128),
    (159, 159),
    (191, 127),
    (127, 191),
    (254, 256),
    (383, 257),
    (14, 4004),
];

#[test]
fn singular_boards_get_a_solution_or_a_witness() {
    for (rows, columns) in SINGULAR {
        let lights = grid::replay(&grid::random(rows, columns, 5));
        let board = grid::board(&lights);
        let [quick, good] = [Effort::Quick, Effort::Default].map(|effort| {
            let solution = grid::solved(&board, effort);
            assert!(grid::replay(&grid::cells(&solution.pattern)) == lights);
            assert_eq!(solution.nullity, nullity(rows, columns).unwrap());
            solution
        });
        assert!(!quick.minimal, "{board:?}");
        assert!(good.pattern.count() < quick.pattern.count(), "{board:?}");

        // On a singular size, some quiet pattern covers each corner.
        let mut spoilt = lights;
        spoilt[0][0] ^= true;
        match solve(&grid::board(&spoilt), Effort::Default, unwatched).unwrap() {
            Outcome::Unsolvable(witness) => grid::assert_proves(&witness, &spoilt),
            Outcome::Solved(_) => panic!("{board:?} was solved with a corner changed"),
        }
    }
}

#[test]
fn a_few_presses_are_found_again_among_countless_solutions() {
    for (side, column) in [(79, 0), (79, 40), (79, 78), (159, 100), (4004, 4003)] {
        let mut presses = vec![vec![false; side]; side];
        for (row, column) in [(0, column), (7, 9), (side / 2, 30), (side - 1, 2)] {
            presses[row][column] = true;
        }
        let solution = grid::solved(&grid::board(&grid::replay(&presses)), Effort::Default);
        assert_eq!(
            (solution.pattern.count(), solution.minimal),
            (4, false),
            "{side}"
        );
    }
}

#[test]
fn one_press_is_proven_among_countless_solutions() {
    for (side, row, column) in [(64, 0, 63), (79, 0, 78), (79, 40, 3), (159, 0, 100)] {
        let mut presses = vec![vec![false; side]; side];
        presses[row][column] = true;
        let solution = grid::solved(&grid::board(&grid::replay(&presses)), Effort::Default);
        assert_eq!((solution.pattern.count(), solution.minimal), (1, true));
    }
}

#[test]
fn a_search_of_the_top_rows_never_lengthens_the_whole() {
    let singular = (4_001..).filter(|&side| nullity(side, side).unwrap() > 0);
    for side in singular.take(12) {
        let board = Board::all_on(side, side).unwrap();
        let [quick, good] = [Effort::Quick, Effort::Default].map(|it| grid::solved(&board, it));
        assert!(good.pattern.count() <= quick.pattern.count(), "{side}");
    }
}

#[test]
fn a_quick_answer_is_proven_only_when_it_is_the_only_one_or_empty() {
    for side in 1..=40 {
        let solution = grid::solved(&Board::all_on(side, side).unwrap(), Effort::Quick);
        assert_eq!(solution.minimal, solution.nullity == 0, "{side}");
    }
    let dark = Board::from_fn(79, 79, |_, _| false).unwrap();
    assert!(grid::solved(&dark, Effort::Quick).minimal);
}

#[test]
fn a_board_of_several_strips_takes_as_many_presses_as_on_its_side() {
    let (wide, tall) = (grid::all_on(2_500, 140_002), grid::all_on(140_002, 2_500));
    assert_eq!((wide.nullity, tall.nullity), (0, 0));
    assert_eq!(wide.pattern.count(), tall.pattern.count());
}
