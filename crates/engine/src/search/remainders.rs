//! With four or six states, a search in two stages: first for what each cell's presses leave when
//! divided by 2 or 3, and then for the rest. Under some rules, such as whole rows and columns, the
//! remainders have far fewer solutions than the whole.

use super::{Shortlist, local};
use crate::algebra::{Echelon, Pivot, Vector};

/// Looks for a solution shorter than the shortlist's first.
pub(super) fn improve(quiet: &[Pivot], tries: u64, shortlist: &mut Shortlist) {
    let modulus = quiet[0].vector.modulus();
    // Where the stages help at all, each is easy.
    let tries = tries / 16;
    for factor in (2..modulus).filter(|&factor| modulus.is_multiple_of(factor)) {
        let best = shortlist.first();
        let found = best.and_then(|best| in_two_stages(best, quiet, factor, tries));
        if let Some(found) = found.filter(|found| found.total() < shortlist.shortest()) {
            shortlist.offer(&found);
        }
    }
}

/// Multiplying by one `factor` of the modulus keeps just the remainder by the other. `None` if
/// either stage would have nothing to choose.
fn in_two_stages(start: &Vector, quiet: &[Pivot], factor: u8, tries: u64) -> Option<Vector> {
    let patterns = || quiet.iter().map(|row| &row.vector);
    let scaling = Echelon::new(patterns().map(|pattern| (pattern.times(factor), pattern.clone())));
    if scaling.image().is_empty() || scaling.kernel().is_empty() {
        return None;
    }
    let scaled = Echelon::span(patterns().map(|pattern| pattern.times(factor)));
    let mut excess = start.times(factor);
    let remainders = shortened(excess.clone(), &scaled, tries)?;
    excess.add_times(&remainders, start.modulus() - 1);

    let mut solution = scaling.cancel(&excess, excess.len())?;
    solution.add(start);
    shortened(solution, scaling.kernel(), tries)
}

fn shortened(start: Vector, quiet: &[Pivot], tries: u64) -> Option<Vector> {
    let mut shortlist = Shortlist::new(1);
    local::improve(start, quiet, tries, &mut shortlist);
    shortlist.into_solutions().pop()
}
