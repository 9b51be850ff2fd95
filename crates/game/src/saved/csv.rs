//! The history as a table for spreadsheets, one line for each board.
//!
//! No cell holds a comma, a quote, a fraction or a leading sign, so nothing needs quoting, nothing
//! depends on the reader's locale, and nothing can be taken for a formula.

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use lights_out_engine::Board;

use crate::content::kind::Kind;
use crate::content::mode::Mode;
use crate::progress::Archive;

const HEADER: &str = "Round,Finished,Mode,Score,Assisted,Board,Rows,Columns,Cleared,Presses,Par,Par proven,Seconds,Lights\r\n";

fn kind_name(kind: Kind) -> String {
    match kind {
        Kind::Mode(Mode::WarmUp) => "Warm-up".into(),
        Kind::Mode(Mode::Standard) => "Standard".into(),
        Kind::Mode(Mode::Hard) => "Hard".into(),
        Kind::Mode(Mode::FreePlay) => "Free play".into(),
        Kind::Level(number) => format!("Level {number}"),
        Kind::Daily(date) => format!("Daily {date}"),
        Kind::Twist(date) => format!("Twist {date}"),
        Kind::Practice => "Practice".into(),
    }
}

/// In a form that the Solver reads. Digits would be taken for a number or a date.
fn lights(board: &Board) -> String {
    if board.rules().is_classic() {
        board.to_string().replace('1', "O").replace('0', ".")
    } else {
        board.to_string()
    }
}

fn yes_or_no(answer: bool) -> String {
    if answer { "yes" } else { "no" }.into()
}

impl Archive {
    /// The history as CSV, oldest first, with times in `zone`.
    pub fn to_csv(&self, zone: &TimeZone) -> String {
        self.csv(|moment| zone.to_offset(moment))
    }

    pub(super) fn csv(&self, offset_at: impl Fn(Timestamp) -> Offset) -> String {
        let mut csv = String::from(HEADER);
        for (round, result) in (1_usize..).zip(self.results.iter()) {
            let finished = offset_at(result.finished).to_datetime(result.finished);
            // A year before 1 would start the cell with a minus sign.
            let finished = (finished.year() > 0)
                .then(|| format!("{} {:.0}", finished.date(), finished.time()));
            for (number, board) in (1_usize..).zip(&result.boards) {
                let cells = [
                    round.to_string(),
                    finished.clone().unwrap_or_default(),
                    kind_name(result.kind),
                    result
                        .score()
                        .map(|score| score.to_string())
                        .unwrap_or_default(),
                    yes_or_no(result.assisted),
                    number.to_string(),
                    board.lights.rules().rows().to_string(),
                    board.lights.rules().columns().to_string(),
                    yes_or_no(board.cleared),
                    board.presses.to_string(),
                    board.par.to_string(),
                    yes_or_no(!board.best_known),
                    (board.ms / 1000).to_string(),
                    lights(&board.lights),
                ];
                csv += &cells.join(",");
                csv += "\r\n";
            }
        }
        csv
    }
}
