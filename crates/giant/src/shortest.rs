//! Choosing among a singular board's solutions.
//!
//! A cell's mask says which of some quiet patterns press it. Cells with one mask change together,
//! so all that matters is by how many the unpressed among them outnumber the pressed.

use rustc_hash::FxHashMap;

use crate::{
    Board, Effort, Error, Limit, Row, Stage, chase::Chase, progress::Meter, sweep::sweep, walsh,
};

/// Makes a solution the shortest, given the first rows of all the independent quiet patterns.
pub(crate) fn minimise(
    board: &Board,
    first_row: &mut Row,
    quiet_rows: &[Row],
    meter: &mut Meter,
) -> Result<(), Error> {
    // Each row of a quiet pattern is the first row of another. So a column that no first row
    // presses is never pressed, and the patterns are mirrored in it.
    let masks = (0..).map(|column| mask(quiet_rows, column));
    let masks = masks.take_while(|&mask| mask != 0);
    add_best_sum(
        board,
        first_row,
        quiet_rows,
        &masks.collect::<Vec<_>>(),
        meter,
    )
}

fn mask(quiet_rows: &[Row], column: usize) -> u64 {
    let rows = quiet_rows.iter().rev();
    rows.fold(0, |mask, row| mask << 1 | u64::from(row.get(column)))
}

/// Adds to `first_row` whichever sum of `quiet_rows` gives the fewest presses. `masks` are those of
/// the first row, up to its end or to a column in which the patterns are mirrored.
fn add_best_sum(
    board: &Board,
    first_row: &mut Row,
    quiet_rows: &[Row],
    masks: &[u64],
    meter: &mut Meter,
) -> Result<(), Error> {
    meter.start(Stage::Grouping, board.cells())?;
    let classes = classes(board, first_row, masks, meter)?;
    meter.start(Stage::Searching, 1 << quiet_rows.len())?;
    let choice = walsh::best_choice(&classes, quiet_rows.len() as u32, meter)?;
    for (index, quiet_row) in quiet_rows.iter().enumerate() {
        if choice >> index & 1 == 1 {
            first_row.toggle(quiet_row);
        }
    }
    Ok(())
}

/// The quiet patterns that one round of [`improve`] searches.
const ROUND_PATTERNS: usize = 16;
/// How far the next round moves on. It is odd, so rounds seldom repeat.
const ROUND_STRIDE: usize = 13;
const MOST_ROUNDS: usize = 64;
/// The cells that all rounds together sort into classes. Of a larger board, the top rows serve.
const CELL_BUDGET: usize = 4_000_000;
/// Counting is far cheaper, so what a round finds is judged on this many cells.
const JUDGED_CELLS: usize = 400_000_000;

/// Shortens a solution in bounded time, by searching a few quiet patterns at a time.
pub(crate) fn improve(
    board: &Board,
    first_row: &mut Row,
    quiet_rows: impl Iterator<Item = Row>,
    meter: &mut Meter,
) -> Result<(), Error> {
    let sample = board.top(CELL_BUDGET / board.columns());
    let rounds = (CELL_BUDGET / sample.cells() as usize).min(MOST_ROUNDS);
    let quiet_rows = reduced(quiet_rows.take(ROUND_PATTERNS + ROUND_STRIDE * (rounds - 1)));
    let patterns = quiet_rows.len().min(ROUND_PATTERNS);
    let rounds = if patterns == quiet_rows.len() {
        1
    } else {
        rounds
    };
    meter.start(Stage::Searching, rounds as u64)?;
    let judged = board.top(JUDGED_CELLS / board.columns());
    let silent = &mut Meter::silent();
    let mut best = (sweep(&judged, first_row, silent)?.0, first_row.clone());
    for round in 0..rounds {
        // Moving on at the first gain would walk away from a far shorter solution close by.
        if round % quiet_rows.len().div_ceil(ROUND_STRIDE) == 0 {
            first_row.clone_from(&best.1);
        }
        let group = quiet_rows.iter().cycle().skip(round * ROUND_STRIDE);
        let group: Vec<_> = group.take(patterns).cloned().collect();
        let masks: Vec<_> = (0..board.columns()).map(|it| mask(&group, it)).collect();
        let mut found = first_row.clone();
        add_best_sum(&sample, &mut found, &group, &masks, silent)?;
        let (presses, _) = sweep(&judged, &found, silent)?;
        if presses < best.0 {
            best = (presses, found);
        }
        meter.advance(1)?;
    }
    *first_row = best.1;
    Ok(())
}

/// Given rows that each end further right, clears every row's last cell from the others.
///
/// The first solution found presses none of those cells. So a much shorter one, which presses few
/// cells anywhere, is only a few of these rows away.
fn reduced(rows: impl Iterator<Item = Row>) -> Vec<Row> {
    let mut reduced = Vec::<(usize, Row)>::new();
    for mut row in rows {
        for (last_cell, earlier) in &reduced {
            if row.get(*last_cell) {
                row.toggle(earlier);
            }
        }
        reduced.push((row.last_set(), row));
    }
    reduced.into_iter().map(|(_, row)| row).collect()
}

/// Each mask with its unpressed cells less its pressed ones.
fn classes(
    board: &Board,
    first_row: &Row,
    masks: &[u64],
    meter: &mut Meter,
) -> Result<Vec<(u64, i64)>, Error> {
    // The default effort never refuses a board. Its own bounds keep the classes few enough.
    let limited = masks
        .iter()
        .any(|mask| mask >> Effort::DEFAULT_NULLITY != 0);
    // Only these masks are chased, between two zeros, and further columns are folded onto them.
    let mut masks = [&[0], masks, &[0]].concat();
    let mirror = masks.len() - 1;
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
        if limited {
            Limit::ExactClasses.check(classes.len() as u64)?;
        }
        meter.advance(board.columns() as u64)?;
    }
    Ok(classes
        .into_iter()
        .filter(|&(mask, balance)| mask != 0 && balance != 0)
        .collect())
}
