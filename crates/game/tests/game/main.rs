//! The game as the page meets it: JSON requests in, JSON replies out.

mod assisted;
mod clocks;
mod coach;
mod csv;
mod daily;
mod first_release;
mod free_play;
mod hints;
mod home;
mod import;
mod learn;
mod levels;
mod merging;
mod moves;
mod plan;
mod player;
mod revealing;
mod review;
mod rounds;
mod saved;
mod scores;
mod solver;
mod steps;
mod version_1;
