//! The Scores screen: one mode's summary, chart and a page of its history.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::content::kind::Kind;
use crate::content::mode::Mode;
use crate::model::board_result::BoardResult;
use crate::model::id::Id;
use crate::model::result::RoundResult;
use crate::progress::{Ledger, Records};

const PAGE_LENGTH: usize = 10;

/// A longer history is charted as the means of runs of rounds.
const MOST_POINTS: usize = 40;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum ScoresAction {
    /// Without a mode, shows the one last played.
    Show { mode: Option<Mode>, page: usize },
    /// Forgets every mode's rounds. Levels, daily boards, twists and lessons stay.
    Clear,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ScoresView {
    mode: Mode,
    best: Option<u32>,
    fastest_at_par: Option<BoardResult>,
    rounds: usize,
    boards: usize,
    /// Boards cleared at par without help.
    at_par: usize,
    chart: Vec<ChartPoint>,
    history: Vec<HistoryRow>,
    page: usize,
    pages: usize,
    rounds_in_all_modes: usize,
    can_export: bool,
    dailies: Tally,
    twists: Tally,
}

/// The days whose boards were cleared, and their stars.
#[derive(Debug, Serialize, TS)]
struct Tally {
    cleared: usize,
    stars: usize,
}

impl Tally {
    fn of(records: &Records, counts: fn(Kind) -> bool) -> Self {
        let best = records.all_standing().filter(|best| counts(best.kind));
        let stars = best.map(|best| usize::from(best.stars()));
        Self {
            cleared: stars.clone().filter(|&stars| stars > 0).count(),
            stars: stars.sum(),
        }
    }
}

/// Rounds `first` to `last`, counted from 1, and their mean score or, in Free play, presses over par.
#[derive(Debug, Serialize, TS)]
struct ChartPoint {
    first: usize,
    last: usize,
    /// When the last of them finished, in milliseconds since 1970.
    finished: i64,
    value: f64,
    /// Whether every one of them was assisted. Otherwise assisted rounds are left out of the mean.
    assisted: bool,
}

#[derive(Debug, Serialize, TS)]
struct HistoryRow {
    id: Id,
    number: usize,
    finished: i64,
    score: Option<u32>,
    assisted: bool,
    boards: Vec<BoardResult>,
}

fn charted_value(result: &RoundResult) -> Option<f64> {
    let board = result.board();
    let over_par = board
        .cleared
        .then(|| board.presses.saturating_sub(board.par));
    result.score().or(over_par).map(f64::from)
}

fn chart(rounds: &[(usize, &RoundResult)]) -> Vec<ChartPoint> {
    let point = |run: &[(usize, &RoundResult)]| {
        let values_of = |assisted| -> Vec<f64> {
            let alike = run.iter().filter(|(_, result)| result.assisted == assisted);
            alike
                .filter_map(|(_, result)| charted_value(result))
                .collect()
        };
        let unassisted = values_of(false);
        let assisted = unassisted.is_empty();
        let values = if assisted {
            values_of(true)
        } else {
            unassisted
        };
        let (&(first, _), &(last, result)) = (run.first()?, run.last()?);
        (!values.is_empty()).then(|| ChartPoint {
            first,
            last,
            finished: result.finished.as_millisecond(),
            value: values.iter().sum::<f64>() / values.len() as f64,
            assisted,
        })
    };
    rounds
        .chunks(rounds.len().div_ceil(MOST_POINTS).max(1))
        .filter_map(point)
        .collect()
}

fn view(records: &Records, mode: Mode, page: usize) -> ScoresView {
    let all = records.results().iter();
    let rounds: Vec<_> = (1..)
        .zip(all.clone().filter(|result| result.kind == Kind::Mode(mode)))
        .collect();
    let at_par = rounds
        .iter()
        .filter(|(_, result)| !result.assisted)
        .flat_map(|(_, result)| &result.boards)
        .filter(|board| board.is_at_par());
    let pages = rounds.len().div_ceil(PAGE_LENGTH).max(1);
    let page = page.min(pages - 1);
    let row = |&(number, result): &(usize, &RoundResult)| HistoryRow {
        id: result.id,
        number,
        finished: result.finished.as_millisecond(),
        score: result.score(),
        assisted: result.assisted,
        boards: result.boards.clone(),
    };
    ScoresView {
        mode,
        best: records.best_score(mode),
        fastest_at_par: at_par
            .clone()
            .min_by_key(|board| board.ms)
            .filter(|_| mode != Mode::FreePlay)
            .cloned(),
        rounds: rounds.len(),
        boards: rounds.iter().map(|(_, result)| result.boards.len()).sum(),
        at_par: at_par.count(),
        chart: chart(&rounds),
        history: rounds
            .iter()
            .rev()
            .skip(page * PAGE_LENGTH)
            .take(PAGE_LENGTH)
            .map(row)
            .collect(),
        page,
        pages,
        rounds_in_all_modes: all
            .filter(|result| matches!(result.kind, Kind::Mode(_)))
            .count(),
        can_export: !records.archive().is_empty(),
        dailies: Tally::of(records, |kind| matches!(kind, Kind::Daily(_))),
        twists: Tally::of(records, |kind| matches!(kind, Kind::Twist(_))),
    }
}

pub(crate) fn apply(ledger: &mut Ledger, last_played: Mode, action: ScoresAction) -> ScoresView {
    let (mode, page) = match action {
        ScoresAction::Show { mode, page } => (mode, page),
        ScoresAction::Clear => {
            ledger.forget(|result| matches!(result.kind, Kind::Mode(_)));
            (None, 0)
        }
    };
    view(ledger.records(), mode.unwrap_or(last_played), page)
}
