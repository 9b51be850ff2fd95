//! What more than one area shows.

pub(crate) mod board_view;
pub(crate) mod chapter_stars;
pub(crate) mod day;
pub(crate) mod level_name;
pub(crate) mod plan;
pub(crate) mod rules_form;
