//! The Daily screen: today's board, the streak and earlier days.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::content::daily::days_back_from;
use crate::parts::day::Day;
use crate::progress::Records;

const PAGE_LENGTH: usize = 7;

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

pub(crate) fn show(records: &Records, today: Date, action: DailyAction) -> DailyView {
    let DailyAction::Show { page } = action;
    let day = |date| Day::of(records, date);
    let earlier = days_back_from(today).skip(1 + usize::from(page) * PAGE_LENGTH);
    DailyView {
        today: day(today),
        streak: records.streak(today),
        earlier: earlier.take(PAGE_LENGTH).map(day).collect(),
        page,
    }
}
