//! The nullity of a size: the degree of `gcd(P_columns(x), P_rows(x + 1))`.

use crate::{Error, Limit, basis, euclid, poly::Poly, progress::Meter};

/// The number of independent quiet patterns. A solvable board has 2 to this power solutions.
///
/// The largest sizes take a fraction of a second.
pub fn nullity(rows: usize, columns: usize) -> Result<usize, Error> {
    Limit::Side.check_sides(rows, columns)?;
    let (across, down) = (Factors::of(columns), Factors::of(rows));
    let roots_at_zero_and_one = across.zeros.min(down.ones) + across.ones.min(down.zeros);
    let power = across.power.min(down.power);
    let shared = euclid::gcd(across.core, down.core.at_x_plus_one(), &mut Meter::silent())?;
    Ok(roots_at_zero_and_one + power * shared.degree())
}

/// `Pₙ = x^zeros · core^power`, where `core` has no repeated factor and at most half the degree.
///
/// It follows from `P₂ₖ₊₁ = x·Pₖ²` and `P₂ₖ = (Pₖ + Pₖ₋₁)²`.
struct Factors {
    zeros: usize,
    core: Poly,
    power: usize,
    /// How often `x + 1` divides `Pₙ`.
    ones: usize,
}

impl Factors {
    fn of(n: usize) -> Self {
        let doublings = (n + 1).trailing_zeros();
        let odd = (n + 1) >> doublings;
        let power = 2 << doublings;
        Self {
            zeros: (1 << doublings) - 1,
            core: basis::root_of_cell(odd - 1),
            power,
            ones: if odd.is_multiple_of(3) { power } else { 0 },
        }
    }
}
