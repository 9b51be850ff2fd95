//! A short solution in bounded time, where there are too many to compare them all.

use crate::{
    Board, Effort, Error, Limit, Row, Stage,
    classes::{masks, mirror},
    progress::Meter,
    shortest::{add_best_sum, add_best_sum_by_quarters},
    sweep::sweep,
    symmetry,
};

/// The quiet patterns that one round of [`improve`] searches.
const ROUND_PATTERNS: usize = 16;
/// How far the next round moves on. It is odd, so rounds seldom repeat.
const ROUND_STRIDE: usize = 13;
const MOST_ROUNDS: usize = 64;
/// The cells that all rounds together sort into classes. Of a larger board, the top rows serve.
const CELL_BUDGET: usize = 4_000_000;
/// Counting is far cheaper, so what a round finds is judged on this many cells.
const JUDGED_CELLS: usize = 400_000_000;
/// The most pairs of quarters that a proof may look up.
const PAIR_BUDGET: u64 = 1 << 26;

/// A first row, with the presses that follow from it.
struct Best {
    presses: u64,
    first_row: Row,
}

impl Best {
    fn offer(&mut self, board: &Board, first_row: Row) -> Result<(), Error> {
        let (presses, _) = sweep(board, &first_row, &mut Meter::silent())?;
        if presses < self.presses {
            *self = Self { presses, first_row };
        }
        Ok(())
    }
}

/// Shortens a solution, and says whether it is now proven shortest.
pub(crate) fn improve(
    board: &Board,
    first_row: &mut Row,
    quiet_rows: impl Iterator<Item = Row> + Clone,
    meter: &mut Meter,
) -> Result<bool, Error> {
    let mut best = in_rounds(board, first_row.clone(), quiet_rows.clone(), meter)?;
    let most = symmetry::LARGEST_GROUP * Effort::DEFAULT_NULLITY;
    // A press changes its own cell, so a board that one press clears is not cleared by none.
    let mut proven = best.presses <= 1 && board.cells() <= JUDGED_CELLS as u64;
    if !proven && board.cells() <= CELL_BUDGET as u64 && quiet_rows.clone().nth(most).is_none() {
        let quiet_rows: Vec<_> = quiet_rows.collect();
        let (mut found, silent) = (first_row.clone(), &mut Meter::silent());
        proven = quiet_rows.len() as u64 <= Limit::ExactNullity.value()
            && add_best_sum_by_quarters(board, &mut found, &quiet_rows, PAIR_BUDGET, silent)?;
        if proven {
            best.offer(board, found)?;
        } else {
            among_symmetric(board, &mut best, &quiet_rows, meter)?;
        }
    }
    *first_row = best.first_row;
    meter.finish()?;
    Ok(proven)
}

/// Searches a few quiet patterns at a time. It starts the meter, with room for the families too.
fn in_rounds(
    board: &Board,
    mut first_row: Row,
    quiet_rows: impl Iterator<Item = Row>,
    meter: &mut Meter,
) -> Result<Best, Error> {
    let sample = board.top(CELL_BUDGET / board.columns());
    let rounds = (CELL_BUDGET / sample.cells() as usize).min(MOST_ROUNDS);
    let quiet_rows = reduced(quiet_rows.take(ROUND_PATTERNS + ROUND_STRIDE * (rounds - 1)));
    let patterns = quiet_rows.len().min(ROUND_PATTERNS);
    let rounds = if patterns == quiet_rows.len() {
        1
    } else {
        rounds
    };
    meter.start(Stage::Searching, (rounds + symmetry::MOST_FAMILIES) as u64)?;
    let judged = board.top(JUDGED_CELLS / board.columns());
    let silent = &mut Meter::silent();
    let mut best = Best {
        presses: sweep(&judged, &first_row, silent)?.0,
        first_row: first_row.clone(),
    };
    for round in 0..rounds {
        // Moving on at the first gain would walk away from a far shorter solution close by.
        if round % quiet_rows.len().div_ceil(ROUND_STRIDE) == 0 {
            first_row.clone_from(&best.first_row);
        }
        let group = quiet_rows.iter().cycle().skip(round * ROUND_STRIDE);
        let group: Vec<_> = group.take(patterns).cloned().collect();
        let masks = masks(&group, board.columns());
        let mut found = first_row.clone();
        add_best_sum(&sample, &mut found, &group, &masks, silent)?;
        best.offer(&judged, found)?;
        meter.advance(1)?;
    }
    Ok(best)
}

/// Searches each family of symmetric solutions that is small enough. The meter counts families.
fn among_symmetric(
    board: &Board,
    best: &mut Best,
    quiet_rows: &[Row],
    meter: &mut Meter,
) -> Result<(), Error> {
    let (mirror, silent) = (mirror(quiet_rows), &mut Meter::silent());
    for mut family in symmetry::families(board, &best.first_row, quiet_rows) {
        if family.quiet.len() <= Effort::DEFAULT_NULLITY {
            let masks = masks(&family.quiet, mirror);
            add_best_sum(board, &mut family.solution, &family.quiet, &masks, silent)?;
            best.offer(board, family.solution)?;
        }
        meter.advance(1)?;
    }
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
