//! The side of a board that the screen may ask for.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The side of a square board, from 1 to the largest that the screen draws.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, TS)]
#[serde(try_from = "usize")]
#[ts(rename = "PatternSize")]
pub struct Size(usize);

impl Size {
    pub(crate) const LARGEST: usize = 4_000;

    /// The number of cells along a side.
    pub fn get(self) -> usize {
        self.0
    }
}

impl TryFrom<usize> for Size {
    type Error = String;

    fn try_from(side: usize) -> Result<Self, String> {
        match side {
            1..=Self::LARGEST => Ok(Self(side)),
            _ => Err(format!("a size is from 1 to {}, not {side}", Self::LARGEST)),
        }
    }
}
