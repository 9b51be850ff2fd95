//! Euclid's algorithm on polynomials, as a half-GCD.
//!
//! The steps that lower the degree by k depend only on the leading 2k coefficients. So they are
//! found from those alone, as a matrix, which is then applied to the whole polynomials at once.
//! Short runs of steps are found in Lehmer's way, from the leading 128 coefficients.

use crate::{Error, poly::Poly, progress::Meter};

type Pair = [Poly; 2];

/// A run of steps that lowers the degree by less than this is not worth a matrix of its own.
const SHORTEST_RUN: usize = 2048;
/// From this many words, two products are worth two threads.
const SHARED_WORDS: usize = 512;

/// The greatest common divisor.
pub(crate) fn gcd(a: Poly, b: Poly, meter: &mut Meter) -> Result<Poly, Error> {
    let [divisor, _] = reduce([a, b], 0, &mut [], meter)?;
    Ok(divisor)
}

/// The greatest common divisor `g`, and an `s` with `s·b = g` modulo `a`.
pub(crate) fn extended_gcd(a: Poly, b: Poly, meter: &mut Meter) -> Result<(Poly, Poly), Error> {
    let [_, of_b] = identity();
    let mut cofactors = [of_b];
    let [divisor, _] = reduce([a, b], 0, &mut cofactors, meter)?;
    let [[cofactor, _]] = cofactors;
    Ok((divisor, cofactor))
}

/// Takes steps until the second of the pair is zero or has a degree below `floor`, and does the
/// same to each of `followers`. The meter counts the degrees that are lost.
fn reduce(
    mut pair: Pair,
    floor: usize,
    followers: &mut [Pair],
    meter: &mut Meter,
) -> Result<Pair, Error> {
    let longest_run = pair[0].degree().saturating_sub(floor) / 2;
    while !pair[1].is_zero() && pair[1].degree() >= floor {
        let [top, next] = pair.each_ref().map(Poly::degree);
        let run = top.saturating_sub(floor).min(longest_run);
        if run >= SHORTEST_RUN && (top - run..=top).contains(&next) {
            let cut = top.saturating_sub(2 * run) / 64;
            let [(a_high, a_low), (b_high, b_low)] = pair.map(|it| it.split(cut));
            let mut steps = identity();
            let high = reduce([a_high, b_high], top - run - 64 * cut, &mut steps, meter)?;
            let [a, b] = apply(&steps, &[a_low, b_low]);
            pair = [a.plus_shifted(&high[0], cut), b.plus_shifted(&high[1], cut)];
            followers.iter_mut().for_each(|it| *it = apply(&steps, it));
            continue;
        }
        if (next..next + 64).contains(&top) {
            let [a, b] = pair.each_ref().map(|it| it.window(top));
            let steps = leading_steps(a, b, (top - floor).min(63));
            for it in followers.iter_mut().chain([&mut pair]) {
                *it = steps.map(|factors| Poly::combination(it.each_ref(), factors));
            }
        } else {
            let (quotient, rest) = pair[0].divide(&pair[1]);
            for [s, t] in &mut *followers {
                *s = quotient.times(t).plus(s);
                std::mem::swap(s, t);
            }
            let [_, b] = pair;
            pair = [b, rest];
        }
        meter.advance(top.min(next).saturating_sub(pair[1].degree()) as u64)?;
    }
    Ok(pair)
}

/// The matrix of no steps, as its two columns.
fn identity() -> [Pair; 2] {
    [[1, 0], [0, 1]].map(|column| column.map(|entry| Poly::new(vec![entry])))
}

fn apply([of_a, of_b]: &[Pair; 2], [a, b]: &Pair) -> Pair {
    let entry = |row: usize| of_a[row].times(a).plus(&of_b[row].times(b));
    match b.words().len().min(of_b[1].words().len()) {
        ..SHARED_WORDS => [entry(0), entry(1)],
        _ => rayon::join(|| entry(0), || entry(1)).into(),
    }
}

/// The rows of the matrix of the steps whose divisors reach the leading `run + 1` bits. Up to a run
/// of 63, the coefficients that were cut off cannot affect a quotient, and each entry fits a word.
fn leading_steps(mut a: u128, mut b: u128, run: usize) -> [[u64; 2]; 2] {
    let zeros = |value: u128| ((value >> 64) as u64).leading_zeros();
    let (mut of_a, mut of_b) = ([1, 0], [0, 1]);
    while zeros(b) as usize <= run {
        while let Some(shift) = zeros(b).checked_sub(zeros(a)) {
            a ^= b << (shift % 64);
            of_a = [of_a[0] ^ of_b[0] << shift, of_a[1] ^ of_b[1] << shift];
        }
        (a, b, of_a, of_b) = (b, a, of_b, of_a);
    }
    [of_a, of_b]
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::poly::tests::any_poly;

    /// Long enough for runs within runs, and with gaps that make some quotients long.
    fn long_poly() -> impl Strategy<Value = Poly> {
        let stretch = prop_oneof![3 => vec(any::<u64>(), 0..120), 1 => vec(Just(0), 0..120)];
        vec(stretch, 0..6).prop_map(|stretches| Poly::new(stretches.concat()))
    }

    fn either_poly() -> impl Strategy<Value = Poly> {
        prop_oneof![any_poly(), long_poly()]
    }

    proptest! {
        #[test]
        fn the_divisor_is_common_and_a_combination(
            (a, b, shared) in (either_poly(), either_poly(), either_poly()),
        ) {
            let meter = &mut Meter::silent();
            let (a, b) = (a.times(&shared), b.times(&shared));
            prop_assume!(!a.is_zero());
            let (divisor, cofactor) = extended_gcd(a.clone(), b.clone(), meter)?;
            prop_assert!(a.divide(&divisor).1.is_zero());
            prop_assert!(b.divide(&divisor).1.is_zero());
            prop_assert!(cofactor.times(&b).plus(&divisor).divide(&a).1.is_zero());
            prop_assert_eq!(gcd(a, b, meter)?, divisor);
        }
    }
}
