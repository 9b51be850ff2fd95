//! Rows as polynomials.
//!
//! Let `P₀ = 1`, `P₁ = x` and `Pⱼ₊₁ = x·Pⱼ + Pⱼ₋₁`. When cell j stands for `Pⱼ`, multiplying by x
//! modulo `P_columns` replaces each cell by its two neighbours.
//!
//! For k a power of two and j < k, `Pₖ₊ⱼ = xᵏ·Pⱼ + Pₖ₋₂₋ⱼ`. So a block of 2k cells becomes two
//! blocks of k once its upper half is mirrored onto its lower, and a change of basis takes
//! n log n steps.

use crate::{
    Row,
    poly::{Poly, window},
};

/// `Pⱼ` as coefficients, and `xʲ` as cells, for the j within one word.
const WORD_BASES: ([u64; 64], [u64; 64]) = {
    let (mut cells, mut powers) = ([1; 64], [1; 64]);
    let mut j = 1;
    while j < 64 {
        cells[j] = cells[j - 1] << 1 ^ if j > 1 { cells[j - 2] } else { 0 };
        powers[j] = powers[j - 1] << 1 ^ powers[j - 1] >> 1;
        j += 1;
    }
    (cells, powers)
};

/// `Pₙ`.
pub(crate) fn cell(n: usize) -> Poly {
    let mut words = vec![0; n / 64 + 1];
    words[n / 64] = 1 << (n % 64);
    to_poly(&words)
}

/// The square root of `Pₙ`, for an even n: `P₂ₖ = (Pₖ + Pₖ₋₁)²`.
pub(crate) fn root_of_cell(n: usize) -> Poly {
    match n / 2 {
        0 => cell(0),
        k => cell(k).plus(&cell(k - 1)),
    }
}

/// `P₀ + … + Pₙ₋₁`.
pub(crate) fn cells_before(n: usize) -> Poly {
    match n {
        0 => Poly::default(),
        _ => to_poly(Row::full(n).words()),
    }
}

pub(crate) fn to_poly(cells: &[u64]) -> Poly {
    let mut words = padded(cells);
    for level in (0..words.len().ilog2()).rev() {
        mirror_halves(&mut words, 1 << level);
    }
    convert_each(&mut words, &WORD_BASES.0);
    Poly::new(words)
}

/// The row of a polynomial of any degree, taken modulo `P_columns`.
pub(crate) fn to_row(poly: &Poly, columns: usize) -> Row {
    let mut words = padded(poly.words());
    convert_each(&mut words, &WORD_BASES.1);
    for level in 0..words.len().ilog2() {
        mirror_halves(&mut words, 1 << level);
    }
    // Modulo `P_columns`, the cells past that one mirror those before it, and then they all repeat.
    let period = 2 * columns + 2;
    let mut row = Row::from_words(columns, words.iter().copied());
    let end = poly.degree() + 1;
    for (index, word) in row.words_mut().iter_mut().enumerate() {
        for start in (period..end + columns + 1).step_by(period) {
            *word ^= word_from(&words, start + 64 * index);
            *word ^= word_to(&words, start - 2 - 64 * index).reverse_bits();
        }
    }
    row.trim();
    row
}

/// The 64 bits of which this is the lowest.
fn word_from(words: &[u64], lowest: usize) -> u64 {
    word_to(words, lowest + 63)
}

/// The 64 bits of which this is the highest.
fn word_to(words: &[u64], highest: usize) -> u64 {
    (window(words, highest) >> 64) as u64
}

fn padded(words: &[u64]) -> Vec<u64> {
    let mut padded = vec![0; words.len().next_power_of_two()];
    padded[..words.len()].copy_from_slice(words);
    padded
}

/// In each block of `2·half` words, adds bit `k + j` to bit `k - 2 - j`, where `k = 64·half`.
fn mirror_halves(words: &mut [u64], half: usize) {
    for block in words.chunks_mut(2 * half) {
        let (lower, upper) = block.split_at_mut(half);
        let mut carry = 0;
        for (lower, upper) in lower.iter_mut().rev().zip(upper) {
            let mirrored = upper.reverse_bits();
            *lower ^= mirrored >> 1 | carry;
            carry = mirrored << 63;
        }
    }
}

fn convert_each(words: &mut [u64], images: &[u64; 64]) {
    for word in words {
        let mut bits = std::mem::take(word);
        while bits != 0 {
            *word ^= images[bits.trailing_zeros() as usize];
            bits &= bits - 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::poly::tests::any_poly;

    proptest! {
        #[test]
        fn a_row_is_the_remainder_of_a_division(poly in any_poly(), columns in 1..300_usize) {
            let (_, remainder) = poly.divide(&cell(columns));
            prop_assert_eq!(to_poly(to_row(&poly, columns).words()), remainder);
        }
    }

    #[test]
    fn cells_obey_the_recurrence_and_convert_back() {
        let (mut before, mut current) = (Poly::default(), Poly::new(vec![1]));
        for n in 0..1100 {
            assert_eq!(cell(n), current, "P_{n}");
            assert!(to_row(&current, 1100).iter().eq((0..1100).map(|j| j == n)));
            (current, before) = (Poly::combination([&current, &before], [0b10, 1]), current);
        }
    }
}
