//! Looking back over a board that is over, move by move: the player's own way, and par.

use std::collections::BTreeMap;

use lights_out_engine::{Board, Rules, Switch, Wanted};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::cells;
use crate::content::kind::Kind;
use crate::model::allowed::order_matters;
use crate::model::attempt::Attempt;
use crate::model::position::{BUDGET, Move};
use crate::model::round::Round;
use crate::model::way::Way;
use crate::parts::board_view::BoardView;

/// However long the log, each step may compare this many solutions.
const LEAST_BUDGET: u64 = 1 << 10;

/// Looking for an order where none is known can cost a whole [`BUDGET`], so a review stops doing so
/// after this many such searches have ended without a proof.
const MOST_HARD_SEARCHES: usize = 32;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum ReviewAction {
    /// A board of the round on the play screen, counted from 0.
    Show { board: usize },
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReviewView {
    start: BoardView,
    par: u32,
    /// `par` is the fewest presses found, not proven to be the fewest possible.
    best_known: bool,
    cleared: bool,
    presses: u32,
    /// Whether every count of presses left is a proven minimum.
    proven: bool,
    steps: Vec<ReviewStep>,
    /// The presses that stand once those that cancelled are left out.
    distinct: Vec<u32>,
    shortest: Vec<u32>,
    /// The same two in turn, where order matters.
    orders: Option<Orders>,
    /// `shortest`, played out from the start.
    par_steps: Vec<ParStep>,
}

#[derive(Debug, Serialize, TS)]
struct ParStep {
    /// The switch that is pressed, and then the board that it leaves.
    cell: usize,
    cells: Vec<Option<u8>>,
    wanted: Option<Wanted>,
}

#[derive(Debug, Serialize, TS)]
struct Orders {
    distinct: Vec<usize>,
    shortest: Vec<usize>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ReviewStep {
    #[serde(flatten)]
    made: Made,
    cells: Vec<Option<u8>>,
    /// The kind of tile that may be pressed after it.
    wanted: Option<Wanted>,
    /// The fewest presses left after it. Absent if no allowed order is known from there.
    left: Option<u32>,
    /// Whether it is proven that there is none.
    dead_end: bool,
    /// Whether it brought the board one press nearer.
    on_way: bool,
    /// The other steps that, with this one, add up to nothing.
    cancels: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Made {
    Press { cell: usize },
    Undo { cell: usize },
    Reset,
}

/// The groups of steps that cancel: a press with the Undo that reversed it, and among the presses
/// that were not undone, a tile pressed once for each state, unless order matters: such presses
/// may be what allows the others. No group spans a Reset.
fn cancelling_groups(steps: &[ReviewStep], rules: &Rules) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    let numbered: Vec<(usize, Made)> = steps.iter().map(|step| step.made).enumerate().collect();
    for run in numbered.split(|(_, made)| matches!(made, Made::Reset)) {
        let mut standing: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for &(index, made) in run {
            match made {
                Made::Press { cell } => standing.entry(cell).or_default().push(index),
                Made::Undo { cell } => {
                    let press = standing.get_mut(&cell).and_then(Vec::pop);
                    groups.extend(press.map(|press| vec![press, index]));
                }
                Made::Reset => {}
            }
        }
        for presses in standing.values().filter(|_| !order_matters(rules)) {
            groups.extend(
                presses
                    .chunks_exact(rules.states().into())
                    .map(<[usize]>::to_vec),
            );
        }
    }
    groups
}

/// Says of each step whether it brought the board nearer.
fn judge(steps: &mut [ReviewStep], par: u32) {
    // Where the search found no way, the player's next presses may have shown one.
    let mut by_next_press = None;
    for step in steps.iter_mut().rev() {
        step.left = step.left.or(by_next_press);
        let is_press = matches!(step.made, Made::Press { .. });
        by_next_press = step.left.filter(|_| is_press).map(|left| left + 1);
    }
    let mut before = Some(par);
    for step in steps {
        step.on_way = (step.left).is_some_and(|left| before.is_none_or(|before| left < before));
        before = step.left;
    }
}

/// A way that is only the best known may clear the board before its end, and stops there.
fn play_out(start: &Board, way: &[Switch]) -> Vec<ParStep> {
    let mut board = start.clone();
    let step = |&switch: &Switch| {
        (!board.is_cleared()).then(|| {
            board.press_switch(switch);
            ParStep {
                cell: switch.index(),
                cells: cells::states(&board),
                wanted: board.wanted(),
            }
        })
    };
    way.iter().map_while(step).collect()
}

fn view(attempt: &Attempt) -> ReviewView {
    let start = attempt.start();
    let rules = start.board.rules();
    let budget = (4 * BUDGET / attempt.moves().len().max(4) as u64).max(LEAST_BUDGET);
    let mut position = start.clone();
    let mut proven = start.proven;
    let mut hard_searches = 0;
    let mut steps = Vec::new();
    for &step in attempt.moves() {
        let made = match (step, position.trail.last().copied().map(Switch::index)) {
            (Move::Press(cell), _) => Made::Press { cell },
            (Move::Undo, Some(cell)) => Made::Undo { cell },
            (Move::Reset, _) => Made::Reset,
            _ => continue,
        };
        position.make(step, start);
        let is_lost = position.way.left().is_none();
        if !is_lost || hard_searches < MOST_HARD_SEARCHES {
            position.shorten_way(budget);
            hard_searches += usize::from(is_lost && !position.proven);
        }
        proven &= position.proven;
        let left = position.way.total();
        let cells = cells::states(&position.board);
        steps.push(ReviewStep {
            made,
            cells,
            wanted: position.board.wanted(),
            left,
            dead_end: left.is_none() && position.proven,
            on_way: false,
            cancels: Vec::new(),
        });
    }
    judge(&mut steps, attempt.par());
    for group in cancelling_groups(&steps, rules) {
        for &member in &group {
            let others = group.iter().copied().filter(|&other| other != member);
            steps[member].cancels = others.collect();
        }
    }

    let own = Way::new(rules, &position.trail);
    // Where several solutions tie, the player's own is the one to show.
    let own_is_shortest = attempt.is_cleared() && own.total() <= start.way.total();
    let best = if own_is_shortest { &own } else { &start.way };
    let [distinct, shortest] = [&own, best].map(|way| way.left().unwrap_or_default());
    ReviewView {
        start: BoardView::of(&start.board),
        par: attempt.par(),
        best_known: !start.proven,
        cleared: attempt.is_cleared(),
        presses: position.presses,
        proven,
        steps,
        distinct: cells::tally(rules, distinct),
        shortest: cells::tally(rules, shortest),
        orders: order_matters(rules).then(|| Orders {
            distinct: cells::indices(distinct),
            shortest: cells::indices(shortest),
        }),
        par_steps: play_out(&start.board, shortest),
    }
}

/// `None` unless that board is over, since a review gives its solution away.
fn reviewed(round: &Round, ReviewAction::Show { board }: ReviewAction) -> Option<&Attempt> {
    round
        .boards()
        .get(board)
        .filter(|attempt| attempt.is_over())
}

pub(crate) fn show(round: &Round, action: ReviewAction) -> Option<ReviewView> {
    reviewed(round, action).map(view)
}

/// The board whose solution the review gives away. A level is there to be learnt from and played
/// again, so its review costs nothing.
pub(crate) fn given_away(round: &Round, action: ReviewAction) -> Option<Board> {
    let attempt = reviewed(round, action).filter(|_| !matches!(round.kind, Kind::Level(_)))?;
    Some(attempt.start().board.clone())
}
