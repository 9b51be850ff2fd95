//! Euclid's algorithm on polynomials, in Lehmer's form: the leading 128 coefficients decide the
//! next 64 or so steps, which are then applied to the whole polynomials at once.

use crate::{Error, poly::Poly, progress::Meter};

/// The greatest common divisor.
pub(crate) fn gcd(a: Poly, b: Poly, meter: &mut Meter) -> Result<Poly, Error> {
    Ok(run([a, b], Default::default(), meter)?.0)
}

/// The greatest common divisor `g`, and an `s` with `s·b = g` modulo `a`.
pub(crate) fn extended_gcd(a: Poly, b: Poly, meter: &mut Meter) -> Result<(Poly, Poly), Error> {
    run([a, b], [Poly::default(), Poly::new(vec![1])], meter)
}

/// Reduces `pair` to its divisor and zero, doing to `cofactors` whatever is done to it.
fn run(
    mut pair: [Poly; 2],
    mut cofactors: [Poly; 2],
    meter: &mut Meter,
) -> Result<(Poly, Poly), Error> {
    while !pair[1].is_zero() {
        let ([a, b], [s, t]) = (&pair, &cofactors);
        let top = a.degree();
        if b.degree() <= top && top < b.degree() + 64 {
            let steps = leading_steps(a.window(top), b.window(top));
            meter.advance(4 * (a.words().len() + t.words().len()) as u64)?;
            pair = steps.map(|factors| Poly::combination([a, b], factors));
            cofactors = steps.map(|factors| Poly::combination([s, t], factors));
        } else {
            let (quotient, rest) = a.divide(b, meter)?;
            cofactors = [t.clone(), s.plus(&quotient.times(t, meter)?)];
            pair = [b.clone(), rest];
        }
    }
    let ([divisor, _], [cofactor, _]) = (pair, cofactors);
    Ok((divisor, cofactor))
}

/// The matrix of Euclid's steps for as long as the divisor reaches the upper word. Until then
/// the coefficients that were cut off cannot affect a quotient, and each entry fits a word.
fn leading_steps(mut a: u128, mut b: u128) -> [[u64; 2]; 2] {
    let upper = |value: u128| (value >> 64) as u64;
    let (mut of_a, mut of_b) = ([1, 0], [0, 1]);
    while upper(b) != 0 {
        let zeros = upper(b).leading_zeros();
        while let Some(shift) = zeros.checked_sub(upper(a).leading_zeros()) {
            a ^= b << (shift % 64);
            of_a = [of_a[0] ^ of_b[0] << shift, of_a[1] ^ of_b[1] << shift];
        }
        (a, b, of_a, of_b) = (b, a, of_b, of_a);
    }
    [of_a, of_b]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::poly::tests::any_poly;

    proptest! {
        #[test]
        fn the_divisor_is_common_and_a_combination(a in any_poly(), b in any_poly(), shared in any_poly()) {
            let meter = &mut Meter::silent();
            let (a, b) = (a.times(&shared, meter)?, b.times(&shared, meter)?);
            prop_assume!(!a.is_zero());
            let (divisor, cofactor) = extended_gcd(a.clone(), b.clone(), meter)?;
            prop_assert!(a.modulo(&divisor, meter)?.is_zero());
            prop_assert!(b.modulo(&divisor, meter)?.is_zero());
            prop_assert!(cofactor.times(&b, meter)?.plus(&divisor).modulo(&a, meter)?.is_zero());
            prop_assert_eq!(gcd(a, b, meter)?, divisor);
        }
    }
}
