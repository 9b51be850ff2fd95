//! What counting says about the length of an order, modulo 4.
//!
//! The cells that an order presses an odd number of times are an ordinary solution x, so its
//! length is |x| plus an even number. That fixes whose turn its last press is, and the goal must
//! have a cell that such a press can leave behind.
//!
//! More holds when presses are mutual, so that the matrix A is symmetric, and either every press
//! flips its own cell (d = 1) or none does (d = 0). With x the presses still to make and g the
//! goal, the lights are s = g + Ax modulo 2. Let the *charge* be
//!
//! q(x) = xᵀAx + 2 g·x modulo 4.
//!
//! As A is symmetric, adding 2 to a digit of x changes q by a multiple of 4, so q depends on x
//! modulo 2 alone. A press of cell i then adds 1 to that digit, and to q it adds
//! Aᵢᵢ + 2(Ax)ᵢ + 2gᵢ = d + 2sᵢ. At the goal x and q are 0. So an order of n presses, l of them on
//! lit cells, has
//!
//! q(x) + dn + 2l = 0 modulo 4.
//!
//! A quiet pattern k has Ak = 0, so q(x + k) = q(x) + q(k): the charges of all the solutions follow
//! from those of one solution and of a basis of the quiet patterns.

use super::bits::Bits;
use super::moves::{Moves, Position};
use crate::algebra::Vector;

/// Which lengths an order may have, by their remainder modulo 4.
#[derive(Clone, Copy)]
pub(super) struct Lengths([bool; 4]);

impl Lengths {
    /// For orders from `start` to `goal` that press just the cells of `solution` an odd number of
    /// times.
    pub(super) fn of(moves: &Moves, start: Position, goal: Bits, solution: Bits) -> Self {
        Self::of_kind(moves, start, goal, Kind::of(moves, goal, solution))
    }

    fn of_kind(moves: &Moves, start: Position, goal: Bits, kind: Kind) -> Self {
        let own = u32::from(!moves.own.is_empty());
        let has_charge = moves.mutual && (own == 0 || moves.own == moves.pressable);
        Self([0, 1, 2, 3].map(|length: u32| {
            let is_odd = length % 2 == 1;
            let end = Position {
                lights: goal,
                wants_lit: start.wants_lit != (moves.alternates && is_odd),
            };
            let lit = match moves.alternates {
                true => (length + u32::from(start.wants_lit)) / 2,
                false => length,
            };
            is_odd == kind.is_odd
                && has_last_press(moves, end)
                && (!has_charge || (kind.charge + own * length + 2 * lit).is_multiple_of(4))
        }))
    }

    pub(super) fn allow(self, length: u32) -> bool {
        self.0[length as usize % 4]
    }

    /// The first allowed length from this one on.
    pub(super) fn least_from(self, length: u32) -> Option<u32> {
        (length..length + 4).find(|&length| self.allow(length))
    }
}

/// All that the count knows of a set of presses.
#[derive(Clone, Copy, PartialEq)]
struct Kind {
    is_odd: bool,
    charge: u32,
}

impl Kind {
    fn of(moves: &Moves, goal: Bits, presses: Bits) -> Self {
        let within = |place| (moves.flips(place) & presses).len();
        Self {
            is_odd: presses.is_odd(),
            charge: (presses.places().map(within).sum::<u32>() + 2 * (goal & presses).len()) % 4,
        }
    }

    fn plus(self, quiet: Self) -> Self {
        Self {
            is_odd: self.is_odd != quiet.is_odd,
            charge: (self.charge + quiet.charge) % 4,
        }
    }
}

/// Whether any allowed press leads to this position.
pub(super) fn has_last_press(moves: &Moves, end: Position) -> bool {
    !moves.allowed(moves.mirror(end)).is_empty()
}

/// Whether no length at all suits any solution of a position that is not cleared.
pub(super) fn rules_out(moves: &Moves, start: Position) -> bool {
    let rules = &moves.rules;
    let pressing = rules.systems().pressing(rules);
    moves.goals.iter().all(|&goal| {
        let mut excess = Vector::zero(2, rules.area());
        for place in (start.lights ^ goal).places() {
            excess.set(moves.cell(place).index(), 1);
        }
        let Some(solution) = pressing.cancel(&excess, rules.index_count()) else {
            return true;
        };
        let kind = |presses| Kind::of(moves, goal, moves.bits(presses));
        let mut kinds = vec![kind(&solution)];
        for quiet in pressing.kernel() {
            let quiet = kind(&quiet.vector);
            for sum in kinds.clone().into_iter().map(|kind| kind.plus(quiet)) {
                if !kinds.contains(&sum) {
                    kinds.push(sum);
                }
            }
        }
        let lengths = |kind| Lengths::of_kind(moves, start, goal, kind);
        kinds.into_iter().all(|kind| lengths(kind).0 == [false; 4])
    })
}
