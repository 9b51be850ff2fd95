//! What never changes: kinds of round, recipes, levels, the daily deal and the course.

pub(crate) mod course;
pub(crate) mod daily;
pub(crate) mod kind;
pub(crate) mod levels;
pub(crate) mod mode;
pub(crate) mod quiet;
pub(crate) mod twist;
