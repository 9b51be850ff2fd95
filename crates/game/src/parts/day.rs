//! How one day's board went.

use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use crate::content::kind::Kind;
use crate::model::board_result::BoardResult;
use crate::progress::Records;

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
        let best = records.standing(Kind::Daily(date));
        Self {
            date,
            result: best.map(|best| best.board().clone()),
            stars: best.map_or(0, |best| best.stars()),
            assisted: best.is_some_and(|best| best.assisted),
            late: best.is_some_and(|best| best.late) && !records.counts(date),
        }
    }
}
