//! Vectors of digits modulo 2 to 6, packed so that one machine word adds many at once.

use std::ops::Range;

/// A 1 in each four-bit digit of a word.
const NIBBLES: u64 = 0x1111_1111_1111_1111;
/// A 1 in each byte of a word.
const BYTES: u64 = 0x0101_0101_0101_0101;
/// A 1 in each quarter of a word.
const QUARTERS: u64 = 0x0001_0001_0001_0001;

/// Digits take one bit each modulo 2, and four bits otherwise. The length is rounded up to whole
/// words with zeros.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Vector {
    modulus: u8,
    words: Vec<u64>,
}

impl Vector {
    pub(crate) fn zero(modulus: u8, length: usize) -> Self {
        Self {
            modulus,
            words: vec![0; (length * digit_bits(modulus)).div_ceil(64)],
        }
    }

    pub(crate) fn from_digits(modulus: u8, digits: impl ExactSizeIterator<Item = u8>) -> Self {
        let mut vector = Self::zero(modulus, digits.len());
        digits
            .enumerate()
            .for_each(|(index, digit)| vector.set(index, digit));
        vector
    }

    pub(crate) fn modulus(&self) -> u8 {
        self.modulus
    }

    /// The length, padding included.
    pub(crate) fn len(&self) -> usize {
        self.words.len() * 64 / digit_bits(self.modulus)
    }

    /// A digit's word, its offset there, and a mask of its width.
    fn locate(&self, index: usize) -> (usize, usize, u64) {
        let bits = digit_bits(self.modulus);
        (index * bits / 64, index * bits % 64, (1 << bits) - 1)
    }

    pub(crate) fn get(&self, index: usize) -> u8 {
        let (word, offset, mask) = self.locate(index);
        (self.words[word] >> offset & mask) as u8
    }

    pub(crate) fn set(&mut self, index: usize, digit: u8) {
        let (word, offset, mask) = self.locate(index);
        self.words[word] = self.words[word] & !(mask << offset) | u64::from(digit) << offset;
    }

    pub(crate) fn digits(&self, length: usize) -> Vec<u8> {
        (0..length).map(|index| self.get(index)).collect()
    }

    /// The digits at these indices.
    pub(crate) fn select(&self, indices: &[usize]) -> Self {
        Self::from_digits(self.modulus, indices.iter().map(|&index| self.get(index)))
    }

    /// The index of the first digit that is not 0.
    pub(crate) fn lead(&self) -> Option<usize> {
        let word = self.words.iter().position(|&word| word != 0)?;
        Some((word * 64 + self.words[word].trailing_zeros() as usize) / digit_bits(self.modulus))
    }

    /// The sum of the digits as plain numbers: for presses, how many there are.
    #[inline]
    pub(crate) fn total(&self) -> u32 {
        if self.modulus == 2 {
            return self.words.iter().map(|word| word.count_ones()).sum();
        }
        // Two digits sum to at most 10, so a byte can hold the sum of 25 such pairs.
        let pairs = |word: &u64| word.wrapping_add(word >> 4) & (BYTES * 15);
        let sum = |words: &[u64]| {
            let bytes = words.iter().map(pairs).fold(0, u64::wrapping_add);
            let quarters = (bytes & (QUARTERS * 255)) + (bytes >> 8 & (QUARTERS * 255));
            (quarters.wrapping_mul(QUARTERS) >> 48) as u32
        };
        self.words.chunks(25).map(sum).sum()
    }

    #[inline]
    pub(crate) fn add(&mut self, other: &Self) {
        self.add_from(other, 0);
    }

    /// Adds a vector that is known to be zero before `start`.
    #[inline]
    pub(crate) fn add_from(&mut self, other: &Self, start: usize) {
        let (first, ..) = self.locate(start);
        let pairs = self.words[first..].iter_mut().zip(&other.words[first..]);
        if self.modulus == 2 {
            return pairs.for_each(|(word, other)| *word ^= other);
        }
        pairs.for_each(|(word, other)| *word = add_nibbles(*word, *other, self.modulus));
    }

    /// Becomes the sum of two vectors as long as itself.
    #[inline]
    pub(crate) fn set_to_sum(&mut self, a: &Self, b: &Self) {
        self.words.copy_from_slice(&a.words);
        self.add(b);
    }

    /// What the digits in `range` would weigh after adding `other`.
    #[inline]
    pub(crate) fn weight_with(&self, other: &Self, range: Range<usize>, weights: &Weights) -> u32 {
        let bits = digit_bits(self.modulus);
        let (start, end) = (range.start * bits, range.end * bits);
        let weigh = |word: usize| -> u32 {
            let below_start = start.saturating_sub(word * 64);
            let past_end = (word * 64 + 64).saturating_sub(end);
            let mask = u64::MAX << below_start & u64::MAX >> past_end;
            let (a, b) = (self.words[word] & mask, other.words[word] & mask);
            let sum = add_words(a, b, self.modulus);
            let of_byte = |byte| u32::from(weights.of_byte[usize::from(byte)]);
            sum.to_le_bytes().into_iter().map(of_byte).sum()
        };
        (start / 64..end.div_ceil(64)).map(weigh).sum()
    }

    pub(crate) fn add_times(&mut self, other: &Self, times: u8) {
        (0..times).for_each(|_| self.add(other));
    }

    pub(crate) fn times(&self, times: u8) -> Self {
        let mut product = Self::zero(self.modulus, self.len());
        product.add_times(self, times);
        product
    }

    /// A hash of the set of its multiples, the same on every platform and in every release of Rust.
    pub(crate) fn hash_of_multiples(&self) -> u64 {
        let mut hashes = [0u64; 5];
        for &word in &self.words {
            let mut multiple = word;
            for hash in &mut hashes[..usize::from(self.modulus) - 1] {
                *hash = (*hash ^ multiple).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                *hash ^= *hash >> 29;
                multiple = add_words(multiple, word, self.modulus);
            }
        }
        hashes.into_iter().fold(0, u64::wrapping_add)
    }

    /// This vector times 1, 2, … up to one less than the modulus.
    pub(crate) fn multiples(&self) -> Vec<Self> {
        let mut multiples = vec![self.clone(); usize::from(self.modulus) - 1];
        (0..)
            .zip(&mut multiples)
            .for_each(|(more, multiple)| multiple.add_times(self, more));
        multiples
    }

    pub(crate) fn dot(&self, other: &Self) -> u8 {
        let products = (0..self.len()).map(|index| u32::from(self.get(index) * other.get(index)));
        (products.sum::<u32>() % u32::from(self.modulus)) as u8
    }

    /// This vector, its padding, and then `other`.
    pub(crate) fn join(&self, other: &Self) -> Self {
        Self {
            modulus: self.modulus,
            words: [&self.words[..], &other.words[..]].concat(),
        }
    }

    /// Drops what [`join`](Self::join) put first, given its length.
    pub(crate) fn after(mut self, length: usize) -> Self {
        self.words.drain(..self.locate(length).0);
        self
    }
}

/// A weight for each value of a digit, tabled so that a whole byte of them is weighed at once.
pub(crate) struct Weights {
    of_byte: [u8; 256],
}

impl Weights {
    /// The digit 0 must weigh nothing, since the padding is made of it.
    pub(crate) fn new(modulus: u8, of_digit: impl Fn(u8) -> u8) -> Self {
        let bits = digit_bits(modulus);
        let of_byte = std::array::from_fn(|byte| {
            let digits = (0..8)
                .step_by(bits)
                .map(|at| (byte >> at & ((1 << bits) - 1)) as u8);
            digits.filter(|&digit| digit < modulus).map(&of_digit).sum()
        });
        Self { of_byte }
    }
}

#[inline]
fn add_words(a: u64, b: u64, modulus: u8) -> u64 {
    match modulus {
        2 => a ^ b,
        _ => add_nibbles(a, b, modulus),
    }
}

/// Adds sixteen pairs of four-bit digits.
#[inline]
fn add_nibbles(a: u64, b: u64, modulus: u8) -> u64 {
    // Adding 8 - modulus sets a digit's top bit just when it has reached the modulus. No digit
    // passes 12, so none carries into the next and nothing really wraps.
    let modulus = NIBBLES * u64::from(modulus);
    let sum = a.wrapping_add(b);
    let reached = sum.wrapping_add(NIBBLES * 8 - modulus) & (NIBBLES * 8);
    sum.wrapping_sub(reached.wrapping_sub(reached >> 3) & modulus)
}

fn digit_bits(modulus: u8) -> usize {
    if modulus == 2 { 1 } else { 4 }
}

#[cfg(test)]
mod tests {
    use super::Vector;

    #[test]
    fn packed_digits_add_and_total_as_plain_ones_do() {
        for modulus in 2..=6 {
            let all = |digit| Vector::from_digits(modulus, std::iter::repeat_n(digit, 2500));
            for (a, b) in (0..modulus).flat_map(|a| (0..modulus).map(move |b| (a, b))) {
                let mut sum = all(a);
                sum.add(&all(b));
                assert_eq!(sum, all((a + b) % modulus));
                assert_eq!(sum.total(), 2500 * u32::from((a + b) % modulus));
            }
        }
    }
}
