//! The highest score among the solutions of a board with odd sides, without visiting most of them.
//!
//! Sort the cells into four quarters, by whether their row and their column are odd. Two quarters
//! make each colour of a chessboard, and a quiet pattern's cells of one colour fix the rest. With
//! odd sides, the two quarters of a colour each depend on about half of a choice's bits, and can
//! be chosen separately. So each quarter's scores fit in a table.
//!
//! A choice that reaches a score has at least half of it on one colour. Few pairs of that colour's
//! entries add up to so much, and only those are looked up in the other colour's tables.

use std::cmp::Reverse;

use crate::{Error, classes::Classes, progress::Meter};

/// A table has at most 2 to this power entries.
const TABLE_BITS: usize = 22;
/// The first score to beat is the best from this many of each quarter's highest entries.
const LEADERS: usize = 256;

/// A score and its choice. Of equal scores, the lower choice is the greater.
type Best = (i32, Reverse<u64>);

/// The quarter of a row and a column, each modulo 2. The first two quarters make one colour.
pub(crate) fn quarter_of([row, column]: [usize; 2]) -> usize {
    2 * (row ^ column) + row
}

pub(crate) struct Quarters {
    colours: [Colour; 2],
    best: Best,
}

impl Quarters {
    /// Nothing if the quarters cannot be chosen separately, or are too large for tables.
    pub(crate) fn new([a, b, c, d]: &[Classes; 4], bits: usize) -> Option<Self> {
        let weights = [a, b, c, d].into_iter().flatten().map(|it| it.1.abs());
        i32::try_from(2 * weights.sum::<i64>()).ok()?;
        let mut quarters = Self {
            colours: [Colour::new([a, b], bits)?, Colour::new([c, d], bits)?],
            best: (0, Reverse(u64::MAX)),
        };
        for quarter in quarters.colours.iter_mut().flat_map(|it| &mut it.quarters) {
            quarter.rank_from(quarter.highest / 2);
        }
        quarters.search(LEADERS, &mut Meter::silent()).ok()?;
        for Colour { quarters: [a, b] } in &mut quarters.colours {
            a.rank_from(quarters.best.0 / 2 - b.highest);
            b.rank_from(quarters.best.0 / 2 - a.highest);
        }
        Some(quarters)
    }

    /// The most pairs that the search will look up.
    pub(crate) fn pairs(&self) -> u64 {
        let of_colour = |Colour { quarters: [a, b] }: &Colour| {
            let partners = |&(score, _): &(i32, u32)| b.partners(score, self.best.0) as u64;
            let partners = a.ranking.iter().map(partners);
            partners.take_while(|&count| count > 0).sum::<u64>()
        };
        self.colours.iter().map(of_colour).sum()
    }

    /// The lowest of the choices with the highest score. The meter counts pairs.
    pub(crate) fn best_choice(mut self, meter: &mut Meter) -> Result<u64, Error> {
        self.search(usize::MAX, meter)?;
        Ok(self.best.1.0)
    }

    /// Raises `best` from the pairs of each quarter's `most` highest entries.
    fn search(&mut self, most: usize, meter: &mut Meter) -> Result<(), Error> {
        let [black, white] = self.colours.each_ref().map(|colour| &colour.quarters);
        for ([a, b], [c, d]) in [(black, white), (white, black)] {
            // Entries are linear in the choice, so a pair's are the sums of its members'.
            let seen_across = |quarter: &Quarter, &(score, entry): &(i32, u32)| {
                let choice = quarter.choice(entry);
                (score, choice, [c.entry(choice), d.entry(choice)])
            };
            let mut seconds = Vec::new();
            for first in a.ranking.iter().take(most) {
                let partners = b.partners(first.0, self.best.0).min(most);
                if partners == 0 {
                    break;
                }
                let unseen = b.ranking[..partners].iter().skip(seconds.len());
                seconds.extend(unseen.map(|second| seen_across(b, second)));
                let (score, choice, entries) = seen_across(a, first);
                for (own_score, own_choice, own_entries) in &seconds[..partners] {
                    let across = c.scores[entries[0] ^ own_entries[0]]
                        + d.scores[entries[1] ^ own_entries[1]];
                    let found = (score + own_score + across, Reverse(choice ^ own_choice));
                    self.best = self.best.max(found);
                }
                meter.advance(partners as u64)?;
            }
        }
        Ok(())
    }
}

struct Colour {
    quarters: [Quarter; 2],
}

impl Colour {
    fn new(classes: [&Classes; 2], bits: usize) -> Option<Self> {
        let [a, b] = classes.map(basis);
        if a.len() + b.len() != bits || a.len().max(b.len()) > TABLE_BITS {
            return None;
        }
        let mut of_a = dual_basis(&[&a[..], &b[..]].concat())?;
        let of_b = of_a.split_off(a.len());
        let quarters = [
            Quarter::new(classes[0], a, of_a),
            Quarter::new(classes[1], b, of_b),
        ];
        Some(Self { quarters })
    }
}

struct Quarter {
    /// Bit `i` of a choice's entry is its parity under `masks[i]`.
    masks: Vec<u64>,
    /// `choices[i]` has only bit `i` in its entry here, and entry 0 in the colour's other quarter.
    choices: Vec<u64>,
    scores: Vec<i32>,
    highest: i32,
    /// The scores that can matter, each with its entry, highest first.
    ranking: Vec<(i32, u32)>,
}

impl Quarter {
    fn new(classes: &Classes, masks: Vec<u64>, choices: Vec<u64>) -> Self {
        let mut scores = vec![0; 1 << masks.len()];
        for &(mask, weight) in classes {
            scores[parities(&choices, mask)] += weight as i32;
        }
        transform(&mut scores);
        Self {
            masks,
            choices,
            highest: scores.iter().copied().fold(0, i32::max),
            scores,
            ranking: Vec::new(),
        }
    }

    fn rank_from(&mut self, lowest: i32) {
        let entries = self.scores.iter().copied().zip(0..);
        self.ranking = entries.filter(|&(score, _)| score >= lowest).collect();
        (self.ranking).sort_unstable_by_key(|&(score, _)| Reverse(score));
    }

    fn entry(&self, choice: u64) -> usize {
        parities(&self.masks, choice)
    }

    fn choice(&self, entry: u32) -> u64 {
        let choices = self.choices.iter().zip(0..);
        choices.fold(0, |sum, (choice, bit)| {
            sum ^ (choice * u64::from(entry >> bit & 1))
        })
    }

    /// How many entries bring `score` to at least half of `best`.
    fn partners(&self, score: i32, best: i32) -> usize {
        (self.ranking).partition_point(|&(own, _)| 2 * (own + score) >= best)
    }
}

/// A bit for each of `words`, set if it shares an odd number of bits with `other`.
fn parities(words: &[u64], other: u64) -> usize {
    let parity = |word: &u64| (word & other).count_ones() as usize % 2;
    (words.iter().rev()).fold(0, |bits, word| bits << 1 | parity(word))
}

/// Independent masks whose sums are those of the classes' masks.
fn basis(classes: &Classes) -> Vec<u64> {
    let mut basis = Vec::new();
    for &(mask, _) in classes {
        let rest = (basis.iter()).fold(mask, |mask, known| mask.min(mask ^ known));
        basis.extend((rest != 0).then_some(rest));
    }
    basis
}

/// For each mask, the choice whose parity is odd under it alone. Nothing if they are dependent.
fn dual_basis(masks: &[u64]) -> Option<Vec<u64>> {
    let mut choices: Vec<u64> = (0..masks.len()).map(|bit| 1 << bit).collect();
    for (index, mask) in masks.iter().enumerate() {
        let is_odd = |choice: &u64| (choice & mask).count_ones() % 2 == 1;
        let found = index + choices[index..].iter().position(is_odd)?;
        let pivot = choices.remove(found);
        for choice in choices.iter_mut().filter(|choice| is_odd(choice)) {
            *choice ^= pivot;
        }
        choices.insert(index, pivot);
    }
    Some(choices)
}

/// The whole Walsh–Hadamard transform, in place.
fn transform(table: &mut [i32]) {
    for half in (0..table.len().ilog2()).map(|level| 1 << level) {
        for block in table.chunks_exact_mut(2 * half) {
            let (lower, upper) = block.split_at_mut(half);
            for (a, b) in lower.iter_mut().zip(upper) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
    }
}
