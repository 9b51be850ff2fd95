//! Every solution of a two-state board, measured thousands at a time.
//!
//! Give each cell a signature: the set of quiet patterns that press it. Adding a set `t` of the
//! patterns flips the cells whose signature shares an odd number of members with `t`. Count an
//! unpressed cell as +1 and a pressed one as -1, and total the cells by signature. The
//! Walsh–Hadamard transform of those totals is then "unpressed minus pressed" for every `t` at
//! once, at a cost for each that does not grow with the board.

use super::{Shortlist, exhaustive};
use crate::algebra::{Pivot, Vector};

/// The first few patterns choose a lane, so that every step of the transform adds whole arrays,
/// which the compiler turns into vector instructions.
const LANE_PATTERNS: usize = 4;
const LANES: usize = 1 << LANE_PATTERNS;
/// The patterns of one transform: its table of 32 KiB stays in the fastest cache.
const BLOCK_PATTERNS: usize = 14;

type Lanes = [i16; LANES];

pub(super) fn suits(quiet: &[Pivot]) -> bool {
    quiet.len() >= 2 * LANE_PATTERNS && quiet[0].vector.modulus() == 2
}

pub(super) fn try_all(start: Vector, quiet: &[Pivot], shortlist: &mut Shortlist) {
    let (outer, block) = quiet.split_at(quiet.len().saturating_sub(BLOCK_PATTERNS));
    let cells = start.len();
    let signature = |cell| {
        block
            .iter()
            .rfold(0, |bits, row| bits << 1 | usize::from(row.vector.get(cell)))
    };
    let signatures: Vec<usize> = (0..cells).map(signature).collect();
    // What a cell adds to each lane, by its signature's low bits and whether it is pressed.
    let signs: [[Lanes; 2]; LANES] = std::array::from_fn(|low| {
        [0, 1].map(|pressed| {
            std::array::from_fn(|lane| 1 - 2 * (((low & lane).count_ones() + pressed) % 2) as i16)
        })
    });
    let mut table = vec![[0; LANES]; 1 << (block.len() - LANE_PATTERNS)];

    exhaustive::visit(start, outer, |base| {
        table.fill([0; LANES]);
        for (cell, signature) in signatures.iter().enumerate() {
            let sign = &signs[signature % LANES][usize::from(base.get(cell))];
            let total = &mut table[signature / LANES];
            *total = sum(total, sign);
        }
        transform(&mut table);

        let length = |balance: i16| (cells as i32 - i32::from(balance)) as u32 / 2;
        let highest = table.iter().fold([i16::MIN; LANES], |a, b| {
            std::array::from_fn(|lane| a[lane].max(b[lane]))
        });
        if highest
            .into_iter()
            .all(|balance| length(balance) > shortlist.bar())
        {
            return;
        }
        for (chosen, &balance) in table.as_flattened().iter().enumerate() {
            if length(balance) <= shortlist.bar() {
                let mut solution = base.clone();
                for (bit, row) in block.iter().enumerate() {
                    solution.add_times(&row.vector, (chosen >> bit & 1) as u8);
                }
                shortlist.offer(&solution);
            }
        }
    });
}

fn transform(table: &mut [Lanes]) {
    for half in (0..table.len().ilog2()).map(|step| 1 << step) {
        for pair in table.chunks_exact_mut(2 * half) {
            let (low, high) = pair.split_at_mut(half);
            for (a, b) in low.iter_mut().zip(high) {
                (*a, *b) = (sum(a, b), difference(a, b));
            }
        }
    }
}

// No total passes the number of cells. Wrapping only spares debug builds the overflow checks,
// which would keep these from being vector instructions.
fn sum(a: &Lanes, b: &Lanes) -> Lanes {
    std::array::from_fn(|lane| a[lane].wrapping_add(b[lane]))
}

fn difference(a: &Lanes, b: &Lanes) -> Lanes {
    std::array::from_fn(|lane| a[lane].wrapping_sub(b[lane]))
}
