//! How one day's board, or its twist, went.

use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use crate::content::kind::Kind;
use crate::content::twist::Twist;
use crate::model::board_result::BoardResult;
use crate::progress::Records;

#[derive(Debug, Serialize, TS)]
pub(crate) struct Day {
    #[ts(type = "string")]
    date: Date,
    /// Absent for the classic board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    twist: Option<Twist>,
    result: Option<BoardResult>,
    stars: u8,
    assisted: bool,
    late: bool,
}

impl Day {
    pub(crate) fn of(records: &Records, date: Date) -> Self {
        Self::new(records, date, Kind::Daily(date))
    }

    pub(crate) fn twist(records: &Records, date: Date) -> Self {
        Self::new(records, date, Kind::Twist(date))
    }

    pub(crate) fn stars(&self) -> u8 {
        self.stars
    }

    fn new(records: &Records, date: Date, kind: Kind) -> Self {
        let (best, twist) = (records.standing(kind), kind.twist());
        Self {
            date,
            twist,
            result: best.map(|best| best.board().clone()),
            stars: best.map_or(0, |best| best.stars()),
            assisted: best.is_some_and(|best| best.assisted),
            late: twist.is_none() && best.is_some_and(|best| best.late) && !records.counts(date),
        }
    }
}
