//! What `save.json` holds. Every action rewrites it, so it is small.

use crate::areas::place::Place;
use crate::areas::settings::{Settings, Theme};
use crate::areas::solver::Solver;
use crate::model::free_play::FreePlay;
use crate::progress::{Archive, Rounds};

/// The rounds in progress, the settings and the Solver's board.
#[derive(Debug)]
pub struct Save {
    pub(crate) rounds: Rounds,
    pub(crate) free_play: FreePlay,
    pub(crate) settings: Settings,
    pub(crate) solver: Solver,
    pub(crate) place: Place,
    /// Records that `results.json` may not hold yet. They are committed here with the press that
    /// earned them, so the long file can be written without making the player wait.
    pub(crate) carried: Archive,
}

/// A new player's, who starts without a clock to hurry them.
impl Default for Save {
    fn default() -> Self {
        Self {
            rounds: Rounds::default(),
            free_play: FreePlay::default(),
            settings: Settings {
                hide_clock: true,
                ..Settings::default()
            },
            solver: Solver::default(),
            place: Place::default(),
            carried: Archive::default(),
        }
    }
}

impl Save {
    /// The chosen theme, so that the window can open in its colour.
    pub fn theme(&self) -> Theme {
        self.settings.theme
    }
}
