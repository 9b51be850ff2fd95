//! The highest value of a Walsh–Hadamard transform, found a cache-sized block at a time.
//!
//! The score of a choice is the sum of the classes' weights, each negated where its mask shares an
//! odd number of bits with the choice. From the lowest, a choice's bits pick a lane, an entry of
//! the block's table, and the block. Lanes never mix, so the transform needs no shuffles.

use std::{
    array,
    cmp::Reverse,
    ops::{Add, Mul, Sub},
};

use rayon::prelude::*;

use crate::{
    Error,
    progress::Meter,
    vector::{self, Kernel, Times},
};

const LANE_BITS: u32 = 4;
const LANES: usize = 1 << LANE_BITS;
/// A thread's work between two reports of progress is about 2 to this power choices.
const TASK_BITS: u32 = 23;

/// The lowest of the choices of `bits` bits with the highest score. The meter counts choices.
pub(crate) fn best_choice(
    classes: &[(u64, i64)],
    bits: u32,
    meter: &mut Meter,
) -> Result<u64, Error> {
    // No partial sum can pass this, and narrower numbers fit more to a vector.
    match classes.iter().map(|(_, weight)| weight.abs()).sum::<i64>() {
        ..0x8000 => Search::<i16>::new(classes, bits).best_choice(meter),
        0x8000..0x8000_0000 => Search::<i32>::new(classes, bits).best_choice(meter),
        _ => Search::<i64>::new(classes, bits).best_choice(meter),
    }
}

trait Score:
    Copy
    + Default
    + Ord
    + Send
    + Sync
    + Into<i64>
    + TryFrom<i64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
{
    fn of(value: i64) -> Self {
        Self::try_from(value)
            .ok()
            .expect("the type was chosen to fit")
    }
}

impl Score for i16 {}
impl Score for i32 {}
impl Score for i64 {}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Lanes<S>([S; LANES]);

impl<S: Score> Lanes<S> {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(S, S) -> S) -> Self {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn butterfly(self, other: Self) -> (Self, Self) {
        (self.zip(other, S::add), self.zip(other, S::sub))
    }
}

/// A class, with its mask cut up like a choice.
struct Class<S> {
    block: u32,
    entry: u32,
    lane: u8,
    weight: S,
}

struct Search<S> {
    classes: Vec<Class<S>>,
    /// For each lane part of a mask, its sign in every lane; then all of those negated.
    signs: [Lanes<S>; 2 * LANES],
    entry_bits: u32,
    block_bits: u32,
}

impl<S: Score> Search<S> {
    fn new(classes: &[(u64, i64)], bits: u32) -> Self {
        // Every block visits every class, so the table should not be much shorter than their list.
        let bits = bits.saturating_sub(LANE_BITS);
        let entry_bits = classes.len().max(1).ilog2().clamp(10, 18).min(bits);
        let class = |&(mask, weight): &(u64, i64)| Class {
            block: (mask >> (LANE_BITS + entry_bits)) as u32,
            entry: (mask >> LANE_BITS) as u32 & ((1 << entry_bits) - 1),
            lane: (mask % LANES as u64) as u8,
            weight: S::of(weight),
        };
        let sign = |bits: usize| S::of(1 - 2 * i64::from(bits.count_ones() % 2));
        Self {
            classes: classes.iter().map(class).collect(),
            signs: array::from_fn(|mask| Lanes(array::from_fn(|lane| sign(mask & (lane | LANES))))),
            entry_bits,
            block_bits: bits - entry_bits,
        }
    }

    fn best_choice(&self, meter: &mut Meter) -> Result<u64, Error> {
        let table_bits = LANE_BITS + self.entry_bits;
        let task_bits = TASK_BITS.saturating_sub(table_bits).min(self.block_bits);
        let tasks = 1_u32 << (self.block_bits - task_bits);
        let best_of_task = |task: u32| {
            let mut table = self.table();
            let blocks = task << task_bits..(task + 1) << task_bits;
            blocks
                .map(|block| (self.transform(block, &mut table), Reverse(block)))
                .max()
        };
        let mut best = None;
        if tasks == 1 {
            best = best_of_task(0);
            meter.advance(1 << (task_bits + table_bits))?;
        } else {
            let batch = 8 * rayon::current_num_threads();
            for start in (0..tasks).step_by(batch) {
                let batch = start..tasks.min(start + batch as u32);
                let choices = (batch.len() as u64) << (task_bits + table_bits);
                best = best.max(batch.into_par_iter().filter_map(best_of_task).max());
                meter.advance(choices)?;
            }
        }
        let (score, Reverse(block)) = best.expect("there is a block");
        let mut table = self.table();
        self.transform(block, &mut table);
        let place = table
            .iter()
            .flat_map(|lanes| lanes.0)
            .position(|it| it == score);
        Ok(u64::from(block) << table_bits | place.expect("the block has its own score") as u64)
    }

    fn table(&self) -> Vec<Lanes<S>> {
        vec![Lanes::default(); 1 << self.entry_bits]
    }

    /// Fills the table with the block's scores, and returns the highest.
    fn transform(&self, block: u32, table: &mut [Lanes<S>]) -> S {
        vector::run(Transform(self, block, table))
    }
}

struct Transform<'a, S>(&'a Search<S>, u32, &'a mut [Lanes<S>]);

impl<S: Score> Kernel for Transform<'_, S> {
    type Output = S;

    #[inline(always)]
    fn run(self, _: impl Times) -> S {
        let Self(search, block, table) = self;
        table.fill(Lanes::default());
        for class in &search.classes {
            let negated = (class.block & block).count_ones() as usize;
            let signs = search.signs[(negated * LANES + usize::from(class.lane)) % (2 * LANES)];
            let entry = &mut table[class.entry as usize];
            *entry = entry.zip(signs, |sum, sign| sum + sign * class.weight);
        }
        let mut stride = 1;
        while 4 * stride <= table.len() {
            two_levels(table, stride);
            stride *= 4;
        }
        if stride < table.len() {
            let (lower, upper) = table.split_at_mut(stride);
            for (a, b) in lower.iter_mut().zip(upper) {
                (*a, *b) = a.butterfly(*b);
            }
        }
        let mut highest = table[0];
        for &lanes in &*table {
            highest = highest.zip(lanes, S::max);
        }
        highest.0.into_iter().fold(highest.0[0], S::max)
    }
}

/// Does two levels of the transform in one visit, since storing is what takes the time.
#[inline(always)]
fn two_levels<S: Score>(table: &mut [Lanes<S>], stride: usize) {
    for group in table.chunks_exact_mut(4 * stride) {
        let (a, rest) = group.split_at_mut(stride);
        let (b, rest) = rest.split_at_mut(stride);
        let (c, d) = rest.split_at_mut(stride);
        for index in 0..stride {
            let (ab_sum, ab_difference) = a[index].butterfly(b[index]);
            let (cd_sum, cd_difference) = c[index].butterfly(d[index]);
            (a[index], c[index]) = ab_sum.butterfly(cd_sum);
            (b[index], d[index]) = ab_difference.butterfly(cd_difference);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    fn score(classes: &[(u64, i64)], choice: u64) -> i64 {
        let sign = |mask: u64| 1 - 2 * i64::from((mask & choice).count_ones() % 2);
        classes
            .iter()
            .map(|&(mask, weight)| sign(mask) * weight)
            .sum()
    }

    proptest! {
        #[test]
        fn the_choice_is_the_one_that_brute_force_finds(
            bits in 0..17_u32,
            classes in vec((any::<u64>(), -9..9_i64), 0..30),
            scale in prop_oneof![Just(1), Just(500), Just(1 << 25), Just(1 << 40)],
        ) {
            let classes: Vec<_> = classes.iter().map(|(mask, weight)| (mask % (1 << bits), weight * scale)).collect();
            let expected = (0..1 << bits).min_by_key(|&choice| -score(&classes, choice));
            prop_assert_eq!(Some(best_choice(&classes, bits, &mut Meter::silent())?), expected);
        }
    }
}
