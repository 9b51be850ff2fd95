//! Shortening a solution by sweeps of the beam along many routes.

use super::beam::Beam;
use super::{Shortlist, route};
use crate::Cell;
use crate::algebra::{Pivot, Vector, Weights};
use crate::chance::Chance;

/// More routes find a little more, but each then has a narrower beam.
const MOST_ROUTES: u64 = 8;

/// Looks for solutions shorter than the shortlist's first, and says whether it proved that none is
/// shorter than what it leaves there. `reach` has the lights that each cell's press changes.
pub(super) fn improve(
    quiet: &[Pivot],
    reach: &[&[Cell]],
    tries: u64,
    shortlist: &mut Shortlist,
) -> bool {
    let patterns: Vec<Vector> = quiet.iter().map(|row| row.vector.clone()).collect();
    // Planning a route looks at each cell for each pattern.
    let planning = (patterns.len() * reach.len()) as u64;
    let routes = (tries / planning).min(MOST_ROUTES);

    let modulus = patterns[0].modulus();
    let by_presses = Weights::new(modulus, |presses| presses);
    // A scramble seldom presses one cell many times, and a wrong choice often does. Squares tell
    // them apart sooner, but prove nothing about length.
    let by_squares = Weights::new(modulus, |presses| presses * presses);
    let turns = [(&by_presses, true), (&by_squares, false)];
    // A fixed seed: the same board always gets the same answer.
    let mut chance = Chance::new(0);
    for (weights, can_prove) in turns.into_iter().cycle().take(routes as usize) {
        let route = route::plan(&patterns, reach, &mut chance);
        let beam = Beam::new(&patterns, route, weights);
        let tries = tries / routes;
        // The first choices have the least to go on. Keeping those of the best solution mends one
        // that is nearly right.
        for quarters in [2, 1] {
            beam.sweep(quarters, tries / 8, shortlist);
        }
        if beam.sweep(0, tries, shortlist) && can_prove {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::super::exhaustive;
    use super::*;
    use crate::algebra::Echelon;

    /// In use, the local search has often found the shortest already, which would hide a false
    /// proof.
    #[test]
    fn from_any_solution_it_proves_only_the_shortest() {
        let mut chance = Chance::new(1);
        let lights: Vec<Cell> = (0..70).map(Cell::new).collect();
        let reach: Vec<&[Cell]> = lights.chunks(1).collect();
        for modulus in (2..=6).cycle().take(200) {
            let mut random = || {
                let digits = (0..reach.len()).map(|_| chance.below(modulus.into()) as u8);
                Vector::from_digits(modulus, digits)
            };
            let quiet = Echelon::span((1..=5).map(|times| random().times(times)));
            let start = random();
            let mut par = u32::MAX;
            exhaustive::visit(start.clone(), &quiet, |way| par = par.min(way.total()));

            let outcome = |tries| {
                let mut shortlist = Shortlist::new(1);
                shortlist.offer(&start);
                let proven = improve(&quiet, &reach, tries, &mut shortlist);
                proven.then(|| shortlist.shortest())
            };
            assert_eq!(outcome(1 << 22), Some(par));
            for tries in [400, 1000, 4000] {
                assert!(outcome(tries).is_none_or(|length| length == par));
            }
        }
    }
}
