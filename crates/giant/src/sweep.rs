//! Chasing a whole board to count its presses.

use crate::{
    Board, Error, Row,
    chase::Chase,
    progress::Meter,
    strips,
    vector::{self, Kernel, Times},
};

const ROWS_A_REPORT: usize = 1024;
/// Cutting strips takes a step for each column, which a board with a shorter side does not repay.
const SIDE_FOR_STRIPS: usize = 2048;

/// The number of presses that follow from `first_row`, and the cells that they leave lit in the
/// last row. The meter counts cells.
pub(crate) fn sweep(
    board: &Board,
    first_row: &Row,
    meter: &mut Meter,
) -> Result<(u64, Row), Error> {
    if board.is_all_on() && board.rows().min(board.columns()) >= SIDE_FOR_STRIPS {
        return strips::sweep(board.rows(), first_row, strips::MOST_WORDS, meter);
    }
    let mut chase = Chase::new(first_row.clone());
    let mut count = 0;
    while chase.row < board.rows() {
        let rows = ROWS_A_REPORT.min(board.rows() - chase.row);
        count += vector::run(Descent(&mut chase, board, rows));
        meter.advance(rows as u64 * board.columns() as u64)?;
    }
    Ok((count, chase.presses))
}

/// Moves a chase down some rows, and counts their presses.
struct Descent<'a>(&'a mut Chase, &'a Board, usize);

impl Kernel for Descent<'_> {
    type Output = u64;

    #[inline(always)]
    fn run(self, _: impl Times) -> u64 {
        let Self(chase, board, rows) = self;
        let mut count = 0;
        for _ in 0..rows {
            count += chase.step_inline::<true>(board);
        }
        count
    }
}
