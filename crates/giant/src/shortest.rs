//! Choosing the shortest of a singular board's solutions.
//!
//! A choice has a bit for each of some quiet patterns, and says which to add to a solution. Its
//! score is by how many the unpressed cells then outnumber the pressed.

use crate::{
    Board, Effort, Error, Row, Stage,
    classes::{classes, masks, mirror},
    progress::Meter,
    quarters::{Quarters, quarter_of},
    walsh,
};

/// The transform scores about this many choices in the time that a pair of quarters takes.
const CHOICES_A_PAIR: u64 = 16;

/// Makes a solution the shortest, given the first rows of all the independent quiet patterns.
pub(crate) fn minimise(
    board: &Board,
    first_row: &mut Row,
    quiet_rows: &[Row],
    meter: &mut Meter,
) -> Result<(), Error> {
    let most_pairs = (1 << quiet_rows.len()) / CHOICES_A_PAIR;
    if add_best_sum_by_quarters(board, first_row, quiet_rows, most_pairs, meter)? {
        return Ok(());
    }
    let masks = masks(quiet_rows, mirror(quiet_rows));
    add_best_sum(board, first_row, quiet_rows, &masks, meter)
}

/// Does what [`minimise`] does, and says so, if the board's quarters need at most so many pairs.
pub(crate) fn add_best_sum_by_quarters(
    board: &Board,
    first_row: &mut Row,
    quiet_rows: &[Row],
    most_pairs: u64,
    meter: &mut Meter,
) -> Result<bool, Error> {
    if quiet_rows.len() <= Effort::DEFAULT_NULLITY || board.cells().is_multiple_of(2) {
        return Ok(false);
    }
    let masks = masks(quiet_rows, mirror(quiet_rows));
    meter.start(Stage::Grouping, board.cells())?;
    let parts = classes(board, first_row, &masks, quarter_of, meter)?;
    let quarters = Quarters::new(&parts, quiet_rows.len());
    let Some(quarters) = quarters.filter(|it| it.pairs() <= most_pairs) else {
        return Ok(false);
    };
    meter.start(Stage::Searching, quarters.pairs())?;
    add_choice(first_row, quiet_rows, quarters.best_choice(meter)?);
    meter.finish()?;
    Ok(true)
}

/// Adds to `first_row` whichever sum of `quiet_rows` gives the fewest presses.
pub(crate) fn add_best_sum(
    board: &Board,
    first_row: &mut Row,
    quiet_rows: &[Row],
    masks: &[u64],
    meter: &mut Meter,
) -> Result<(), Error> {
    meter.start(Stage::Grouping, board.cells())?;
    let [classes] = classes(board, first_row, masks, |_| 0, meter)?;
    meter.start(Stage::Searching, 1 << quiet_rows.len())?;
    let choice = walsh::best_choice(&classes, quiet_rows.len() as u32, meter)?;
    add_choice(first_row, quiet_rows, choice);
    Ok(())
}

fn add_choice(first_row: &mut Row, quiet_rows: &[Row], choice: u64) {
    for (index, quiet_row) in quiet_rows.iter().enumerate() {
        if choice >> index & 1 == 1 {
            first_row.toggle(quiet_row);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::equation::Equation;

    /// Sizes with odd sides, up to a nullity at which the tables are longer than their leaders.
    const SIZES: [(usize, usize); 9] = [
        (9, 9),
        (11, 11),
        (19, 19),
        (23, 23),
        (33, 33),
        (59, 59),
        (19, 39),
        (47, 23),
        (29, 89),
    ];

    #[test]
    fn quarters_choose_what_the_whole_transform_does() {
        let mut runner = proptest::test_runner::TestRunner::deterministic();
        let mut toss = || runner.rng().next_u32().is_multiple_of(2);
        let (meter, mut compared) = (&mut Meter::silent(), 0);
        for ((rows, columns), all_on) in SIZES.into_iter().flat_map(|it| [(it, true), (it, false)])
        {
            let equation = Equation::of(&Board::all_on(rows, columns).unwrap(), meter).unwrap();
            let quiet_rows: Vec<_> = equation.quiet_rows().collect();
            let masks = masks(&quiet_rows, mirror(&quiet_rows));
            // Scores need no solution: any first row of any board gives some presses to count.
            for _ in 0..if all_on { 1 } else { 8 } {
                let board = match all_on {
                    true => Board::all_on(rows, columns),
                    false => Board::from_fn(rows, columns, |_, _| toss()),
                };
                let (board, first_row) = (board.unwrap(), equation.solution().unwrap());
                let [whole] = classes(&board, &first_row, &masks, |_| 0, meter).unwrap();
                let parts = classes(&board, &first_row, &masks, quarter_of, meter).unwrap();
                if let Some(quarters) = Quarters::new(&parts, quiet_rows.len()) {
                    let expected = walsh::best_choice(&whole, quiet_rows.len() as u32, meter);
                    assert_eq!(
                        quarters.best_choice(meter).unwrap(),
                        expected.unwrap(),
                        "{board:?}"
                    );
                    compared += 1;
                }
            }
        }
        assert!(compared > 60, "{compared}");
    }
}
