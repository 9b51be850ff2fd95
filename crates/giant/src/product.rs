//! Products of polynomials over GF(2), packed in words, by Karatsuba's method.
//!
//! `(a₀ + a₁·t)(b₀ + b₁·t)` takes three products of halves and not four, since its middle term is
//! `(a₀ + a₁)(b₀ + b₁)` less the outer two.

use crate::vector::{self, Kernel, Times};

/// Eight words, whose product is unrolled.
type Block = [[[u64; 2]; 2]; 2];
const BLOCK_WORDS: usize = 8;

/// Adds `words` times `factor` to `sum`, which must be the longer.
pub(crate) fn add_multiple(sum: &mut [u64], words: &[u64], factor: u64) {
    vector::run(AddMultiple(sum, words, factor));
}

struct AddMultiple<'a>(&'a mut [u64], &'a [u64], u64);

impl Kernel for AddMultiple<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, times: impl Times) {
        let Self(sum, words, factor) = self;
        let mut carry = 0;
        for (sum, &word) in sum.iter_mut().zip(words) {
            let [low, high] = word.times(factor, times);
            *sum ^= low ^ carry;
            carry = high;
        }
        sum[words.len()] ^= carry;
    }
}

/// The product, perhaps with zero words at its end.
pub(crate) fn product(a: &[u64], b: &[u64]) -> Vec<u64> {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    if short.len() < BLOCK_WORDS / 2 {
        let mut sum = vec![0; long.len() + short.len()];
        for (place, &factor) in short.iter().enumerate() {
            add_multiple(&mut sum[place..], long, factor);
        }
        return sum;
    }
    let (long, short) = (blocks(long), blocks(short));
    let mut product = vec![Block::default(); long.len() + short.len()];
    // No level takes more than twice its half, rounded up.
    let mut spare = vec![Block::default(); 2 * (long.len() + long.len().ilog2() as usize)];
    multiply(&mut product, &long, &short, &mut spare);
    product.into_flattened().into_flattened().into_flattened()
}

fn blocks(words: &[u64]) -> Vec<Block> {
    let mut blocks = vec![Block::default(); words.len().div_ceil(BLOCK_WORDS)];
    let places = blocks.as_flattened_mut().as_flattened_mut();
    places.as_flattened_mut()[..words.len()].copy_from_slice(words);
    blocks
}

/// Overwrites `product`, which is as long as both factors together.
fn multiply(product: &mut [Block], long: &[Block], short: &[Block], spare: &mut [Block]) {
    if short.len() == 1 {
        return vector::run(ByBlock(product, long, &short[0]));
    }
    if long.len() < short.len() {
        return multiply(product, short, long, spare);
    }
    let half = long.len().div_ceil(2);
    let (long_low, long_high) = long.split_at(half);
    if short.len() <= half {
        let (upper, spare) = spare.split_at_mut(long_high.len() + short.len());
        let (lower, rest) = product.split_at_mut(half + short.len());
        multiply(lower, long_low, short, spare);
        multiply(upper, long_high, short, spare);
        rest.fill(Block::default());
        return add(&mut product[half..], upper);
    }
    let (short_low, short_high) = short.split_at(half);
    let (middle, spare) = spare.split_at_mut(2 * half);
    let (lower, upper) = product.split_at_mut(2 * half);
    // The sums of the halves borrow the place of the lower product.
    let (long_sum, short_sum) = lower.split_at_mut(half);
    long_sum.copy_from_slice(long_low);
    short_sum.copy_from_slice(short_low);
    add(long_sum, long_high);
    add(short_sum, short_high);
    multiply(middle, long_sum, short_sum, spare);
    multiply(lower, long_low, short_low, spare);
    multiply(upper, long_high, short_high, spare);
    add(middle, lower);
    add(middle, upper);
    add(&mut product[half..], middle);
}

fn add(sum: &mut [Block], other: &[Block]) {
    for (sum, other) in sum.iter_mut().zip(other) {
        *sum = sum.plus(*other);
    }
}

/// Overwrites the first with the product of the others.
struct ByBlock<'a>(&'a mut [Block], &'a [Block], &'a Block);

impl Kernel for ByBlock<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, times: impl Times) {
        let Self(product, blocks, factor) = self;
        product[0] = Block::default();
        for (place, block) in blocks.iter().enumerate() {
            let [low, high] = block.times(*factor, times);
            product[place] = product[place].plus(low);
            product[place + 1] = high;
        }
    }
}

/// A polynomial of a fixed length: a word, or the lower and upper halves of a longer one.
trait Fixed: Copy {
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self, times: impl Times) -> [Self; 2];
}

impl Fixed for u64 {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self ^ other
    }

    #[inline(always)]
    fn times(self, other: Self, times: impl Times) -> [Self; 2] {
        let product = times(self, other);
        [product as u64, (product >> 64) as u64]
    }
}

impl<Half: Fixed> Fixed for [Half; 2] {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        [self[0].plus(other[0]), self[1].plus(other[1])]
    }

    #[inline(always)]
    fn times(self, other: Self, times: impl Times) -> [Self; 2] {
        let lower = self[0].times(other[0], times);
        let upper = self[1].times(other[1], times);
        let middle = self[0].plus(self[1]).times(other[0].plus(other[1]), times);
        let shared = lower[1].plus(upper[0]);
        [
            [lower[0], middle[0].plus(lower[0]).plus(shared)],
            [middle[1].plus(upper[1]).plus(shared), upper[1]],
        ]
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::vector::tests::portably;

    fn any_words() -> impl Strategy<Value = Vec<u64>> {
        prop_oneof![vec(any::<u64>(), 0..20), vec(any::<u64>(), 0..300)]
    }

    proptest! {
        #[test]
        fn both_paths_match_long_multiplication(a in any_words(), b in any_words()) {
            let found = product(&a, &b);
            let mut expected = vec![0; found.len().max(a.len() + b.len())];
            for bit in (0..64 * b.len()).filter(|bit| b[bit / 64] >> (bit % 64) & 1 == 1) {
                for (place, &word) in (bit / 64..).zip(&a) {
                    let shifted = u128::from(word) << (bit % 64);
                    expected[place] ^= shifted as u64;
                    expected[place + 1] ^= (shifted >> 64) as u64;
                }
            }
            prop_assert_eq!(&found, &expected);
            prop_assert_eq!(portably(|| product(&a, &b)), expected);
        }
    }
}
