//! How a player stands in one chapter.

use serde::Serialize;
use ts_rs::TS;

use crate::content::levels::Chapter;
use crate::progress::Records;

#[derive(Debug, Serialize, TS)]
pub(crate) struct ChapterStars {
    chapter: Chapter,
    stars: u32,
    most: u32,
}

impl ChapterStars {
    pub(crate) fn of(records: &Records, chapter: Chapter) -> Self {
        let levels = || chapter.levels();
        Self {
            chapter,
            stars: levels().map(|level| u32::from(records.stars(level))).sum(),
            most: levels().map(|_| 3).sum(),
        }
    }
}
