//! Which levels are open, and which comes next.

use std::ops::RangeInclusive;

use super::records::Records;
use crate::content::kind::Kind;
use crate::content::levels::{self, Chapter, Level};

/// This many levels beyond the furthest one cleared are open, so that one hard level blocks nothing.
const OPEN_AHEAD: u8 = 4;

impl Records {
    /// A chapter's first levels always are.
    pub(crate) fn is_open(&self, level: Level) -> bool {
        let chapter = level.chapter();
        let reached = self
            .furthest(chapter.run())
            .max(chapter.numbers().start() - 1);
        level.number() <= reached.saturating_add(OPEN_AHEAD)
    }

    pub(crate) fn stars(&self, level: Level) -> u8 {
        let best = self.standing(Kind::Level(level.number()));
        best.map_or(0, |best| best.stars())
    }

    /// The level after the furthest one cleared in a chapter or, at its end, the first that was
    /// passed over.
    pub(crate) fn next_in(&self, chapter: Chapter) -> Option<Level> {
        let furthest = self.furthest(chapter.numbers());
        let mut uncleared = chapter.levels().filter(|&level| !self.has_cleared(level));
        let ahead = uncleared.clone().find(|level| level.number() > furthest);
        ahead.or_else(|| uncleared.next())
    }

    /// The level that follows on from the round on show, or else from the latest result. It keeps
    /// to that level's run while any of it is left, and then goes round the later chapters.
    pub(crate) fn next_level(&self, on_show: Kind) -> Option<Level> {
        let latest = on_show.level().or(self.latest_level());
        let chapter = latest.map_or(Chapter::ALL[0], Level::chapter);
        let run = chapter.run();
        let reached = self
            .furthest(chapter.numbers())
            .max(chapter.numbers().start() - 1);
        let uncleared = levels::all().filter(|&level| !self.has_cleared(level));
        uncleared.min_by_key(|level| {
            let number = level.number();
            (!run.contains(&number), number <= reached, number)
        })
    }

    /// The following level, if it is open. A chapter that has been begun is taken up where it stands.
    pub(crate) fn level_after(&self, number: u8) -> Option<Level> {
        let level = Level::numbered(number.checked_add(1)?)?;
        let begins_chapter = level.number() == *level.chapter().numbers().start();
        let resumed = self.next_in(level.chapter()).filter(|_| begins_chapter);
        resumed.or(Some(level).filter(|&level| self.is_open(level)))
    }

    fn has_cleared(&self, level: Level) -> bool {
        self.standing(Kind::Level(level.number())).is_some()
    }

    /// The last of these levels to have been cleared, or 0.
    fn furthest(&self, mut numbers: RangeInclusive<u8>) -> u8 {
        let cleared = numbers.rfind(|&number| self.standing(Kind::Level(number)).is_some());
        cleared.unwrap_or(0)
    }
}
