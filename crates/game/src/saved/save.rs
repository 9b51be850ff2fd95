//! What `save.json` holds. Every action rewrites it, so it is small.

use crate::areas::settings::{Settings, Theme};
use crate::areas::solver::Solver;
use crate::model::free_play::FreePlay;
use crate::progress::{Archive, Rounds};

/// The rounds in progress, the settings and the Solver's board.
#[derive(Debug, Default)]
pub struct Save {
    pub(crate) rounds: Rounds,
    pub(crate) free_play: FreePlay,
    pub(crate) settings: Settings,
    pub(crate) solver: Solver,
    /// Whether the player has been told what using help costs.
    pub(crate) help_explained: bool,
    /// Records that `results.json` may not hold yet. They are committed here with the press that
    /// earned them, so the long file can be written without making the player wait.
    pub(crate) carried: Archive,
}

impl Save {
    /// The chosen theme, so that the window can open in its colour.
    pub fn theme(&self) -> Theme {
        self.settings.theme
    }
}
