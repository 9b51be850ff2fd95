//! The ordinary solutions of a board, each as a task for the searches: make these presses in some
//! allowed order, with as few others as possible. Any other press has to be made twice.

use super::bits::{Bits, Place};
use super::moves::{Moves, Position};
use super::parity::Lengths;
use crate::search::Found;

/// How many of the shortest ordinary solutions are tried.
pub(super) const LISTED: usize = 512;

/// A position, and the cells that are still to be pressed an odd number of times.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stage {
    pub(super) at: Position,
    pub(super) left: Bits,
}

impl Stage {
    #[inline]
    pub(super) fn press(self, moves: &Moves, place: Place) -> Self {
        Self {
            at: moves.press(self.at, place),
            left: self.left ^ Bits::only(place),
        }
    }
}

/// One ordinary solution.
pub(super) struct Trip {
    pub(super) forward: Stage,
    /// The same task from the goal, in the mirror: its orders are those of `forward`, reversed.
    pub(super) backward: Stage,
    /// Which of the goals it leads to.
    pub(super) goal: u8,
    pub(super) lengths: Lengths,
    /// No order of it is shorter.
    pub(super) least: u32,
}

pub(super) struct Trips {
    /// Those that parity allows, the most promising first.
    pub(super) listed: Vec<Trip>,
    /// No ordinary solution that was left off the list is shorter than this.
    pub(super) horizon: u32,
}

impl Trips {
    /// From the ordinary search, which was asked for [`LISTED`] solutions within `budget`.
    /// That must be at most the default, past which it may stop at its first proven solution.
    pub(super) fn new(moves: &Moves, start: Position, found: &Found, budget: u64) -> Self {
        let solutions: Vec<Bits> = found.solutions.iter().map(|x| moves.bits(x)).collect();
        let length = |solution: Option<&Bits>| solution.map_or(0, |solution| solution.len());
        let horizon = match moves.rules.solution_count().to_u64() {
            Some(count) if count == solutions.len() as u64 => u32::MAX,
            Some(count) if count <= budget && found.proven => length(solutions.last()),
            _ if found.proven => length(solutions.first()),
            _ => 1,
        };
        let trip = |left: Bits| {
            let lights = start.lights ^ moves.effect(left);
            let lengths = Lengths::of(moves, start, lights, left);
            let end = Position {
                lights,
                wants_lit: start.wants_lit != (moves.alternates && left.is_odd()),
            };
            Some(Trip {
                forward: Stage { at: start, left },
                backward: Stage {
                    at: moves.mirror(end),
                    left,
                },
                goal: u8::from(lights != moves.goals[0]),
                least: lengths.least_from(left.len())?,
                lengths,
            })
        };
        let mut listed: Vec<Trip> = solutions.into_iter().filter_map(trip).collect();
        listed.sort_by_key(|trip| trip.least);
        Self { listed, horizon }
    }
}
