//! The first row alone, held against the whole solve.

use lights_out_giant::{Board, Effort, first_row, unwatched};

use crate::grid;

fn assert_agrees(board: &Board, effort: Effort) {
    let whole = grid::solved(board, effort);
    let found = first_row(board, effort, unwatched).unwrap().unwrap();
    assert_eq!(
        (&found.row, found.nullity, found.minimal),
        (whole.pattern.first_row(), whole.nullity, whole.minimal),
        "{board:?}"
    );
}

#[test]
fn it_is_the_first_row_of_the_whole_solve() {
    let squares = [1, 5, 30, 39, 79, 400, 4_004, 20_479, 40_000].map(|side| (side, side));
    for (rows, columns) in squares.into_iter().chain([(3, 70_000), (70_000, 9_000)]) {
        for effort in [Effort::Quick, Effort::Default] {
            assert_agrees(&Board::all_on(rows, columns).unwrap(), effort);
        }
    }
    for (rows, columns) in [(19, 19), (79, 79), (100, 300)] {
        let lights = grid::replay(&grid::random(rows, columns, 3));
        assert_agrees(&grid::board(&lights), Effort::Default);
    }
}

#[test]
fn an_unsolvable_board_has_none() {
    let corner = Board::from_fn(59, 59, |row, column| row + column == 0).unwrap();
    assert!(
        first_row(&corner, Effort::Default, unwatched)
            .unwrap()
            .is_none()
    );
}
