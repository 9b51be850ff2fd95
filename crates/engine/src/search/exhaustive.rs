//! A walk through every solution, with one addition for each (a Gray code).

use crate::algebra::{Pivot, Vector};

/// Visits `solution` plus each sum of the `quiet` rows, once each.
///
/// The last row turns fastest. No row is ever taken back: the rows after any one span a group, so
/// walking them covers the same coset from wherever in it the walk starts.
pub(super) fn visit(mut solution: Vector, quiet: &[Pivot], mut visitor: impl FnMut(&Vector)) {
    let mut uses = vec![0; quiet.len()];
    loop {
        visitor(&solution);
        let Some(next) = (0..quiet.len()).rfind(|&row| uses[row] + 1 < quiet[row].order) else {
            return;
        };
        uses[next] += 1;
        uses[next + 1..].fill(0);
        solution.add(&quiet[next].vector);
    }
}
