//! A rectangle of lights under the classic rules.

use std::{fmt, sync::Arc};

use crate::{Error, Limit};

/// A board whose size is within the limits. Clones share their cells.
#[derive(Clone)]
pub struct Board {
    rows: usize,
    columns: usize,
    lights: Lights<Arc<Vec<u64>>>,
}

/// The lights of a board or of a row.
#[derive(Clone, Copy)]
pub(crate) enum Lights<Words> {
    Dark,
    AllOn,
    /// Packed like [`Row::words`](crate::Row::words), each row starting a new word.
    Given(Words),
}

impl Board {
    /// The board with every cell lit. It takes no memory.
    pub fn all_on(rows: usize, columns: usize) -> Result<Self, Error> {
        Limit::Side.check_sides(rows, columns)?;
        Ok(Self::new(rows, columns, Lights::AllOn))
    }

    /// The board where `lit(row, column)` holds, asked in reading order.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut lit: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self, Error> {
        Limit::GivenSide.check_sides(rows, columns)?;
        let mut words = vec![0; rows * columns.div_ceil(64)];
        for (row, words) in words.chunks_mut(columns.div_ceil(64)).enumerate() {
            for column in 0..columns {
                words[column / 64] |= u64::from(lit(row, column)) << (column % 64);
            }
        }
        Ok(Self::from_words(columns, words))
    }

    /// `words` holds whole rows, whose spare bits are 0.
    pub(crate) fn from_words(columns: usize, words: Vec<u64>) -> Self {
        let rows = words.len() / columns.div_ceil(64);
        Self::new(rows, columns, Lights::Given(Arc::new(words)))
    }

    fn new(rows: usize, columns: usize, lights: Lights<Arc<Vec<u64>>>) -> Self {
        Self {
            rows,
            columns,
            lights,
        }
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Whether the cell is lit. Cells off the board are dark.
    pub fn is_lit(&self, row: usize, column: usize) -> bool {
        row < self.rows
            && column < self.columns
            && match self.lights(row) {
                Lights::Dark => false,
                Lights::AllOn => true,
                Lights::Given(words) => words[column / 64] >> (column % 64) & 1 == 1,
            }
    }

    /// The board of this size with no cell lit. Its solutions are the quiet patterns.
    pub(crate) fn darkened(&self) -> Self {
        Self::new(self.rows, self.columns, Lights::Dark)
    }

    /// The board cut off below its first `rows` rows, if it has more.
    pub(crate) fn top(&self, rows: usize) -> Self {
        Self::new(self.rows.min(rows), self.columns, self.lights.clone())
    }

    pub(crate) fn is_all_on(&self) -> bool {
        matches!(self.lights, Lights::AllOn)
    }

    pub(crate) fn is_dark(&self) -> bool {
        (0..self.rows).all(|row| match self.lights(row) {
            Lights::Dark => true,
            Lights::AllOn => false,
            Lights::Given(words) => words.iter().all(|&word| word == 0),
        })
    }

    pub(crate) fn cells(&self) -> u64 {
        self.rows as u64 * self.columns as u64
    }

    pub(crate) fn lights(&self, row: usize) -> Lights<&[u64]> {
        let length = self.columns.div_ceil(64);
        match &self.lights {
            Lights::Dark => Lights::Dark,
            Lights::AllOn => Lights::AllOn,
            Lights::Given(words) => Lights::Given(&words[row * length..][..length]),
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Board({}×{})", self.rows, self.columns)
    }
}
