//! The Daily screen: today's board and twist, the streak, and a month of the calendar.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::content::daily::days_back_from;
use crate::content::kind::Kind;
use crate::model::round::Round;
use crate::parts::day::Day;
use crate::progress::{Records, Rounds};

const PAGE_LENGTH: usize = 7;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum DailyAction {
    Show {
        /// Which week `earlier` lists. Page 0 is the week before today.
        #[serde(default)]
        #[ts(optional, as = "Option<u16>")]
        page: u16,
        /// Any day of the month to show. Without one, or with one to come, it is this month.
        #[ts(optional, type = "string")]
        month: Option<Date>,
    },
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct DailyView {
    today: Day,
    twist: Day,
    streak: usize,
    month: MonthView,
    earlier: Vec<Day>,
    page: u16,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct MonthView {
    boards: Calendar,
    twists: Calendar,
    /// No later month can be shown.
    is_latest: bool,
}

#[derive(Debug, Serialize, TS)]
struct Calendar {
    /// Every day of the month, from the first.
    days: Vec<CalendarDay>,
    stars: u32,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct CalendarDay {
    #[serde(flatten)]
    day: Day,
    /// Whether it can be played: its day has come, or it was opened before a journey west.
    open: bool,
    /// Whether choosing it resumes a round that has presses or marks in it.
    under_way: bool,
}

pub(crate) fn show(
    rounds: &Rounds,
    records: &Records,
    today: Date,
    DailyAction::Show { page, month }: DailyAction,
) -> DailyView {
    let month = month.map_or(today, |month| month.min(today));
    let calendar = |kind: fn(Date) -> Kind, day: fn(&Records, Date) -> Day| {
        let entry = |date| {
            let round = rounds.open(kind(date));
            CalendarDay {
                day: day(records, date),
                open: date <= today || round.is_some(),
                under_way: round.is_some_and(Round::has_work),
            }
        };
        let dates = days_back_from(month.last_of_month());
        let length = month.days_in_month().unsigned_abs().into();
        let mut days: Vec<_> = dates.take(length).map(entry).collect();
        days.reverse();
        let stars = days.iter().map(|one| u32::from(one.day.stars())).sum();
        Calendar { days, stars }
    };
    let day = |date| Day::of(records, date);
    let earlier = days_back_from(today).skip(1 + usize::from(page) * PAGE_LENGTH);
    DailyView {
        today: day(today),
        twist: Day::twist(records, today),
        streak: records.streak(today),
        month: MonthView {
            boards: calendar(Kind::Daily, Day::of),
            twists: calendar(Kind::Twist, Day::twist),
            is_latest: month.last_of_month() >= today,
        },
        earlier: earlier.take(PAGE_LENGTH).map(day).collect(),
        page,
    }
}
