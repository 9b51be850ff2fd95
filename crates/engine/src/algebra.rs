//! Linear equations over the integers modulo the number of states.

mod echelon;
mod lowering;
mod vector;

pub(crate) use echelon::{Echelon, Pivot};
pub(crate) use lowering::Lowering;
pub(crate) use vector::{Vector, Weights};
