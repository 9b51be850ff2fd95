//! One row of cells, packed 64 to a word.

use std::fmt;

/// A row of cells, each set or clear.
#[derive(Clone, PartialEq, Eq)]
pub struct Row {
    columns: usize,
    /// The words between two zero words, so that every word has both neighbours.
    padded: Vec<u64>,
}

impl Row {
    pub(crate) fn clear(columns: usize) -> Self {
        let padded = vec![0; columns.div_ceil(64) + 2];
        Self { columns, padded }
    }

    pub(crate) fn full(columns: usize) -> Self {
        Self::from_words(columns, std::iter::repeat(u64::MAX))
    }

    /// Missing words are zero, and bits past the last column are dropped.
    pub(crate) fn from_words(columns: usize, words: impl IntoIterator<Item = u64>) -> Self {
        let mut row = Self::clear(columns);
        for (place, word) in row.words_mut().iter_mut().zip(words) {
            *place = word;
        }
        row.trim();
        row
    }

    /// The columns are asked in order.
    pub(crate) fn from_fn(columns: usize, mut is_set: impl FnMut(usize) -> bool) -> Self {
        let mut row = Self::clear(columns);
        for column in 0..columns {
            row.words_mut()[column / 64] |= u64::from(is_set(column)) << (column % 64);
        }
        row
    }

    /// The number of cells, which is never 0.
    #[expect(clippy::len_without_is_empty, reason = "no row is empty")]
    pub fn len(&self) -> usize {
        self.columns
    }

    /// Whether the cell is set. Cells past the end are clear.
    pub fn get(&self, column: usize) -> bool {
        let word = self.words().get(column / 64);
        word.is_some_and(|word| word >> (column % 64) & 1 == 1)
    }

    /// The cells from left to right.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = bool> + '_ {
        (0..self.columns).map(|column| self.get(column))
    }

    /// The packed cells: column `c` is bit `c % 64` of word `c / 64`, and spare bits are 0.
    pub fn words(&self) -> &[u64] {
        &self.padded[1..self.padded.len() - 1]
    }

    /// Whoever sets spare bits must [`trim`](Self::trim) them.
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        let end = self.padded.len() - 1;
        &mut self.padded[1..end]
    }

    pub(crate) fn padded(&self) -> &[u64] {
        &self.padded
    }

    /// Clears the bits past the last column.
    pub(crate) fn trim(&mut self) {
        let last = self.padded.len() - 2;
        self.padded[last] &= u64::MAX >> (self.columns.wrapping_neg() % 64);
    }

    pub(crate) fn is_clear(&self) -> bool {
        self.words().iter().all(|&word| word == 0)
    }

    /// The column of the last set cell, or 0 if there is none.
    pub(crate) fn last_set(&self) -> usize {
        let index = self.words().iter().rposition(|&word| word != 0);
        index.map_or(0, |index| 64 * index + self.words()[index].ilog2() as usize)
    }

    pub(crate) fn toggle(&mut self, other: &Self) {
        for (word, other) in self.words_mut().iter_mut().zip(other.words()) {
            *word ^= other;
        }
    }

    /// Whether an odd number of cells are set both here and in `words`.
    pub(crate) fn overlaps_oddly(&self, words: &[u64]) -> bool {
        let pairs = self.words().iter().zip(words);
        pairs.fold(0, |sum, (a, b)| sum ^ (a & b)).count_ones() % 2 == 1
    }
}

/// A `1` for each set cell and a `0` for each clear one.
impl fmt::Display for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: String = self
            .iter()
            .map(|set| char::from(b'0' + u8::from(set)))
            .collect();
        formatter.pad(&digits)
    }
}

impl fmt::Debug for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Row({self})")
    }
}
