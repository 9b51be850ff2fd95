//! The crate as its callers see it. One test binary links faster than several.

mod first_row;
mod general_solver;
mod grid;
mod known_answers;
mod limits;
mod pictures;
mod reading;
mod unproven;
