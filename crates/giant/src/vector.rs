//! The inner loops, and the choice of instructions for them at run time.
//!
//! A [`Kernel`] is plain Rust that the compiler vectorises. It is compiled once for the baseline of
//! the target, which is NEON on phones, and on x86-64 once more for AVX2. Only the carry-less
//! product is written twice.
#![allow(unsafe_code)]

/// An inner loop. `run` and all that it calls must be `#[inline(always)]`, or they are compiled
/// for the baseline only.
pub(crate) trait Kernel {
    type Output;
    fn run(self) -> Self::Output;
}

/// Runs a kernel with the best instructions that this processor has.
pub(crate) fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if x86::available() {
        // SAFETY: `available` has seen every feature that the function enables.
        return unsafe { x86::run(kernel) };
    }
    kernel.run()
}

/// Adds `words` times `factor` to `sum`, as polynomials over GF(2). `sum` must be the longer.
pub(crate) fn add_product(sum: &mut [u64], words: &[u64], factor: u64) {
    #[cfg(target_arch = "x86_64")]
    if x86::available() {
        // SAFETY: `available` has seen every feature that the function enables.
        return unsafe { x86::add_product(sum, words, factor) };
    }
    add_product_portably(sum, words, factor);
}

/// Multiplies four bits at a time, from a table of the factor's multiples.
fn add_product_portably(sum: &mut [u64], words: &[u64], factor: u64) {
    let mut multiples = [0_u128; 16];
    for index in 1..16 {
        multiples[index] = multiples[index / 2] << 1 ^ (u128::from(factor) * (index as u128 & 1));
    }
    let mut carry = 0;
    for (sum, word) in sum.iter_mut().zip(words) {
        let product = (0..16).fold(0, |product, digit| {
            product ^ multiples[(word >> (4 * digit) & 15) as usize] << (4 * digit)
        });
        *sum ^= product as u64 ^ carry;
        carry = (product >> 64) as u64;
    }
    sum[words.len()] ^= carry;
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::Kernel;

    pub(super) fn available() -> bool {
        #[cfg(test)]
        if super::tests::PORTABLE.get() {
            return false;
        }
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("pclmulqdq")
    }

    #[target_feature(enable = "avx2,popcnt,lzcnt")]
    pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run()
    }

    #[target_feature(enable = "avx2,pclmulqdq")]
    pub(super) fn add_product(sum: &mut [u64], words: &[u64], factor: u64) {
        let factor = _mm_set_epi64x(0, factor as i64);
        let (pairs, odd_word) = words.as_chunks::<2>();
        let (sum, tail) = sum.split_at_mut(2 * pairs.len());
        let mut previous = _mm_setzero_si128();
        for (sum, pair) in sum.as_chunks_mut::<2>().0.iter_mut().zip(pairs) {
            let pair = load(pair);
            let low = _mm_clmulepi64_si128::<0>(pair, factor);
            let high = _mm_clmulepi64_si128::<1>(pair, factor);
            let product = _mm_xor_si128(low, _mm_alignr_epi8::<8>(high, previous));
            *sum = unpack(_mm_xor_si128(load(sum), product));
            previous = high;
        }
        tail[0] ^= unpack(previous)[1];
        if let &[word] = odd_word {
            let [low, high] = unpack(_mm_clmulepi64_si128::<0>(load(&[word, 0]), factor));
            tail[0] ^= low;
            tail[1] ^= high;
        }
    }

    #[inline(always)]
    fn load(pair: &[u64; 2]) -> __m128i {
        // SAFETY: both types are 16 bytes, and any bits are valid in either.
        unsafe { std::mem::transmute(*pair) }
    }

    #[inline(always)]
    fn unpack(vector: __m128i) -> [u64; 2] {
        // SAFETY: both types are 16 bytes, and any bits are valid in either.
        unsafe { std::mem::transmute(vector) }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use std::cell::Cell;

    use proptest::{collection::vec, prelude::*};

    use super::*;

    thread_local! {
        /// Turns the vector path off on this thread.
        pub(super) static PORTABLE: Cell<bool> = const { Cell::new(false) };
    }

    pub(crate) fn portably<T: Send>(work: impl FnOnce() -> T + Send) -> T {
        let pool = rayon::ThreadPoolBuilder::new().start_handler(|_| PORTABLE.set(true));
        pool.build().unwrap().install(work)
    }

    proptest! {
        #[test]
        fn both_products_match_long_multiplication(words in vec(any::<u64>(), 0..12), factor: u64, fill: u64) {
            let mut expected = vec![fill; words.len() + 1];
            for (index, &word) in words.iter().enumerate() {
                for bit in (0..64).filter(|bit| factor >> bit & 1 == 1) {
                    let shifted = u128::from(word) << bit;
                    expected[index] ^= shifted as u64;
                    expected[index + 1] ^= (shifted >> 64) as u64;
                }
            }
            for add in [add_product, add_product_portably] {
                let mut sum = vec![fill; words.len() + 1];
                add(&mut sum, &words, factor);
                prop_assert_eq!(&sum, &expected);
            }
        }
    }
}
