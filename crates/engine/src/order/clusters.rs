//! Dead ends, when only lit cells may be pressed.
//!
//! The presses that are left fall into clusters, none of which touches another. Unless some other
//! press is made, each has to be cleared by itself, and often it is plain that one cannot be.

use super::bits::Bits;
use super::moves::Moves;
use super::trips::Stage;

pub(super) struct Cluster {
    pub(super) cells: Bits,
    /// Those cells and their neighbours.
    pub(super) surroundings: Bits,
    /// Whether it needs an extra press somewhere in its surroundings.
    pub(super) is_stuck: bool,
}

#[inline]
pub(super) fn split(moves: &Moves, stage: Stage) -> impl Iterator<Item = Cluster> {
    let mut left = stage.left;
    std::iter::from_fn(move || {
        let mut surroundings = Bits::only(left.first()?);
        let (mut cells, mut pairs) = (Bits::NONE, Bits::NONE);
        while let Some(place) = (surroundings & left).first() {
            pairs = pairs ^ (moves.neighbours(place) & cells);
            surroundings = surroundings | moves.neighbours(place);
            cells = cells | Bits::only(place);
            left = left ^ Bits::only(place);
        }
        // Of each two mutual neighbours, just one is flipped before its press. A dark cell needs
        // an odd number of such flips, and a lit one an even number.
        let dark = cells & !stage.at.lights;
        Some(Cluster {
            cells,
            surroundings,
            is_stuck: dark == cells || moves.mutual && (pairs ^ dark).is_odd(),
        })
    })
}

/// The cells where a pair of extra presses may go, if there are only `spare` such pairs; `None` if
/// those are too few. Stuck clusters whose surroundings do not overlap need one each.
#[inline]
pub(super) fn room_for_extras(moves: &Moves, stage: Stage, mut spare: u32) -> Option<Bits> {
    let mut claimed = Bits::NONE;
    for cluster in split(moves, stage).filter(|cluster| cluster.is_stuck) {
        if !cluster.surroundings.meets(claimed) {
            spare = spare.checked_sub(1)?;
            claimed = claimed | cluster.surroundings;
        }
    }
    Some(if spare == 0 { claimed } else { moves.pressable })
}
