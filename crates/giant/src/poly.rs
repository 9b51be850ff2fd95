//! Polynomials over GF(2), packed 64 coefficients to a word.

use crate::product::{add_multiple, product};

/// Bit `i` is the coefficient of `xⁱ`. The last word is never zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Poly(Vec<u64>);

impl Poly {
    pub(crate) fn new(mut words: Vec<u64>) -> Self {
        while words.last() == Some(&0) {
            words.pop();
        }
        Self(words)
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.0
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// Zero is given degree 0, like the other constant.
    pub(crate) fn degree(&self) -> usize {
        let last = self.0.last();
        last.map_or(0, |last| 64 * (self.0.len() - 1) + last.ilog2() as usize)
    }

    /// The 128 coefficients from `x^top` down, with that one in the highest bit.
    pub(crate) fn window(&self, top: usize) -> u128 {
        window(&self.0, top)
    }

    /// The quotient and the remainder of a division by `x^(64·words)`.
    pub(crate) fn split(&self, words: usize) -> (Self, Self) {
        let (low, high) = self.0.split_at(words.min(self.0.len()));
        (Self::new(high.to_vec()), Self::new(low.to_vec()))
    }

    pub(crate) fn plus(self, other: &Self) -> Self {
        self.plus_shifted(other, 0)
    }

    /// Adds `other` times `x^(64·words)`.
    pub(crate) fn plus_shifted(self, other: &Self, words: usize) -> Self {
        let mut sum = self.0;
        sum.resize(sum.len().max(words + other.0.len()), 0);
        for (sum, word) in sum[words..].iter_mut().zip(&other.0) {
            *sum ^= word;
        }
        Self::new(sum)
    }

    /// The sum of each polynomial times its one-word factor.
    pub(crate) fn combination(polys: [&Self; 2], factors: [u64; 2]) -> Self {
        let mut sum = vec![0; polys[0].0.len().max(polys[1].0.len()) + 1];
        for (poly, factor) in polys.into_iter().zip(factors) {
            add_multiple(&mut sum, &poly.0, factor);
        }
        Self::new(sum)
    }

    pub(crate) fn times(&self, other: &Self) -> Self {
        Self::new(product(&self.0, &other.0))
    }

    /// The quotient and the remainder, by long division a word at a time.
    pub(crate) fn divide(&self, divisor: &Self) -> (Self, Self) {
        assert!(!divisor.is_zero(), "division by the zero polynomial");
        let degree = divisor.degree();
        if self.is_zero() || self.degree() < degree {
            return (Self::default(), self.clone());
        }
        let divisor_top = (divisor.window(degree) >> 64) as u64;
        let mut quotient = vec![0; (self.degree() - degree) / 64 + 1];
        let mut rest = [&self.0[..], &[0]].concat();
        for (place, digit) in quotient.iter_mut().enumerate().rev() {
            let mut top = (window(&rest, degree + 64 * place + 63) >> 64) as u64;
            for bit in (0..64).rev() {
                let set = top >> 63;
                *digit |= set << bit;
                top = (top ^ (divisor_top * set)) << 1;
            }
            add_multiple(&mut rest[place..], &divisor.0, *digit);
        }
        (Self::new(quotient), Self::new(rest))
    }

    /// Substitutes `x + 1` for `x`. As `(x + 1)ᵏ = xᵏ + 1` when k is a power of two, that adds the
    /// upper half of every aligned block of coefficients to the lower half.
    pub(crate) fn at_x_plus_one(mut self) -> Self {
        for word in &mut self.0 {
            for half in [1, 2, 4, 8, 16, 32] {
                let lower_halves = u64::MAX / ((1 << half) + 1);
                *word ^= *word >> half & lower_halves;
            }
        }
        for half in (0..self.0.len().next_power_of_two().ilog2()).map(|level| 1 << level) {
            for block in self.0.chunks_mut(2 * half) {
                let (lower, upper) = block.split_at_mut(half.min(block.len()));
                for (lower, upper) in lower.iter_mut().zip(upper) {
                    *lower ^= *upper;
                }
            }
        }
        self
    }
}

/// See [`Poly::window`]. Bits outside the words are 0.
pub(crate) fn window(words: &[u64], top: usize) -> u128 {
    let word = |back| {
        let index = (top / 64).checked_sub(back);
        u128::from(*index.and_then(|index| words.get(index)).unwrap_or(&0))
    };
    let spare = 63 - top % 64;
    (word(0) << 64 | word(1)) << spare | word(2) >> (64 - spare)
}

#[cfg(test)]
pub(crate) mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    pub(crate) fn any_poly() -> impl Strategy<Value = Poly> {
        let word = (any::<u64>(), 0..80_u32).prop_map(|(word, by)| word.unbounded_shr(by));
        vec(word, 0..9).prop_map(Poly::new)
    }

    proptest! {
        #[test]
        fn division_undoes_multiplication(dividend in any_poly(), divisor in any_poly()) {
            prop_assume!(!divisor.is_zero());
            let (quotient, rest) = dividend.divide(&divisor);
            prop_assert!(rest.is_zero() || rest.degree() < divisor.degree());
            prop_assert_eq!(quotient.times(&divisor).plus(&rest), dividend);
        }

        #[test]
        fn substitution_agrees_with_horners_rule(poly in any_poly()) {
            let one = Poly::new(vec![1]);
            let expected = (0..=poly.degree()).rev().fold(Poly::default(), |sum, power| {
                Poly::combination([&sum, &one], [0b11, (poly.window(power) >> 127) as u64])
            });
            prop_assert_eq!(poly.at_x_plus_one(), expected);
        }
    }
}
