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
        // An odometer: the first row that does not roll over is the one to add.
        let turned = uses.iter_mut().zip(quiet).rev().find_map(|(uses, row)| {
            *uses = if *uses + 1 < row.order { *uses + 1 } else { 0 };
            (*uses != 0).then_some(row)
        });
        let Some(row) = turned else { return };
        solution.add(&row.vector);
    }
}
