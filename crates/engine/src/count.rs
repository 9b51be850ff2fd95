//! Numbers of boards and solutions, which soon outgrow any integer type.

use std::fmt;

const PRIMES: [u8; 3] = [2, 3, 5];

/// An exact count, held as powers of the primes that divide the number of states.
///
/// It prints as `2^23`, or for six states as `2^4 * 3^3`. Four states count in powers of 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    states: u8,
    exponents: [u32; 3],
}

impl Count {
    /// The product of `factors`, each a divisor of `states`.
    pub(crate) fn product(states: u8, factors: impl Iterator<Item = u8>) -> Self {
        let mut exponents = [0; 3];
        for mut factor in factors {
            for (prime, exponent) in PRIMES.into_iter().zip(&mut exponents) {
                while factor.is_multiple_of(prime) {
                    factor /= prime;
                    *exponent += 1;
                }
            }
        }
        Self { states, exponents }
    }

    /// Each prime with its exponent, which may be 0.
    pub fn powers(self) -> impl Iterator<Item = (u8, u32)> {
        let all = PRIMES.into_iter().zip(self.exponents);
        all.filter(move |&(prime, _)| self.states.is_multiple_of(prime))
    }

    /// The count as a plain number, if it fits.
    pub fn to_u64(self) -> Option<u64> {
        self.powers().try_fold(1u64, |product, (prime, exponent)| {
            product.checked_mul(u64::from(prime).checked_pow(exponent)?)
        })
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let powers: Vec<_> = self
            .powers()
            .map(|(prime, exponent)| format!("{prime}^{exponent}"))
            .collect();
        f.pad(&powers.join(" * "))
    }
}
