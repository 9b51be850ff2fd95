//! The inner loops, and the choice of instructions for them at run time.
//!
//! A [`Kernel`] is plain Rust that the compiler vectorises. It is compiled once for the baseline of
//! the target, once more on x86-64 for AVX2 and its carry-less multiply, and once more on 64-bit
//! Arm for that one's. Only the product of two words is written for each.
#![allow(unsafe_code)]

/// An inner loop. `run` and all that it calls, but for `times`, must be `#[inline(always)]`, or
/// they are compiled for the baseline only.
pub(crate) trait Kernel {
    type Output;
    fn run(self, times: impl Times) -> Self::Output;
}

/// Multiplies two words as polynomials over GF(2).
pub(crate) trait Times: Fn(u64, u64) -> u128 + Copy {}

impl<F: Fn(u64, u64) -> u128 + Copy> Times for F {}

/// Runs a kernel with the best instructions that this processor has.
pub(crate) fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    if native_is_wanted() && native::available() {
        // SAFETY: `available` has seen every feature that the function enables.
        return unsafe { native::run(kernel) };
    }
    kernel.run(times_portably)
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn native_is_wanted() -> bool {
    #[cfg(test)]
    if tests::PORTABLE.get() {
        return false;
    }
    !cfg!(feature = "portable")
}

/// Uses integer products of every fourth bit. Their carries fall in the gaps as long as no more
/// than 15 bits meet in one place, so the lowest four bits of `a` go separately.
///
/// Inlined into the product of two blocks, it runs out of registers and is slower.
#[inline(never)]
fn times_portably(a: u64, b: u64) -> u128 {
    const EVERY_FOURTH: u128 = u128::MAX / 15;
    let part = |word: u64, offset: usize| u128::from(word) & EVERY_FOURTH << offset;
    let mut product = 0;
    for offset in 0..4 {
        let mut sum = 0;
        for first in 0..4 {
            sum ^= part(a & !15, first) * part(b, (4 + offset - first) % 4);
        }
        product ^= sum & EVERY_FOURTH << offset;
        product ^= u128::from(a & 15) * part(b, offset);
    }
    product
}

#[cfg(target_arch = "x86_64")]
mod native {
    use std::arch::x86_64::{__m128i, _mm_clmulepi64_si128, _mm_cvtsi64_si128};

    use super::Kernel;

    pub(super) fn available() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("pclmulqdq")
    }

    #[target_feature(enable = "avx2,popcnt,lzcnt,pclmulqdq")]
    pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run(|a, b| {
            let (a, b) = (_mm_cvtsi64_si128(a as i64), _mm_cvtsi64_si128(b as i64));
            // SAFETY: both types are 16 bytes, and any bits are valid in either.
            unsafe { std::mem::transmute::<__m128i, u128>(_mm_clmulepi64_si128::<0>(a, b)) }
        })
    }
}

#[cfg(target_arch = "aarch64")]
mod native {
    use std::arch::{aarch64::vmull_p64, is_aarch64_feature_detected};

    use super::Kernel;

    /// The feature that Rust calls `aes` includes the carry-less multiply, PMULL.
    pub(super) fn available() -> bool {
        is_aarch64_feature_detected!("neon") && is_aarch64_feature_detected!("aes")
    }

    #[target_feature(enable = "neon,aes")]
    pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run(|a, b| vmull_p64(a, b))
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use std::cell::Cell;

    use proptest::prelude::*;

    use super::*;

    thread_local! {
        /// Turns the native path off on this thread.
        pub(super) static PORTABLE: Cell<bool> = const { Cell::new(false) };
    }

    pub(crate) fn portably<T: Send>(work: impl FnOnce() -> T + Send) -> T {
        let pool = rayon::ThreadPoolBuilder::new().start_handler(|_| PORTABLE.set(true));
        pool.build().unwrap().install(work)
    }

    struct Product(u64, u64);

    impl Kernel for Product {
        type Output = u128;

        fn run(self, times: impl Times) -> u128 {
            times(self.0, self.1)
        }
    }

    /// Full words make the most carries.
    fn any_word() -> impl Strategy<Value = u64> {
        prop_oneof![any::<u64>(), Just(u64::MAX)]
    }

    proptest! {
        #[test]
        fn both_products_match_long_multiplication(a in any_word(), b in any_word()) {
            let bits = (0..64).filter(|bit| b >> bit & 1 == 1);
            let expected = bits.fold(0, |sum, bit| sum ^ u128::from(a) << bit);
            prop_assert_eq!(run(Product(a, b)), expected);
            prop_assert_eq!(times_portably(a, b), expected);
        }
    }
}
