//! Proof that a short solution is the shortest, however many solutions there are.
//!
//! A solution is fixed by its presses on the quiet rows' lead cells, and is at least as long as
//! those presses alone. So only the few ways to put fewer presses there need trying.

use super::Shortlist;
use crate::algebra::{Pivot, Vector};

/// Tries every solution that could beat the shortlist's first, unless that takes more than
/// `budget` steps, and says whether it did.
pub(super) fn prove(
    mut start: Vector,
    quiet: &[Pivot],
    budget: u64,
    shortlist: &mut Shortlist,
) -> bool {
    let Some(allowance) = shortlist.shortest().checked_sub(1) else {
        return true;
    };
    if !is_affordable(quiet, allowance as usize, budget) {
        return false;
    }
    // Depth first, without recursion: there can be thousands of rows. Each level holds how often
    // its row has been added and the presses on the lead cells above it.
    let mut levels = vec![(0, 0)];
    while let Some(&(uses, above)) = levels.last() {
        let depth = levels.len() - 1;
        let row = &quiet[depth];
        if uses == row.order {
            levels.pop();
            continue;
        }
        levels[depth].0 += 1;
        start.add(&row.vector);
        let presses = above + u32::from(start.get(row.lead));
        if presses > allowance {
            continue;
        }
        if depth + 1 == quiet.len() {
            shortlist.offer(&start);
        } else {
            levels.push((0, presses));
        }
    }
    true
}

/// Counts the search's steps ahead, from above: a lead cell's counts are evenly spaced, and it
/// takes the most steps when they start at 0.
fn is_affordable(quiet: &[Pivot], allowance: usize, budget: u64) -> bool {
    let mut ways = vec![0u64; allowance + 1];
    ways[0] = 1;
    let mut steps = 0u64;
    for row in quiet {
        let order = usize::from(row.order);
        let spacing = usize::from(row.vector.modulus()) / order;
        steps = ways.iter().fold(steps, |steps, ways| {
            steps.saturating_add(ways.saturating_mul(order as u64))
        });
        if steps > budget || steps == u64::MAX {
            return false;
        }
        for presses in (0..ways.len()).rev() {
            let earlier = (0..order).filter_map(|uses| presses.checked_sub(uses * spacing));
            ways[presses] = earlier.fold(0, |sum: u64, earlier| sum.saturating_add(ways[earlier]));
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::super::exhaustive;
    use super::*;
    use crate::algebra::Echelon;
    use crate::chance::Chance;

    /// In use, the local search has nearly always found the shortest already, which would hide a
    /// proof that skips some solutions.
    #[test]
    fn it_finds_the_shortest_when_given_only_the_runner_up() {
        let mut chance = Chance::new(1);
        for modulus in (2..=6).cycle().take(1000) {
            let mut random = |length| {
                let digits = (0..length).map(|_| chance.below(modulus.into()) as u8);
                Vector::from_digits(modulus, digits)
            };
            let press = |cell| Vector::from_digits(modulus, (0..5).map(|at| u8::from(at == cell)));
            let system = Echelon::new((0..5).map(|cell| (random(2), press(cell))));
            let (start, quiet) = (random(5), system.kernel());

            let mut all = Vec::new();
            exhaustive::visit(start.clone(), quiet, |solution| all.push(solution.clone()));
            all.sort_by_key(Vector::total);
            let par = all[0].total();
            let runner_up = all.iter().find(|solution| solution.total() > par);

            let mut shortlist = Shortlist::new(1);
            shortlist.offer(runner_up.unwrap_or(&all[0]));
            assert!(prove(start, quiet, u64::MAX, &mut shortlist));
            assert_eq!(shortlist.shortest(), par);
        }
    }
}
