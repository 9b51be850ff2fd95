//! The size of a board, and those that the Solver offers for a number of cells.

use lights_out_engine::Rules;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::model::attempt::LARGEST_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "BoardSize")]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Size {
    pub(super) fn of(rules: &Rules) -> Self {
        let (rows, columns) = (rules.rows(), rules.columns());
        Self { rows, columns }
    }

    pub(super) fn square(side: usize) -> Self {
        let (rows, columns) = (side, side);
        Self { rows, columns }
    }

    pub(super) fn turned(self) -> Self {
        let (rows, columns) = (self.columns, self.rows);
        Self { rows, columns }
    }

    /// The nearest size that the app has.
    pub(super) fn clamped(self) -> Self {
        let [rows, columns] = [self.rows, self.columns].map(|side| side.clamp(1, LARGEST_SIDE));
        Self { rows, columns }
    }

    pub(super) fn is_flat(self) -> bool {
        self.rows == 1 || self.columns == 1
    }

    pub(super) fn area(self) -> usize {
        self.rows * self.columns
    }

    /// Every size of the app that has just so many cells and is no taller than wide, widest first.
    pub(super) fn exactly(cells: usize) -> Vec<Self> {
        let sizes = (1..=LARGEST_SIDE).map(|rows| Self::with_rows(rows, cells));
        sizes
            .filter(|size| size.area() == cells && size.is_offered())
            .collect()
    }

    /// The exact sizes, or failing those the one with the fewest places to spare.
    pub(super) fn holding(cells: usize) -> Vec<Self> {
        let exact = Self::exactly(cells);
        if !exact.is_empty() {
            return exact;
        }
        let sizes = (1..=LARGEST_SIDE).map(|rows| Self::with_rows(rows, cells));
        let offered = sizes.filter(|size| size.is_offered());
        Vec::from_iter(offered.min_by_key(|size| size.area()))
    }

    fn with_rows(rows: usize, cells: usize) -> Self {
        let columns = cells.div_ceil(rows);
        Self { rows, columns }
    }

    fn is_offered(self) -> bool {
        (self.rows..=LARGEST_SIDE).contains(&self.columns)
    }
}
