//! Chasing a large all-on board in vertical strips, which threads share.
//!
//! A strip of `w` words keeps its column `c` in bit `c / w` of word `c % w`. A cell's neighbours
//! are then the same bit of the words on either side, and a step needs no shifts.
//!
//! The lowest and highest bits are margins: copies of `w` columns of the strips on either side. A
//! cell's influence spreads by one column a row, so a strip can be chased alone for `w` rows before
//! the damage from the cut reaches its own columns.

use rayon::prelude::*;

use crate::{
    Error, Row,
    progress::Meter,
    vector::{self, Kernel, Times},
};

/// Three rows of this many words fit a first-level cache.
pub(crate) const MOST_WORDS: usize = 1024;
/// The bits that are not margin.
const OWN: u64 = u64::MAX << 2 >> 1;
const OWN_BITS: usize = OWN.count_ones() as usize;

/// The presses that follow from `first_row` on an all-on board of so many rows, and the cells that
/// they leave lit in the last. The meter counts cells.
pub(crate) fn sweep(
    mut rows: usize,
    first_row: &Row,
    most_words: usize,
    meter: &mut Meter,
) -> Result<(u64, Row), Error> {
    let columns = first_row.len();
    let starts = 0..columns.div_ceil(OWN_BITS * most_words);
    let words = columns.div_ceil(OWN_BITS * starts.len());
    let cut = |index| Strip::cut(first_row, index * OWN_BITS * words, words);
    let mut strips: Vec<_> = starts.map(cut).collect();
    let mut count = 0;
    while rows > 0 {
        let stretch = rows.min(words);
        let descend = |strip: &mut Strip| vector::run(Descent(strip, stretch));
        count += match &mut strips[..] {
            [only] => descend(only),
            strips => strips.par_iter_mut().map(descend).sum(),
        };
        for index in 1..strips.len() {
            let (left, right) = strips.split_at_mut(index);
            left[index - 1].swap_margins(&mut right[0]);
        }
        rows -= stretch;
        meter.advance(stretch as u64 * columns as u64)?;
    }
    let mut cells = strips.iter().flat_map(Strip::own_cells);
    Ok((count, Row::from_fn(columns, |_| cells.next() == Some(true))))
}

struct Strip {
    /// Both rows have a spare word at each end.
    above: Vec<u64>,
    presses: Vec<u64>,
    /// The cells that are on the board.
    inside: Vec<u64>,
}

impl Strip {
    /// The strip whose own columns begin at `start`.
    fn cut(first_row: &Row, start: usize, words: usize) -> Self {
        let (mut presses, mut inside) = (vec![0; words + 2], vec![0; words]);
        for bit in 0..64 {
            let Some(first) = (start + bit * words).checked_sub(words) else {
                continue;
            };
            for (word, column) in (0..words).zip(first..first_row.len()) {
                presses[word + 1] |= u64::from(first_row.get(column)) << bit;
                inside[word] |= 1 << bit;
            }
        }
        Self {
            above: vec![0; words + 2],
            presses,
            inside,
        }
    }

    fn own_cells(&self) -> impl Iterator<Item = bool> {
        let words = &self.presses[1..=self.inside.len()];
        (1..=OWN_BITS).flat_map(|bit| words.iter().map(move |word| word >> bit & 1 == 1))
    }

    /// Renews the two margins between this strip and the next.
    fn swap_margins(&mut self, next: &mut Self) {
        let above = self.above.iter_mut().zip(&mut next.above);
        for (left, right) in above.chain(self.presses.iter_mut().zip(&mut next.presses)) {
            *left = *left & !(1 << 63) | *right >> 1 << 63;
            *right = *right & !1 | *left << 1 >> 63;
        }
    }
}

/// Moves a strip down some rows, and counts the presses in its own columns.
struct Descent<'a>(&'a mut Strip, usize);

impl Kernel for Descent<'_> {
    type Output = u64;

    #[inline(always)]
    fn run(self, _: impl Times) -> u64 {
        let Self(strip, rows) = self;
        let words = strip.inside.len();
        let mut count = 0;
        for _ in 0..rows {
            strip.presses[0] = strip.presses[words] << 1;
            strip.presses[words + 1] = strip.presses[1] >> 1;
            count += replace_above(&mut strip.above[1..=words], &strip.presses, &strip.inside);
            std::mem::swap(&mut strip.above, &mut strip.presses);
        }
        count
    }
}

/// Turns the row above `presses` into the row below it, and counts the presses.
#[inline(always)]
fn replace_above(above: &mut [u64], presses: &[u64], inside: &[u64]) -> u64 {
    let length = above.len();
    let (left, middle, right, inside) = (
        &presses[..length],
        &presses[1..][..length],
        &presses[2..][..length],
        &inside[..length],
    );
    let mut count = 0;
    for index in 0..length {
        above[index] = !(above[index] ^ left[index] ^ middle[index] ^ right[index]) & inside[index];
        count += u64::from((middle[index] & OWN).count_ones());
    }
    count
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Board, chase::Chase};

    proptest! {
        #[test]
        fn strips_agree_with_whole_rows(
            (rows, columns) in (1..200_usize, 1..1200_usize),
            most_words in 1..20_usize,
            seed: u64,
        ) {
            let board = Board::all_on(rows, columns)?;
            let first_row = Row::from_words(columns, (1..).map(|index| seed.wrapping_mul(index)));
            let (mut chase, mut count) = (Chase::new(first_row.clone()), 0);
            for _ in 0..rows {
                count += chase.presses.iter().map(u64::from).sum::<u64>();
                chase.step(&board);
            }
            let swept = sweep(rows, &first_row, most_words, &mut Meter::silent())?;
            prop_assert_eq!(swept, (count, chase.presses));
        }
    }
}
