//! The player's preferences, and the rules chosen for Free play.

use lights_out_engine::Setup;
use serde::{Deserialize, Serialize};

use super::names::{Speech, Start, Theme};
use crate::areas::settings;
use crate::model::free_play;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Settings {
    theme: Theme,
    /// A percentage, which is brought within 100 to 200.
    text_size: u16,
    coordinates: bool,
    sound: bool,
    vibration: bool,
    speech: Speech,
    hide_clock: bool,
    read_aloud_open: bool,
}

impl From<Settings> for settings::Settings {
    fn from(stored: Settings) -> Self {
        Self {
            theme: stored.theme.into(),
            text_size: stored.text_size.into(),
            coordinates: stored.coordinates,
            sound: stored.sound,
            vibration: stored.vibration,
            speech: stored.speech.into(),
            hide_clock: stored.hide_clock,
            read_aloud_open: stored.read_aloud_open,
        }
    }
}

impl From<&settings::Settings> for Settings {
    fn from(settings: &settings::Settings) -> Self {
        Self {
            theme: settings.theme.into(),
            text_size: settings.text_size.into(),
            coordinates: settings.coordinates,
            sound: settings.sound,
            vibration: settings.vibration,
            speech: settings.speech.into(),
            hide_clock: settings.hide_clock,
            read_aloud_open: settings.read_aloud_open,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct FreePlay {
    setup: Setup,
    start: Start,
}

impl From<FreePlay> for free_play::FreePlay {
    fn from(FreePlay { setup, start }: FreePlay) -> Self {
        let start = start.into();
        Self { setup, start }
    }
}

impl From<&free_play::FreePlay> for FreePlay {
    fn from(choice: &free_play::FreePlay) -> Self {
        Self {
            setup: choice.setup.clone(),
            start: choice.start.into(),
        }
    }
}
