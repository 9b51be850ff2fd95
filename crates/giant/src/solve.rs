//! Solving a board by one polynomial division.
//!
//! With rows read as polynomials modulo `P_columns` (see [`basis`]), first-row presses `u` change
//! what the chase leaves by `P_rows(x + 1)·u`. That has to equal what it leaves without them.

use std::{iter, ops::ControlFlow};

use crate::{
    Board, Effort, Error, Limit, Pattern, Progress, Row, Stage, basis, chase::Chase, euclid,
    poly::Poly, progress::Meter, shortest,
};

/// The answer for a board.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// Some presses clear the board.
    Solved(Solution),
    /// None do.
    Unsolvable(Witness),
}

/// Presses that clear the board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// The cells to press.
    pub pattern: Pattern,
    /// The board has 2 to this power solutions.
    pub nullity: usize,
    /// Whether it is proven that no solution is shorter.
    pub minimal: bool,
}

/// The proof that a board cannot be cleared: an odd number of these cells are lit, and every
/// press changes an even number of them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Witness {
    /// The cells of the proof, which are a quiet pattern.
    pub pattern: Pattern,
    /// The number of independent quiet patterns.
    pub nullity: usize,
}

/// Solves a board, or proves that it cannot be solved. The same board always gets the same answer.
pub fn solve(
    board: &Board,
    effort: Effort,
    mut progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Outcome, Error> {
    solve_metered(board, effort, &mut Meter::new(&mut progress))
}

pub(crate) fn solve_metered(
    board: &Board,
    effort: Effort,
    meter: &mut Meter,
) -> Result<Outcome, Error> {
    let (rows, columns) = (board.rows(), board.columns());
    // All-on is never unsolvable, so it can be refused before the work. Others may have a witness.
    if effort == Effort::Exact && board.is_all_on() {
        Limit::ExactNullity.check(crate::nullity(rows, columns)? as u64)?;
    }
    let chased = if board.is_all_on() { 0 } else { rows };
    meter.start(Stage::Solving, (chased + rows.min(columns)) as u64)?;
    let modulus = basis::cell(columns);
    let left_over = left_over(board, meter)?;
    let effect = basis::cell(rows).at_x_plus_one();
    let (divisor, cofactor) = euclid::extended_gcd(modulus.clone(), effect, meter)?;
    meter.finish()?;
    let nullity = divisor.degree();
    let quiet = modulus.divide(&divisor).0;
    let quiet_rows = quiet_rows(&quiet, columns).take(nullity);

    let wanted = basis::to_poly(left_over.words());
    if !wanted.divide(&divisor).1.is_zero() {
        let pattern = witness(board, &left_over, quiet_rows, meter)?;
        return Ok(Outcome::Unsolvable(Witness { pattern, nullity }));
    }
    let multiple = basis::to_row(&wanted.times(&cofactor), columns);
    let first_row = basis::to_poly(multiple.words()).divide(&divisor).0;
    let mut first_row = basis::to_row(&first_row, columns);

    let exact = match effort {
        _ if nullity == 0 => true,
        Effort::Quick => false,
        Effort::Default
            if nullity > Effort::DEFAULT_NULLITY || rows.max(columns) > Effort::DEFAULT_SIDE =>
        {
            shortest::improve(board, &mut first_row, quiet_rows, meter)?;
            false
        }
        Effort::Default | Effort::Exact => {
            Limit::ExactNullity.check(nullity as u64)?;
            let quiet_rows: Vec<_> = quiet_rows.collect();
            shortest::minimise(board, &mut first_row, &quiet_rows, meter)?;
            true
        }
    };
    let pattern = Pattern::checked(board, first_row, meter)?;
    let minimal = exact || pattern.count() == 0;
    Ok(Outcome::Solved(Solution {
        pattern,
        nullity,
        minimal,
    }))
}

/// The cells that a chase without first-row presses leaves lit in the last row.
fn left_over(board: &Board, meter: &mut Meter) -> Result<Row, Error> {
    if board.is_all_on() {
        // The lights k rows from the bottom arrive multiplied by Pₖ(x + 1), and all rows are alike.
        let lights = basis::cells_before(board.columns());
        let spread = basis::cells_before(board.rows()).at_x_plus_one();
        return Ok(basis::to_row(&lights.times(&spread), board.columns()));
    }
    let mut chase = Chase::new(Row::clear(board.columns()));
    for _ in 0..board.rows() {
        chase.step(board);
        meter.advance(1)?;
    }
    Ok(chase.presses)
}

/// The rows for `quiet`, `x·quiet`, `x²·quiet` and so on, each the first row of a quiet pattern.
fn quiet_rows(quiet: &Poly, columns: usize) -> impl Iterator<Item = Row> {
    iter::successors(Some(basis::to_row(quiet, columns)), move |row| {
        let neighbours = |w: &[u64]| (w[1] << 1 | w[0] >> 63) ^ (w[1] >> 1 | w[2] << 63);
        Some(Row::from_words(
            columns,
            row.padded().windows(3).map(neighbours),
        ))
    })
}

/// A quiet pattern that covers an odd number of lit cells.
///
/// Presses never change that parity, so it can be read after the chase, from the last row alone.
/// A quiet pattern upside down is another, so its first rows serve as last rows.
fn witness(
    board: &Board,
    left_over: &Row,
    mut quiet_rows: impl Iterator<Item = Row>,
    meter: &mut Meter,
) -> Result<Pattern, Error> {
    let last_row = quiet_rows.find(|row| row.overlaps_oddly(left_over.words()));
    let mut upwards = Chase::new(last_row.expect("an unsolvable board has a witness"));
    let dark = board.darkened();
    for _ in 1..board.rows() {
        upwards.step(&dark);
        meter.advance(left_over.words().len() as u64)?;
    }
    Pattern::checked(&dark, upwards.presses, meter)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{unwatched, vector::tests::portably};

    fn assert_paths_agree(board: &Board) {
        let answer = || match solve(board, Effort::Default, unwatched).unwrap() {
            Outcome::Solved(it) => (true, it.pattern.count(), it.pattern.first_row().clone()),
            Outcome::Unsolvable(it) => (false, it.pattern.count(), it.pattern.first_row().clone()),
        };
        assert_eq!(answer(), portably(answer), "{board:?}");
    }

    #[test]
    fn both_paths_solve_all_on_alike() {
        for side in (1..=70).chain([127, 128, 129, 255, 256, 257, 1000, 4999, 10_000]) {
            assert_paths_agree(&Board::all_on(side, side).unwrap());
        }
    }

    proptest! {
        #[test]
        fn both_paths_solve_given_boards_alike(rows in 1..60_usize, columns in 1..1200_usize, seed: u64) {
            let lit = |row, column| seed.wrapping_mul((row * columns + column) as u64) >> 63 == 1;
            assert_paths_agree(&Board::from_fn(rows, columns, lit).unwrap());
        }
    }
}
