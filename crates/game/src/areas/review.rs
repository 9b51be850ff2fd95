//! Looking back over a board that is over, move by move.

use std::collections::BTreeMap;

use lights_out_engine::{Board, Cell, Presses};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::cells;
use crate::content::kind::Kind;
use crate::model::attempt::Attempt;
use crate::model::position::{BUDGET, Move};
use crate::model::round::Round;
use crate::parts::board_view::BoardView;

/// However long the log, each step may compare this many solutions.
const LEAST_BUDGET: u64 = 1 << 10;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum ReviewAction {
    /// A board of the round on the play screen, counted from 0.
    Show { board: usize },
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct ReviewView {
    start: BoardView,
    par: u32,
    cleared: bool,
    presses: u32,
    /// Whether every count of presses left is a proven minimum.
    proven: bool,
    steps: Vec<ReviewStep>,
    /// The presses that stand once those that cancelled are left out.
    distinct: Vec<u8>,
    shortest: Vec<u8>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ReviewStep {
    #[serde(flatten)]
    made: Made,
    cells: Vec<Option<u8>>,
    /// The fewest presses left after it.
    left: u32,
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
/// that were not undone, a tile pressed once for each state. No group spans a Reset.
fn cancelling_groups(steps: &[ReviewStep], states: u8) -> Vec<Vec<usize>> {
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
        for presses in standing.values() {
            groups.extend(presses.chunks_exact(states.into()).map(<[usize]>::to_vec));
        }
    }
    groups
}

fn view(attempt: &Attempt) -> ReviewView {
    let start = attempt.start();
    let rules = start.board.rules();
    let budget = (4 * BUDGET / attempt.moves().len().max(4) as u64).max(LEAST_BUDGET);
    let mut position = start.clone();
    let mut proven = start.proven;
    let mut steps = Vec::new();
    for &step in attempt.moves() {
        let made = match (step, position.trail.last().copied().map(Cell::index)) {
            (Move::Press(cell), _) => Made::Press { cell },
            (Move::Undo, Some(cell)) => Made::Undo { cell },
            (Move::Reset, _) => Made::Reset,
            _ => continue,
        };
        let left_before = position.way.total();
        position.make(step, start);
        position.shorten_way(budget);
        proven &= position.proven;
        let left = position.way.total();
        let cells = cells::states(&position.board);
        steps.push(ReviewStep {
            made,
            cells,
            left,
            on_way: left < left_before,
            cancels: Vec::new(),
        });
    }
    for group in cancelling_groups(&steps, rules.states()) {
        for &member in &group {
            let others = group.iter().copied().filter(|&other| other != member);
            steps[member].cancels = others.collect();
        }
    }

    let mut distinct = Presses::none(rules);
    for &cell in &position.trail {
        distinct.add(cell);
    }
    // Where several solutions tie, the player's own is the one to show.
    let own_is_shortest = attempt.is_cleared() && distinct.total() <= attempt.par();
    ReviewView {
        start: BoardView::of(&start.board),
        par: attempt.par(),
        cleared: attempt.is_cleared(),
        presses: position.presses,
        proven,
        steps,
        shortest: cells::counts(
            rules,
            if own_is_shortest {
                &distinct
            } else {
                &start.way
            },
        ),
        distinct: cells::counts(rules, &distinct),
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
