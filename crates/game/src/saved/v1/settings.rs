//! The player's preferences, and the rules chosen for Free play.

use lights_out_engine::Design;
use serde::{Deserialize, Serialize};

use super::names::{Speech, Start, Theme};
use crate::areas::settings;
use crate::model::free_play;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Settings {
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    theme: Theme,
    /// A percentage, which is brought within 100 to 200.
    text_size: u16,
    coordinates: bool,
    sound: bool,
    vibration: bool,
    speech: Speech,
    hide_clock: bool,
    read_aloud_open: bool,
    ignore_repeats: bool,
    select_first: bool,
}

impl Settings {
    /// The one other setting is stored beside these, as `helpExplained`.
    pub(super) fn with(self, skip_help_question: bool) -> settings::Settings {
        settings::Settings {
            skip_help_question,
            language: self.language.map(Into::into).unwrap_or_default(),
            theme: self.theme.into(),
            text_size: self.text_size.into(),
            coordinates: self.coordinates,
            sound: self.sound,
            vibration: self.vibration,
            speech: self.speech.into(),
            hide_clock: self.hide_clock,
            read_aloud_open: self.read_aloud_open,
            ignore_repeats: self.ignore_repeats,
            select_first: self.select_first,
        }
    }
}

impl From<&settings::Settings> for Settings {
    fn from(settings: &settings::Settings) -> Self {
        Self {
            language: settings.language.tag().map(String::from),
            theme: settings.theme.into(),
            text_size: settings.text_size.into(),
            coordinates: settings.coordinates,
            sound: settings.sound,
            vibration: settings.vibration,
            speech: settings.speech.into(),
            hide_clock: settings.hide_clock,
            read_aloud_open: settings.read_aloud_open,
            ignore_repeats: settings.ignore_repeats,
            select_first: settings.select_first,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct FreePlay {
    setup: Design,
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
