//! A set of cells, in a few machine words.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::MAX_ORDERED_CELLS;

const WORDS: usize = MAX_ORDERED_CELLS.div_ceil(64);

/// A cell's place in reading order, with no number spent on a hole.
pub(super) type Place = u8;

const _: () = assert!(MAX_ORDERED_CELLS <= Place::MAX as usize);

#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub(super) struct Bits([u64; WORDS]);

impl Bits {
    pub(super) const NONE: Self = Self([0; WORDS]);

    #[inline]
    pub(super) fn only(place: Place) -> Self {
        let (word, bit) = (usize::from(place / 64), 1 << (place % 64));
        Self(std::array::from_fn(|at| if at == word { bit } else { 0 }))
    }

    #[inline]
    pub(super) fn has(self, place: Place) -> bool {
        self.meets(Self::only(place))
    }

    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub(super) fn is_odd(self) -> bool {
        self.0.iter().fold(0, |all, word| all ^ word).count_ones() % 2 == 1
    }

    #[inline]
    pub(super) fn first(self) -> Option<Place> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some((word as u32 * 64 + self.0[word].trailing_zeros()) as Place)
    }

    #[inline]
    pub(super) fn places(mut self) -> impl Iterator<Item = Place> {
        std::iter::from_fn(move || {
            let place = self.first()?;
            self = self ^ Self::only(place);
            Some(place)
        })
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| join(self.0[at], other.0[at])))
    }
}

impl FromIterator<Place> for Bits {
    fn from_iter<I: IntoIterator<Item = Place>>(places: I) -> Self {
        let sets = places.into_iter().map(Self::only);
        sets.fold(Self::NONE, BitOr::bitor)
    }
}

impl Hash for Bits {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}

impl BitAnd for Bits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl BitOr for Bits {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl BitXor for Bits {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        self.zip(other, u64::bitxor)
    }
}

impl Not for Bits {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}
