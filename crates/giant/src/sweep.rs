//! Chasing a whole board to count its presses, in strips that threads share.
//!
//! A cell's influence spreads by one column a row. So a strip that is cut out with a margin on each
//! side can be chased alone for as many rows as the margin has cells, before the damage from the
//! cut reaches its own columns.

use std::ops::Range;

use rayon::prelude::*;

use crate::{
    Board, Error, Row,
    chase::Chase,
    progress::Meter,
    vector::{self, Kernel, Times},
};

/// Two rows of this many words fit a first-level cache.
const STRIP_WORDS: usize = 1024;
const MARGIN_WORDS: usize = 16;

/// The number of presses that follow from `first_row`, and the cells that they leave lit in the
/// last row. The meter counts cells.
pub(crate) fn sweep(
    board: &Board,
    first_row: &Row,
    meter: &mut Meter,
) -> Result<(u64, Row), Error> {
    sweep_in_strips(board, first_row, STRIP_WORDS, MARGIN_WORDS, meter)
}

fn sweep_in_strips(
    board: &Board,
    first_row: &Row,
    widest: usize,
    margin: usize,
    meter: &mut Meter,
) -> Result<(u64, Row), Error> {
    let words = first_row.words().len();
    let strips = words.div_ceil(widest);
    let mut chase = Chase::new(first_row.clone());
    let mut count = 0;
    while chase.row < board.rows() {
        let rows = (64 * margin).min(board.rows() - chase.row);
        let chase_strip = |index: usize| {
            let own = index * words / strips..(index + 1) * words / strips;
            let cut = own.start.saturating_sub(margin)..words.min(own.end + margin);
            let own = own.start - cut.start..own.end - cut.start;
            let chase = chase.cut(cut);
            let mut strip = Strip { chase, own };
            (vector::run(Descent(&mut strip, board, rows)), strip)
        };
        let chased: Vec<_> = match strips {
            1 => vec![chase_strip(0)],
            _ => (0..strips).into_par_iter().map(chase_strip).collect(),
        };
        for (presses, strip) in chased {
            count += presses;
            chase.paste(&strip.chase, strip.own);
        }
        meter.advance(rows as u64 * board.columns() as u64)?;
    }
    Ok((count, chase.presses))
}

struct Strip {
    chase: Chase,
    /// The words that are not margin.
    own: Range<usize>,
}

/// Moves a strip down some rows, and counts the presses in its own words.
struct Descent<'a>(&'a mut Strip, &'a Board, usize);

impl Kernel for Descent<'_> {
    type Output = u64;

    #[inline(always)]
    fn run(self, _: impl Times) -> u64 {
        let Self(Strip { chase, own }, board, rows) = self;
        let mut count = 0;
        for _ in 0..rows {
            count += chase.step_inline::<true>(board);
            let counted = chase.above.words();
            for margin in [&counted[..own.start], &counted[own.end..]] {
                for word in margin {
                    count -= u64::from(word.count_ones());
                }
            }
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn strips_agree_with_whole_rows(
            (rows, columns) in (1..200_usize, 1..600_usize),
            (widest, margin) in (1..5_usize, 1..3_usize),
            (all_on, seed) in any::<(bool, u64)>(),
        ) {
            let noise = |index: usize| seed.wrapping_mul(index as u64 + 1);
            let board = match all_on {
                true => Board::all_on(rows, columns)?,
                false => Board::from_fn(rows, columns, |row, column| noise(row * column) >> 63 == 1)?,
            };
            let first_row = Row::from_words(columns, (0..).map(noise));
            let (mut chase, mut count) = (Chase::new(first_row.clone()), 0);
            for _ in 0..rows {
                count += chase.presses.iter().map(u64::from).sum::<u64>();
                chase.step(&board);
            }
            let swept = sweep_in_strips(&board, &first_row, widest, margin, &mut Meter::silent())?;
            prop_assert_eq!(swept, (count, chase.presses));
        }
    }
}
