//! What a level is called on any screen.

use serde::Serialize;
use ts_rs::TS;

use crate::content::levels::{Chapter, Level};

#[derive(Debug, Serialize, TS)]
pub(crate) struct LevelName {
    /// Absent for the classic levels, whose numbers run on through their chapters.
    chapter: Option<Chapter>,
    number: u8,
}

impl LevelName {
    pub(crate) fn of(level: Level) -> Self {
        Self {
            chapter: Some(level.chapter()).filter(|chapter| !chapter.is_classic()),
            number: level.shown_number(),
        }
    }
}
