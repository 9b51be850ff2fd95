//! The chase: each row of presses is what the two rows above leave lit.

use crate::{
    Board, Row,
    board::Lights,
    vector::{self, Kernel, Times},
};

/// A chase on its way down a board.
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
        vector::run(Step(self, board));
    }

    /// A step for use inside a [`Kernel`]. With `COUNT`, it returns the number of presses in the
    /// row that it leaves.
    #[inline(always)]
    pub(crate) fn step_inline<const COUNT: bool>(&mut self, board: &Board) -> u64 {
        let (above, presses) = (self.above.words_mut(), self.presses.padded());
        let count = match board.lights(self.row) {
            Lights::Dark => replace_above::<COUNT>(above, presses, |_| 0),
            Lights::AllOn => replace_above::<COUNT>(above, presses, |_| u64::MAX),
            Lights::Given(words) => {
                let words = &words[..above.len()];
                replace_above::<COUNT>(above, presses, |index| words[index])
            }
        };
        self.above.trim();
        std::mem::swap(&mut self.above, &mut self.presses);
        self.row += 1;
        count
    }
}

struct Step<'a>(&'a mut Chase, &'a Board);

impl Kernel for Step<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, _: impl Times) {
        self.0.step_inline::<false>(self.1);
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
