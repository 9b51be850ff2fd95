//! Board sizes as they are typed: `5`, `4x6` and `3..10`.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use lights_out_engine::Setup;
use lights_out_giant::Limit;

use crate::numbers::with_commas;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Size {
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    pub(crate) fn of(setup: &Setup) -> Self {
        Self::new(setup.rows, setup.columns)
    }

    pub(crate) fn cells(self) -> u64 {
        self.rows as u64 * self.columns as u64
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.rows, self.columns))
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok(Self::new(side(rows)?, side(columns)?))
    }
}

/// One size, or a run of squares.
#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    pub(crate) smallest: Size,
    pub(crate) largest: Size,
}

impl Sizes {
    pub(crate) fn one(size: Size) -> Self {
        Self {
            smallest: size,
            largest: size,
        }
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Size> {
        let Size { rows, columns } = self.smallest;
        (0..=self.largest.rows - rows).map(move |step| Size::new(rows + step, columns + step))
    }
}

impl FromStr for Sizes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((first, last)) = text.split_once("..") else {
            return text.parse().map(Self::one);
        };
        let (first, last) = (side(first)?, side(last.trim_start_matches('='))?);
        if first > last {
            return Err(format!("Put the smaller side first: {last}..{first}."));
        }
        Ok(Self {
            smallest: Size::new(first, first),
            largest: Size::new(last, last),
        })
    }
}

fn side(text: &str) -> Result<usize, String> {
    let limit = Limit::Side.value();
    let too_large = || format!("The limit is {} cells a side.", with_commas(limit));
    match text.trim().parse::<u64>() {
        Ok(0) => Err("A board needs at least one row and one column.".into()),
        Ok(side) if side <= limit => Ok(side as usize),
        Ok(_) => Err(too_large()),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(too_large()),
        Err(_) => Err("Write sides in digits alone, as in 5 or 4x6.".into()),
    }
}
