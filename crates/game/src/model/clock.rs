//! The time as callers supply it, and the stopwatch that turns it into playing time.

use std::time::Duration;

use jiff::{Timestamp, ZonedDateTime, civil::Date};

/// One reading of the device's clocks.
#[derive(Clone, Debug)]
pub struct Now {
    steady: Duration,
    wall: ZonedDateTime,
}

impl Now {
    /// `steady` counts from any fixed moment and is never set; it alone times a board. `wall`
    /// dates results and chooses the daily board.
    pub fn new(steady: Duration, wall: ZonedDateTime) -> Self {
        Self { steady, wall }
    }

    pub(crate) fn today(&self) -> Date {
        self.wall.date()
    }

    /// The wall clock to the second, which is all that a result keeps.
    pub(crate) fn timestamp(&self) -> Timestamp {
        let exact = self.wall.timestamp();
        Timestamp::from_second(exact.as_second()).unwrap_or(exact)
    }
}

/// The page asks for the time more often than this while a board is on show. A longer silence means
/// that the machine slept, which some steady clocks (Windows') count.
const LONGEST_GAP_MS: u32 = 5_000;

/// What a longer silence counts as.
const SLEEP_MS: u32 = 1_000;

#[derive(Default)]
pub(crate) struct Stopwatch {
    since_ms: Option<u128>,
}

impl Stopwatch {
    pub(crate) fn start(&mut self, now: &Now) {
        self.since_ms = Some(now.steady.as_millis());
    }

    /// Stops, and gives the milliseconds played since the start.
    pub(crate) fn stop(&mut self, now: &Now) -> u32 {
        let Some(since) = self.since_ms.take() else {
            return 0;
        };
        match u32::try_from(now.steady.as_millis().saturating_sub(since)) {
            Ok(gap) if gap <= LONGEST_GAP_MS => gap,
            _ => SLEEP_MS,
        }
    }
}
