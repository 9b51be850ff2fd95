//! How far a stage looks from the goal. It only guides the beam, so it need not be a true bound.

use super::bits::{Bits, Place};
use super::clusters;
use super::moves::Moves;
use super::trips::Stage;

/// The weights were tuned on scrambled 12×12 boards. A dark cell among those to press weighs 1.
const A_PRESS: u32 = 2;
const A_STUCK_CLUSTER: u32 = 8;
const A_STEP_APART: u32 = 3;

pub(super) struct Burden<'a> {
    moves: &'a Moves,
    /// From each cell to each other, in neighbours; only where stuck clusters have to meet.
    distances: Option<Vec<Vec<u8>>>,
}

impl<'a> Burden<'a> {
    pub(super) fn new(moves: &'a Moves) -> Self {
        // When no press flips its own cell, lit presses can move a stuck cluster but never mend it.
        // It is freed only by joining another.
        let must_meet = moves.mutual && moves.own.is_empty() && !moves.alternates;
        let places = 0..moves.rules.cells().len() as Place;
        Self {
            moves,
            distances: must_meet.then(|| places.map(|from| distances(moves, from)).collect()),
        }
    }

    #[inline]
    pub(super) fn of(&self, stage: Stage) -> u32 {
        let left = stage.left.len();
        let dark = (stage.left & !stage.at.lights).len();
        if self.moves.alternates {
            let dark_turns = (left + u32::from(!stage.at.wants_lit)) / 2;
            return A_PRESS * left + dark.abs_diff(dark_turns);
        }
        let stuck = clusters::split(self.moves, stage).filter(|cluster| cluster.is_stuck);
        let stuck: Bits = stuck.filter_map(|cluster| cluster.cells.first()).collect();
        A_PRESS * left + dark + A_STUCK_CLUSTER * stuck.len() + A_STEP_APART * self.gaps(stuck)
    }

    /// Pairs each of these cells with the nearest that is still single, and sums their distances.
    fn gaps(&self, mut singles: Bits) -> u32 {
        let Some(distances) = &self.distances else {
            return 0;
        };
        let mut sum = 0;
        while let Some(one) = singles.first() {
            singles = singles ^ Bits::only(one);
            let gap = |other: Place| (distances[usize::from(one)][usize::from(other)], other);
            if let Some((gap, other)) = singles.places().map(gap).min() {
                singles = singles ^ Bits::only(other);
                sum += u32::from(gap);
            }
        }
        sum
    }
}

fn distances(moves: &Moves, from: Place) -> Vec<u8> {
    let mut distances = vec![u8::MAX; moves.rules.cells().len()];
    let (mut ring, mut seen, mut distance) = (Bits::only(from), Bits::NONE, 0);
    while !ring.is_empty() {
        seen = seen | ring;
        for place in std::mem::take(&mut ring).places() {
            distances[usize::from(place)] = distance;
            ring = ring | moves.neighbours(place) & !seen;
        }
        distance += 1;
    }
    distances
}
