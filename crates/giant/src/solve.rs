//! Solving a board: its equation, the search among its solutions, and the check.

use std::ops::ControlFlow;

use crate::{
    Board, Effort, Error, Limit, Pattern, Progress, Row, chase::Chase, equation::Equation,
    improve::improve, progress::Meter, shortest,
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

/// The first row of a solution, whose other rows have not been chased or counted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FirstRow {
    /// The cells to press in the first row.
    pub row: Row,
    /// The board has 2 to this power solutions.
    pub nullity: usize,
    /// Whether it is proven that no solution is shorter.
    pub minimal: bool,
}

/// Solves a board, or proves that it cannot be solved. The same board always gets the same answer.
pub fn solve(
    board: &Board,
    effort: Effort,
    mut progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Outcome, Error> {
    solve_metered(board, effort, &mut Meter::new(&mut progress))
}

/// The first row of the solution that [`solve`] gives, checked by algebra in place of the chase.
/// Nothing if the board is unsolvable.
pub fn first_row(
    board: &Board,
    effort: Effort,
    mut progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Option<FirstRow>, Error> {
    let (equation, found) = search(board, effort, &mut Meter::new(&mut progress))?;
    assert!(
        found.iter().all(|found| equation.is_solved_by(&found.row)),
        "the first row of {board:?} does not solve it"
    );
    Ok(found)
}

pub(crate) fn solve_metered(
    board: &Board,
    effort: Effort,
    meter: &mut Meter,
) -> Result<Outcome, Error> {
    let (equation, found) = search(board, effort, meter)?;
    let nullity = equation.nullity();
    Ok(match found {
        Some(FirstRow { row, minimal, .. }) => Outcome::Solved(Solution {
            pattern: Pattern::checked(board, row, meter)?,
            nullity,
            minimal,
        }),
        None => Outcome::Unsolvable(Witness {
            pattern: witness(board, &equation, meter)?,
            nullity,
        }),
    })
}

/// The board's equation, and the best first row that the effort finds, unchecked.
fn search(
    board: &Board,
    effort: Effort,
    meter: &mut Meter,
) -> Result<(Equation, Option<FirstRow>), Error> {
    let (rows, columns) = (board.rows(), board.columns());
    // All-on is never unsolvable, so it can be refused before the work. Others may have a witness.
    if effort == Effort::Exact && board.is_all_on() {
        Limit::ExactNullity.check(crate::nullity(rows, columns)? as u64)?;
    }
    let equation = Equation::of(board, meter)?;
    let Some(mut row) = equation.solution() else {
        return Ok((equation, None));
    };
    let nullity = equation.nullity();
    let exact = match effort {
        _ if nullity == 0 => true,
        Effort::Quick => false,
        Effort::Default
            if nullity > Effort::DEFAULT_NULLITY || rows.max(columns) > Effort::DEFAULT_SIDE =>
        {
            improve(board, &mut row, equation.quiet_rows(), meter)?
        }
        Effort::Default | Effort::Exact => {
            Limit::ExactNullity.check(nullity as u64)?;
            let quiet_rows: Vec<_> = equation.quiet_rows().collect();
            shortest::minimise(board, &mut row, &quiet_rows, meter)?;
            true
        }
    };
    let minimal = exact || row.is_clear() && board.is_dark();
    Ok((
        equation,
        Some(FirstRow {
            row,
            nullity,
            minimal,
        }),
    ))
}

/// A quiet pattern that covers an odd number of lit cells.
///
/// Presses never change that parity, so it can be read after the chase, from the last row alone.
/// A quiet pattern upside down is another, so its first rows serve as last rows.
fn witness(board: &Board, equation: &Equation, meter: &mut Meter) -> Result<Pattern, Error> {
    let left_over = equation.left_over.words();
    let last_row = equation
        .quiet_rows()
        .find(|row| row.overlaps_oddly(left_over));
    let mut upwards = Chase::new(last_row.expect("an unsolvable board has a witness"));
    let dark = board.darkened();
    for _ in 1..board.rows() {
        upwards.step(&dark);
        meter.advance(left_over.len() as u64)?;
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
