//! The daily board, which follows from its date alone, and the streak.

use jiff::civil::Date;
use lights_out_engine::{Board, Dealer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::App;
use crate::clock::Now;
use crate::mode::{Kind, Recipe};
use crate::records::{BoardResult, Records};

/// Changing this, or the seed below, would give devices on different releases different boards.
pub(crate) const RECIPE: Recipe = Recipe {
    boards: 1,
    side: 5,
    pars: 7..=12,
};

const PAGE_LENGTH: usize = 7;

pub(crate) fn board(date: Date) -> Board {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    RECIPE
        .deal(&mut Dealer::new(digits.cast_unsigned()))
        .remove(0)
        .board
}

fn days_back_from(date: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(date), |date| date.yesterday().ok())
}

/// The run of days, each cleared on the day, that is still alive today.
pub(crate) fn streak(records: &Records, today: Date) -> usize {
    let standing = |date: &Date| records.standing(Kind::Daily(*date));
    let counts =
        |date: &Date| standing(date).is_some_and(|result| result.board().cleared && !result.late);
    // After a journey west, tomorrow's board may be done already. Today's may be still to play.
    let latest = today.tomorrow().ok().filter(counts).unwrap_or(today);
    days_back_from(latest)
        .filter(|date| *date != today || standing(date).is_some())
        .take_while(counts)
        .count()
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum DailyAction {
    /// Page 0 is the week before today.
    Show { page: u16 },
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct DailyView {
    today: Day,
    streak: usize,
    earlier: Vec<Day>,
    page: u16,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct Day {
    #[ts(type = "string")]
    date: Date,
    result: Option<BoardResult>,
    stars: u8,
    assisted: bool,
    late: bool,
}

impl Day {
    pub(crate) fn of(records: &Records, date: Date) -> Self {
        let first = records.standing(Kind::Daily(date));
        Self {
            date,
            result: first.map(|first| first.board().clone()),
            stars: first.map_or(0, |first| first.stars()),
            assisted: first.is_some_and(|first| first.assisted),
            late: first.is_some_and(|first| first.late),
        }
    }
}

impl App {
    pub(crate) fn daily(&self, DailyAction::Show { page }: DailyAction, now: &Now) -> DailyView {
        let day = |date| Day::of(&self.records, date);
        let earlier = days_back_from(now.today()).skip(1 + usize::from(page) * PAGE_LENGTH);
        DailyView {
            today: day(now.today()),
            streak: streak(&self.records, now.today()),
            earlier: earlier.take(PAGE_LENGTH).map(day).collect(),
            page,
        }
    }
}
