//! Linear equations over the integers modulo the number of states.

mod echelon;
mod vector;

pub(crate) use echelon::{Echelon, Pivot};
pub(crate) use vector::Vector;
