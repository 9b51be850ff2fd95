//! A short solution, without proof, when there are too many to try (information-set decoding).
//!
//! Short solutions leave most cells alone. So keep a solution that is zero on as many cells as
//! the quiet patterns can force, look one pattern away from it, and then trade one of those cells
//! for another, much as the simplex method does.
//!
//! What this finds decides which boards a seed deals past the budget, so its steps may not change.

use super::Shortlist;
use crate::algebra::{Lowering, Pivot, Vector};
use crate::chance::Chance;

/// Beyond this, more tries seldom find anything shorter.
pub(super) const MOST_TRIES: u64 = 1 << 22;

pub(super) fn improve(
    mut solution: Vector,
    quiet: &[Pivot],
    tries: u64,
    shortlist: &mut Shortlist,
) {
    let mut patterns: Vec<Vector> = quiet.iter().map(|row| row.vector.clone()).collect();
    shortlist.offer(&solution);
    // A fixed seed: the same board always gets the same answer.
    let mut chance = Chance::new(0);
    let tries_a_round = patterns.len() as u64 * u64::from(solution.modulus() - 1);
    for (chosen, row) in quiet.iter().enumerate() {
        force_zero(&mut solution, &mut patterns, chosen, row.lead);
    }
    for _ in 0..tries / tries_a_round {
        if descend(&mut solution, &patterns, shortlist) == 0 {
            return;
        }
        let chosen = chance.below(patterns.len());
        // With four or six states, the trades can wear a pattern down to nothing.
        if patterns[chosen].lead().is_some() {
            let cell = loop {
                let cell = chance.below(solution.len());
                if patterns[chosen].get(cell) != 0 {
                    break cell;
                }
            };
            force_zero(&mut solution, &mut patterns, chosen, cell);
        }
    }
    shortlist.offer(&solution);
}

/// Adds each pattern as many times as shortens the solution most, and returns its length.
fn descend(solution: &mut Vector, patterns: &[Vector], shortlist: &mut Shortlist) -> u32 {
    let mut shortest = shortlist.offer(solution);
    for pattern in patterns {
        let mut best_times = 0;
        for times in 1..solution.modulus() {
            solution.add(pattern);
            let total = shortlist.offer(solution);
            if total < shortest {
                (shortest, best_times) = (total, times);
            }
        }
        // One more use completes the cycle.
        solution.add_times(pattern, 1 + best_times);
    }
    shortest
}

/// Uses one pattern to bring `cell` as near to zero as it can in the solution and the others.
fn force_zero(solution: &mut Vector, patterns: &mut [Vector], chosen: usize, cell: usize) {
    let lowering = Lowering::new(&patterns[chosen], cell);
    let others = patterns
        .iter_mut()
        .enumerate()
        .filter(|&(index, _)| index != chosen);
    for vector in others.map(|(_, pattern)| pattern).chain([solution]) {
        lowering.apply(vector);
    }
}
