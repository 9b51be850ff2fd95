//! A board being played, and what is kept of it afterwards.

pub(crate) mod allowed;
pub(crate) mod attempt;
pub(crate) mod board_result;
pub(crate) mod clock;
pub(crate) mod free_play;
pub(crate) mod id;
pub(crate) mod plan;
pub(crate) mod position;
pub(crate) mod result;
pub(crate) mod round;
pub(crate) mod score;
pub(crate) mod way;
