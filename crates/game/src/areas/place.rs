//! Where the player is in the app, kept so that it can open there.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Far more than the page needs. They keep the save small whatever is sent or stored.
const MOST_STOPS: usize = 8;
const LONGEST_NAME: usize = 32;

/// The open screens, the one on show last. It is empty until the player first leaves the board.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub(crate) struct Place(Vec<Stop>);

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub(crate) struct Stop {
    /// The page's name for it, which another release may not know.
    pub(crate) screen: String,
    /// What the screen was opened on, such as a lesson's number.
    #[serde(default)]
    pub(crate) argument: Option<u32>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum PlaceAction {
    Show,
    Move { stops: Vec<Stop> },
}

impl FromIterator<Stop> for Place {
    fn from_iter<Stops: IntoIterator<Item = Stop>>(stops: Stops) -> Self {
        let named = stops
            .into_iter()
            .filter(|stop| stop.screen.len() <= LONGEST_NAME);
        Self(named.take(MOST_STOPS).collect())
    }
}

impl Place {
    pub(crate) fn stops(&self) -> &[Stop] {
        &self.0
    }

    pub(crate) fn apply(&mut self, action: PlaceAction) -> Self {
        if let PlaceAction::Move { stops } = action {
            *self = stops.into_iter().collect();
        }
        self.clone()
    }
}
