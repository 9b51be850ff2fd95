//! The player's preferences.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The colours that the app is drawn in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// Light or dark, as the device is.
    #[default]
    System,
    /// Dark text on a pale page.
    Light,
    /// Pale text on a dark page.
    Dark,
    /// White and yellow on black.
    HighContrast,
}

/// How much is said after a press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Speech {
    #[default]
    Brief,
    Detailed,
}

/// A percentage of the system's text size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "u16")]
pub(crate) struct TextSize(u16);

impl From<u16> for TextSize {
    fn from(percent: u16) -> Self {
        Self(percent.clamp(100, 200))
    }
}

impl From<TextSize> for u16 {
    fn from(TextSize(percent): TextSize) -> Self {
        percent
    }
}

impl Default for TextSize {
    fn default() -> Self {
        Self(100)
    }
}

/// A language's tag, or "system". Only the page knows which languages there are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "String")]
pub(crate) struct Language(String);

impl Language {
    /// `None` for the system's.
    pub(crate) fn tag(&self) -> Option<&str> {
        (*self != Self::default()).then_some(&self.0)
    }
}

impl From<String> for Language {
    fn from(tag: String) -> Self {
        let is_spelt = tag.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-');
        match tag.len() {
            2..=35 if is_spelt => Self(tag),
            _ => Self::default(),
        }
    }
}

impl Default for Language {
    fn default() -> Self {
        Self("system".into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Settings {
    pub(crate) language: Language,
    pub(crate) theme: Theme,
    pub(crate) text_size: TextSize,
    pub(crate) coordinates: bool,
    pub(crate) sound: bool,
    pub(crate) vibration: bool,
    pub(crate) speech: Speech,
    pub(crate) hide_clock: bool,
    /// Whether the read-aloud buttons under a board are unfolded.
    pub(crate) read_aloud_open: bool,
    /// Whether help may mark a round as assisted without asking. A daily board asks regardless.
    pub(crate) skip_help_question: bool,
    /// For unsteady hands: a quick repeat on the same tile is ignored.
    pub(crate) ignore_repeats: bool,
    /// For unsteady hands: a tile is selected by one tap and pressed by the next.
    pub(crate) select_first: bool,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum SettingsAction {
    Show,
    Change {
        #[ts(as = "Settings")]
        settings: Chosen,
    },
}

/// New settings. One that the first release did not have stays as it is unless it is named, so that
/// a caller who has never heard of it cannot undo it.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Chosen {
    language: Option<Language>,
    skip_help_question: Option<bool>,
    ignore_repeats: Option<bool>,
    select_first: Option<bool>,
    #[serde(flatten)]
    others: Settings,
}

impl Settings {
    pub(crate) fn apply(&mut self, action: SettingsAction) -> Self {
        if let SettingsAction::Change { settings: chosen } = action {
            *self = Self {
                language: chosen.language.unwrap_or_else(|| self.language.clone()),
                skip_help_question: chosen.skip_help_question.unwrap_or(self.skip_help_question),
                ignore_repeats: chosen.ignore_repeats.unwrap_or(self.ignore_repeats),
                select_first: chosen.select_first.unwrap_or(self.select_first),
                ..chosen.others
            };
        }
        self.clone()
    }
}
