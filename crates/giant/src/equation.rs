//! A board as one polynomial equation for its first row.
//!
//! With rows read as polynomials modulo `P_columns` (see [`basis`]), first-row presses `u` change
//! what the chase leaves by `P_rows(x + 1)·u`. That has to equal what it leaves without them.

use std::iter;

use crate::{Board, Error, Row, Stage, basis, chase::Chase, euclid, poly::Poly, progress::Meter};

pub(crate) struct Equation {
    /// The cells that a chase without first-row presses leaves lit in the last row.
    pub(crate) left_over: Row,
    /// `P_rows(x + 1)`.
    effect: Poly,
    /// The greatest common divisor of that and `P_columns`.
    divisor: Poly,
    /// Its product with `effect` is `divisor`, modulo `P_columns`.
    cofactor: Poly,
}

impl Equation {
    pub(crate) fn of(board: &Board, meter: &mut Meter) -> Result<Self, Error> {
        let (rows, columns) = (board.rows(), board.columns());
        let chased = if board.is_all_on() { 0 } else { rows };
        // Even sides give two squares, and Euclid takes a third as long over their roots.
        let are_squares = rows.is_multiple_of(2) && columns.is_multiple_of(2);
        let degree = rows.min(columns) >> usize::from(are_squares);
        meter.start(Stage::Solving, (chased + degree) as u64)?;
        let left_over = left_over(board, meter)?;
        let effect = basis::cell(rows).at_x_plus_one();
        let (divisor, cofactor) = if are_squares {
            let [across, down] = [columns, rows].map(basis::root_of_cell);
            let (divisor, cofactor) = euclid::extended_gcd(across, down.at_x_plus_one(), meter)?;
            (divisor.times(&divisor), cofactor.times(&cofactor))
        } else {
            euclid::extended_gcd(basis::cell(columns), effect.clone(), meter)?
        };
        meter.finish()?;
        Ok(Self {
            left_over,
            effect,
            divisor,
            cofactor,
        })
    }

    pub(crate) fn nullity(&self) -> usize {
        self.divisor.degree()
    }

    /// The first row of the solution that presses none of that row's last `nullity` cells.
    pub(crate) fn solution(&self) -> Option<Row> {
        let wanted = basis::to_poly(self.left_over.words());
        wanted.divide(&self.divisor).1.is_zero().then(|| {
            let multiple = self.row(&wanted.times(&self.cofactor));
            self.row(&basis::to_poly(multiple.words()).divide(&self.divisor).0)
        })
    }

    /// Multiplies out, so it does not rely on Euclid's algorithm or on any search.
    pub(crate) fn is_solved_by(&self, first_row: &Row) -> bool {
        self.row(&basis::to_poly(first_row.words()).times(&self.effect)) == self.left_over
    }

    /// The first rows of the independent quiet patterns: `P_columns/divisor` times 1, x, x² and so on.
    pub(crate) fn quiet_rows(&self) -> impl Iterator<Item = Row> + Clone + use<> {
        let columns = self.left_over.len();
        let first =
            (self.nullity() > 0).then(|| self.row(&basis::cell(columns).divide(&self.divisor).0));
        let times_x = move |row: &Row| {
            let neighbours = |w: &[u64]| (w[1] << 1 | w[0] >> 63) ^ (w[1] >> 1 | w[2] << 63);
            Some(Row::from_words(
                columns,
                row.padded().windows(3).map(neighbours),
            ))
        };
        iter::successors(first, times_x).take(self.nullity())
    }

    fn row(&self, poly: &Poly) -> Row {
        basis::to_row(poly, self.left_over.len())
    }
}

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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::sweep::sweep;

    proptest! {
        #[test]
        fn the_algebra_judges_a_row_as_the_chase_does(
            (rows, columns) in (1..200_usize, 1..200_usize),
            slip in any::<prop::sample::Index>(),
        ) {
            let (board, meter) = (Board::all_on(rows, columns)?, &mut Meter::silent());
            let equation = Equation::of(&board, meter)?;
            let mut row = equation.solution().unwrap();
            prop_assert!(equation.is_solved_by(&row));
            row.toggle(&Row::from_fn(columns, |column| column == slip.index(columns)));
            prop_assert_eq!(equation.is_solved_by(&row), sweep(&board, &row, meter)?.1.is_clear());
        }
    }
}
