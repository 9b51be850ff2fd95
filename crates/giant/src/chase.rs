//! The chase: each row of presses is what the two rows above leave lit.

use crate::{
    Board, Row,
    board::Lights,
    vector::{self, Kernel},
};

/// A chase on its way down a board.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Chase {
    /// The index of `presses`.
    pub(crate) row: usize,
    pub(crate) above: Row,
    /// Below the last row, these are the cells that the last row has left lit.
    pub(crate) presses: Row,
}

impl Chase {
    pub(crate) fn new(first_row: Row) -> Self {
        Self {
            row: 0,
            above: Row::clear(first_row.len()),
            presses: first_row,
        }
    }

    /// Moves down a row.
    pub(crate) fn step(&mut self, board: &Board) {
        vector::run(Step::<false>(self, board));
    }

    /// Moves down a row, and returns the number of presses in the row that it leaves.
    pub(crate) fn step_and_count(&mut self, board: &Board) -> u64 {
        vector::run(Step::<true>(self, board))
    }
}

struct Step<'a, const COUNT: bool>(&'a mut Chase, &'a Board);

impl<const COUNT: bool> Kernel for Step<'_, COUNT> {
    type Output = u64;

    #[inline(always)]
    fn run(self) -> u64 {
        let Self(chase, board) = self;
        let (above, presses) = (chase.above.words_mut(), chase.presses.padded());
        let count = match board.lights(chase.row) {
            Lights::Dark => replace_above::<COUNT>(above, presses, |_| 0),
            Lights::AllOn => replace_above::<COUNT>(above, presses, |_| u64::MAX),
            Lights::Given(words) => {
                let words = &words[..above.len()];
                replace_above::<COUNT>(above, presses, |index| words[index])
            }
        };
        chase.above.trim();
        std::mem::swap(&mut chase.above, &mut chase.presses);
        chase.row += 1;
        count
    }
}

/// Turns the row above the padded row `presses` into the row below it.
#[inline(always)]
fn replace_above<const COUNT: bool>(
    above: &mut [u64],
    presses: &[u64],
    lights: impl Fn(usize) -> u64,
) -> u64 {
    let length = above.len();
    let (left, middle, right) = (
        &presses[..length],
        &presses[1..][..length],
        &presses[2..][..length],
    );
    let mut count = 0;
    for index in 0..length {
        let word = middle[index];
        let sides = (word << 1 | left[index] >> 63) ^ (word >> 1 | right[index] << 63);
        above[index] ^= word ^ sides ^ lights(index);
        if COUNT {
            count += u64::from(word.count_ones());
        }
    }
    count
}
