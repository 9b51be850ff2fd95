//! Format version 1, frozen: its shapes, its names, and what it allows.
//!
//! Nothing here asks today's recipes what is possible. It relies only on what can never change: the
//! engine's text for a board, and the boards of released levels and twists. A field may be added
//! only if it is optional and a reader that ignores it misreads nothing; anything else is a new
//! version.

mod archive;
mod kind;
mod names;
mod round;
mod save;
mod settings;
mod solver;

pub(super) use self::archive::{Archive, LESSONS, UncheckedArchive};
pub(super) use self::save::{Save, UncheckedSave};

pub(super) const VERSION: u64 = 1;

/// What `results.json` and an export call themselves.
pub(super) const FORMAT: &str = "lights-out-results";

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
