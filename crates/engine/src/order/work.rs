//! What a search may use: steps, and a table of bounded size.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// The most entries in one table: as many as the standard map holds in 2^18 slots, about 11 MB.
pub(super) const MOST_ENTRIES: usize = 7 << 15;

/// The steps that a search has left. A step is a look at one position.
pub(super) struct Work(pub(super) u64);

/// A search stopped for want of steps or of memory, and so proved nothing.
pub(super) struct Spent;

impl Work {
    #[inline]
    pub(super) fn spend(&mut self, steps: u32) -> Result<(), Spent> {
        self.0 = self.0.saturating_sub(steps.into());
        if self.0 == 0 { Err(Spent) } else { Ok(()) }
    }
}

/// It is never iterated, so no answer depends on its layout.
pub(super) type Table<K, V> = HashMap<K, V, BuildHasherDefault<Mixer>>;

/// Several times quicker than the standard hasher, and the same on every platform.
#[derive(Default)]
pub(super) struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 ^= self.0 >> 32;
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
