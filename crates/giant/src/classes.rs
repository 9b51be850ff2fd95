//! Sorting a singular board's cells into classes.
//!
//! A cell's mask says which of some quiet patterns press it. Cells with one mask change together,
//! so all that matters is by how many the unpressed among them outnumber the pressed.

use rustc_hash::FxHashMap;

use crate::{Board, Effort, Error, Limit, Row, chase::Chase, progress::Meter};

/// Each mask with its unpressed cells less its pressed ones. Neither is 0.
pub(crate) type Classes = Vec<(u64, i64)>;

/// The first column in which every quiet pattern is mirrored, given all their first rows.
///
/// Each row of a quiet pattern is the first row of another. So a column that no first row presses
/// is never pressed, and is such a mirror. At the latest it is the one past the edge.
pub(crate) fn mirror(quiet_rows: &[Row]) -> usize {
    let is_pressed = |&column: &usize| quiet_rows.iter().any(|row| row.get(column));
    (0..).take_while(is_pressed).count()
}

/// The masks of the first row's cells before `mirror`.
pub(crate) fn masks(quiet_rows: &[Row], mirror: usize) -> Vec<u64> {
    let mask = |column| {
        let rows = quiet_rows.iter().rev();
        rows.fold(0, |mask, row| mask << 1 | u64::from(row.get(column)))
    };
    (0..mirror).map(mask).collect()
}

/// The classes of each part of the board. A cell's part is `part_of` its row and column, each
/// modulo 2. The meter counts cells.
pub(crate) fn classes<const PARTS: usize>(
    board: &Board,
    first_row: &Row,
    masks: &[u64],
    part_of: impl Fn([usize; 2]) -> usize,
    meter: &mut Meter,
) -> Result<[Classes; PARTS], Error> {
    // The default effort never refuses a board. Its own bounds keep the classes few enough.
    let limited = masks
        .iter()
        .any(|mask| mask >> Effort::DEFAULT_NULLITY != 0);
    // Only these masks are chased, between two zeros, and further columns are folded onto them.
    let mut masks = [&[0], masks, &[0]].concat();
    let mirror = masks.len() - 1;
    let mut masks_above = vec![0; masks.len()];

    let mut parts = [(); PARTS].map(|()| FxHashMap::<u64, i64>::default());
    let mut chase = Chase::new(first_row.clone());
    let mut balances = vec![0_i32; masks.len()];
    let places: Vec<_> = (1..=mirror)
        .chain((0..mirror).rev())
        .cycle()
        .take(board.columns())
        .collect();
    for row in 0..board.rows() {
        for (places, word) in places.chunks(64).zip(chase.presses.words()) {
            for (bit, &place) in places.iter().enumerate() {
                balances[place] += 1 - 2 * (word >> bit & 1) as i32;
            }
        }
        for place in 1..mirror {
            // Folding keeps odd columns odd.
            let part = &mut parts[part_of([row % 2, (place - 1) % 2])];
            *part.entry(masks[place]).or_default() += i64::from(balances[place]);
            masks_above[place] ^= masks[place - 1] ^ masks[place] ^ masks[place + 1];
        }
        balances.fill(0);
        std::mem::swap(&mut masks, &mut masks_above);
        chase.step(board);
        if limited {
            (parts.iter()).try_for_each(|part| Limit::ExactClasses.check(part.len() as u64))?;
        }
        meter.advance(board.columns() as u64)?;
    }
    let matters = |&(mask, balance): &(u64, i64)| mask != 0 && balance != 0;
    Ok(parts.map(|part| part.into_iter().filter(matters).collect()))
}
