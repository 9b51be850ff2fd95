//! Boards and patterns cell by cell, pressed by the rules as they are written.

use lights_out_giant::{Board, Effort, Outcome, Pattern, Solution, Witness, solve, unwatched};

pub(crate) type Grid = Vec<Vec<bool>>;

pub(crate) fn random(rows: usize, columns: usize, mut seed: u64) -> Grid {
    let mut toss = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        seed >> 63 == 1
    };
    (0..rows)
        .map(|_| (0..columns).map(|_| toss()).collect())
        .collect()
}

pub(crate) fn board(lights: &Grid) -> Board {
    Board::from_fn(lights.len(), lights[0].len(), |row, column| {
        lights[row][column]
    })
    .unwrap()
}

pub(crate) fn lights(board: &Board) -> Grid {
    let row = |row| {
        (0..board.columns())
            .map(|column| board.is_lit(row, column))
            .collect()
    };
    (0..board.rows()).map(row).collect()
}

pub(crate) fn cells(pattern: &Pattern) -> Grid {
    let mut grid = Grid::new();
    let keep = |row: &lights_out_giant::Row| {
        grid.push(row.iter().collect());
        Ok(())
    };
    pattern.for_each_row(keep, unwatched).unwrap();
    grid
}

pub(crate) fn count(grid: &Grid) -> u64 {
    grid.iter().flatten().filter(|&&set| set).count() as u64
}

/// The cells that these presses light on a dark board, which are also the ones that they clear.
pub(crate) fn replay(presses: &Grid) -> Grid {
    let mut lights = presses.clone();
    for (row, line) in presses.iter().enumerate() {
        for column in (0..line.len()).filter(|&column| line[column]) {
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            for (row, column) in [
                (up, column),
                (row + 1, column),
                (row, left),
                (row, column + 1),
            ] {
                if let Some(cell) = lights.get_mut(row).and_then(|line| line.get_mut(column)) {
                    *cell ^= true;
                }
            }
        }
    }
    lights
}

pub(crate) fn solved(board: &Board, effort: Effort) -> Solution {
    match solve(board, effort, unwatched).unwrap() {
        Outcome::Solved(solution) => solution,
        Outcome::Unsolvable(_) => panic!("{board:?} was called unsolvable"),
    }
}

pub(crate) fn all_on(rows: usize, columns: usize) -> Solution {
    solved(&Board::all_on(rows, columns).unwrap(), Effort::Default)
}

/// Checks that the witness is a quiet pattern which covers an odd number of lit cells.
pub(crate) fn assert_proves(witness: &Witness, lights: &Grid) {
    let cells = cells(&witness.pattern);
    assert_eq!(witness.pattern.count(), count(&cells));
    assert_eq!(count(&replay(&cells)), 0);
    let pairs = cells.iter().flatten().zip(lights.iter().flatten());
    assert_eq!(pairs.filter(|&(&a, &b)| a && b).count() % 2, 1);
}
