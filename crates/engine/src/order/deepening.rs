//! The shortest order, by trying each length in turn (iterative deepening).
//!
//! At a given length, each ordinary solution leaves a known number of pairs of presses to spare.
//! A press that is not among those left to make uses one up. There are seldom more than three, so
//! a depth-first search that remembers its failures sees few positions.

use super::bits::{Bits, Place};
use super::clusters;
use super::moves::Moves;
use super::trips::{Stage, Trips};
use super::work::{MOST_ENTRIES, Spent, Table, Work};

/// Longer orders are left to the other searches, which need no stack.
pub(super) const LONGEST: u32 = 256;

pub(super) struct Deepening<'a> {
    moves: &'a Moves,
    trips: &'a Trips,
    /// No listed solution has an order shorter than this.
    length: u32,
    /// How many of them have none of that length either.
    tried: usize,
    /// The goal of the one in hand.
    goal: u8,
    /// For the presses left, the turn and the goal: the most spare pairs that were too few.
    failures: Table<(Bits, bool, u8), u8>,
    order: Vec<Place>,
}

impl<'a> Deepening<'a> {
    pub(super) fn new(moves: &'a Moves, trips: &'a Trips) -> Self {
        Self {
            moves,
            trips,
            length: trips.listed.first().map_or(LONGEST, |trip| trip.least),
            tried: 0,
            goal: 0,
            failures: Table::default(),
            order: Vec::new(),
        }
    }

    /// No order at all is shorter than this.
    pub(super) fn floor(&self) -> u32 {
        self.length.min(self.trips.horizon)
    }

    /// Goes on from where it stopped, looking for an order shorter than `bar`.
    pub(super) fn run(&mut self, bar: u32, work: &mut Work) -> Result<Option<Vec<Place>>, Spent> {
        while self.length < bar.min(LONGEST) {
            while let Some(trip) = self.trips.listed.get(self.tried) {
                if trip.least <= self.length && trip.lengths.allow(self.length) {
                    self.order.clear();
                    self.goal = trip.goal;
                    let spare = (self.length - trip.forward.left.len()) / 2;
                    if self.finish(trip.forward, spare, work)? {
                        return Ok(Some(self.order.clone()));
                    }
                }
                self.tried += 1;
            }
            (self.length, self.tried) = (self.length + 1, 0);
        }
        Ok(None)
    }

    /// Extends the order to the goal, if that takes no more than `spare` extra pairs.
    fn finish(&mut self, stage: Stage, spare: u32, work: &mut Work) -> Result<bool, Spent> {
        if stage.left.is_empty() {
            return Ok(true);
        }
        work.spend(1)?;
        let key = (stage.left, stage.at.wants_lit, self.goal);
        if (self.failures.get(&key)).is_some_and(|&most| spare <= most.into()) {
            return Ok(false);
        }
        let made = self.order.len();
        if self.branch(stage, spare, work)? {
            return Ok(true);
        }
        self.order.truncate(made);
        if self.failures.len() == MOST_ENTRIES {
            self.failures.clear();
        }
        self.failures.insert(key, spare as u8);
        Ok(false)
    }

    fn branch(&mut self, stage: Stage, spare: u32, work: &mut Work) -> Result<bool, Spent> {
        let moves = self.moves;
        let mut extras = if spare == 0 { Bits::NONE } else { !stage.left };
        if !moves.alternates {
            work.spend(stage.left.len() / 4)?;
            let Some(room) = clusters::room_for_extras(moves, stage, spare) else {
                return Ok(false);
            };
            extras = extras & room;
            if spare == 0
                && let Some(first) = clusters::split(moves, stage).next()
                && first.cells != stage.left
            {
                let [one, others] =
                    [first.cells, stage.left ^ first.cells].map(|left| Stage { left, ..stage });
                return Ok(self.finish(one, 0, work)? && self.finish(others, 0, work)?);
            }
        }
        for (choices, cost) in [(stage.left, 0), (extras, 1)] {
            for place in (choices & moves.allowed(stage.at)).places() {
                self.order.push(place);
                if self.finish(stage.press(moves, place), spare - cost, work)? {
                    return Ok(true);
                }
                self.order.pop();
            }
        }
        Ok(false)
    }
}
