//! Choosing among a singular board's solutions.
//!
//! A cell's mask says which of some quiet patterns press it. Cells with one mask change together,
//! so all that matters is by how many the unpressed among them outnumber the pressed.

use rustc_hash::FxHashMap;

use crate::{Board, Error, Limit, Row, Stage, chase::Chase, progress::Meter, walsh};

/// Adds to `first_row` whichever sum of `quiet_rows` gives the fewest presses.
pub(crate) fn minimise(
    board: &Board,
    first_row: &mut Row,
    quiet_rows: &[Row],
    meter: &mut Meter,
) -> Result<(), Error> {
    meter.start(Stage::Grouping, board.cells())?;
    let classes = classes(board, first_row, quiet_rows, meter)?;
    meter.start(Stage::Searching, 1 << quiet_rows.len())?;
    let choice = walsh::best_choice(&classes, quiet_rows.len() as u32, meter)?;
    for (index, quiet_row) in quiet_rows.iter().enumerate() {
        if choice >> index & 1 == 1 {
            first_row.toggle(quiet_row);
        }
    }
    Ok(())
}

/// Shortens a solution that has too many quiet patterns to try every sum of them.
pub(crate) fn improve(
    board: &Board,
    first_row: &mut Row,
    quiet_rows: Vec<Row>,
    meter: &mut Meter,
) -> Result<(), Error> {
    let rounds = (4_000_000 / board.cells()).clamp(1, 32) as usize;
    meter.start(Stage::Searching, rounds as u64)?;
    for group in quiet_rows.chunks(16).cycle().take(rounds) {
        minimise(board, first_row, group, &mut Meter::silent())?;
        meter.advance(1)?;
    }
    Ok(())
}

/// Each mask with its unpressed cells less its pressed ones.
fn classes(
    board: &Board,
    first_row: &Row,
    quiet_rows: &[Row],
    meter: &mut Meter,
) -> Result<Vec<(u64, i64)>, Error> {
    // Quiet patterns are mirrored in any column that none of them presses. So only the masks up to
    // the first such column are chased, between two zeros, and other columns are folded onto them.
    let mask = |column| {
        let rows = quiet_rows.iter().rev();
        rows.fold(0, |mask, row| mask << 1 | u64::from(row.get(column)))
    };
    let mut masks = vec![0];
    masks.extend((0..).map(mask).take_while(|&mask| mask != 0));
    let mirror = masks.len();
    masks.push(0);
    let mut masks_above = vec![0; masks.len()];

    let mut classes = FxHashMap::<u64, i64>::default();
    let mut chase = Chase::new(first_row.clone());
    let mut balances = vec![0_i32; masks.len()];
    let places: Vec<_> = (1..=mirror)
        .chain((0..mirror).rev())
        .cycle()
        .take(board.columns())
        .collect();
    for _ in 0..board.rows() {
        for (places, word) in places.chunks(64).zip(chase.presses.words()) {
            for (bit, &place) in places.iter().enumerate() {
                balances[place] += 1 - 2 * (word >> bit & 1) as i32;
            }
        }
        for place in 1..mirror {
            *classes.entry(masks[place]).or_default() += i64::from(balances[place]);
            masks_above[place] ^= masks[place - 1] ^ masks[place] ^ masks[place + 1];
        }
        balances.fill(0);
        std::mem::swap(&mut masks, &mut masks_above);
        chase.step(board);
        Limit::ExactClasses.check(classes.len() as u64)?;
        meter.advance(board.columns() as u64)?;
    }
    Ok(classes
        .into_iter()
        .filter(|&(mask, balance)| mask != 0 && balance != 0)
        .collect())
}
