//! A short order without proof: after each press, only the most promising stages are kept.

use std::hash::BuildHasher;

use super::bits::Place;
use super::burden::Burden;
use super::moves::Moves;
use super::trips::{Stage, Trip, Trips};
use super::work::{MOST_ENTRIES, Table, Work};

/// A wider beam would fill its table before it reached the goal.
const WIDEST: u64 = 1 << 10;

/// A stage that was kept: the number of the one before it, and the press between them.
type Step = (u32, Place);

/// Looks for an order shorter than `bar`, from the board and then from the goal. Presses are made
/// up most easily where many cells are allowed, and that may be at either end.
pub(super) fn shorten(moves: &Moves, trips: &Trips, bar: u32, steps: u64) -> Option<Vec<Place>> {
    // About half of the cells are allowed at each press, and about half are to be pressed.
    let width = (steps / u64::from(moves.pressable.len()).pow(2)).min(WIDEST) as usize;
    let burden = Burden::new(moves);
    let from = |end: fn(&Trip) -> Stage, bar| {
        let starts = trips.listed.iter().map(end);
        search(moves, &burden, starts, width, bar, &mut Work(steps / 2))
    };
    let forward = from(|trip| trip.forward, bar);
    let bar = forward.as_ref().map_or(bar, |order| order.len() as u32);
    let backward = from(|trip| trip.backward, bar).map(|order| order.into_iter().rev().collect());
    backward.or(forward)
}

/// Keeps `width` stages at a time, and none twice.
fn search(
    moves: &Moves,
    burden: &Burden,
    starts: impl Iterator<Item = Stage>,
    width: usize,
    bar: u32,
    work: &mut Work,
) -> Option<Vec<Place>> {
    let mut layer: Vec<Stage> = starts.take(width).collect();
    let mut seen: Table<u64, ()> = Table::default();
    let mut history: Vec<Vec<Step>> = Vec::new();
    let mut choices = Vec::new();
    while !layer.is_empty() {
        choices.clear();
        for (from, &stage) in (0..).zip(&layer) {
            let allowed = moves.allowed(stage.at);
            work.spend(allowed.len()).ok()?;
            for place in allowed.places() {
                let next = stage.press(moves, place);
                if history.len() as u32 + 1 + next.left.len() >= bar {
                    continue;
                }
                if next.left.is_empty() {
                    return Some(retrace(&history, (from, place)));
                }
                let hash = seen.hasher().hash_one(next);
                choices.push((burden.of(next), hash, (from, place)));
            }
        }
        choices.sort_unstable();
        let fresh = choices
            .iter()
            .filter(|(_, hash, _)| seen.insert(*hash, ()).is_none());
        let steps: Vec<Step> = fresh.map(|&(_, _, step)| step).take(width).collect();
        let take = |&(from, place): &Step| layer[from as usize].press(moves, place);
        layer = steps.iter().map(take).collect();
        history.push(steps);
        if seen.len() + width > MOST_ENTRIES {
            break;
        }
    }
    None
}

fn retrace(history: &[Vec<Step>], mut step: Step) -> Vec<Place> {
    let mut order = vec![step.1];
    for steps in history.iter().rev() {
        step = steps[step.0 as usize];
        order.push(step.1);
    }
    order.reverse();
    order
}
