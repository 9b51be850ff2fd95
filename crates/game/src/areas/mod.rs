//! One module for each screen: an action goes in, and a view and events come out. An area works on
//! the state that it is lent, and knows no other area.

pub(crate) mod daily;
pub(crate) mod free_play;
pub(crate) mod home;
pub(crate) mod how_to_play;
pub(crate) mod learn;
pub(crate) mod levels;
pub(crate) mod place;
pub(crate) mod play;
pub(crate) mod review;
pub(crate) mod scores;
pub(crate) mod settings;
pub(crate) mod solver;
