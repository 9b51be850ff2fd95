//! A set of cells that is kept as its first row.

use std::{io, ops::ControlFlow};

use crate::{Board, Error, Progress, Row, Stage, chase::Chase, progress::Meter, sweep::sweep};

/// The presses of a solution, or the cells of a witness. Its last row has been checked.
#[derive(Clone, Debug)]
pub struct Pattern {
    board: Board,
    first_row: Row,
    count: u64,
}

impl Pattern {
    /// Chases `first_row` down the board and counts the presses.
    ///
    /// # Panics
    /// If they do not clear the board, which would be a fault in this crate.
    pub(crate) fn checked(board: &Board, first_row: Row, meter: &mut Meter) -> Result<Self, Error> {
        meter.start(Stage::Checking, board.cells())?;
        let (count, still_lit) = sweep(board, &first_row, meter)?;
        assert!(
            still_lit.is_clear(),
            "the last row of {board:?} is still lit"
        );
        Ok(Self {
            board: board.clone(),
            first_row,
            count,
        })
    }

    /// The height of its board.
    pub fn rows(&self) -> usize {
        self.board.rows()
    }

    /// The width of its board.
    pub fn columns(&self) -> usize {
        self.board.columns()
    }

    /// The number of cells in the pattern: for a solution, its presses.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The row that fixes the others. Chasing the board from it gives a solution; chasing a dark
    /// board from it gives a witness.
    pub fn first_row(&self) -> &Row {
        &self.first_row
    }

    /// Hands each row to `visit`, from the top, holding only two at a time.
    pub fn for_each_row(
        &self,
        mut visit: impl FnMut(&Row) -> io::Result<()>,
        mut progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.stream(&mut visit, &mut Meter::new(&mut progress))
    }

    pub(crate) fn stream(
        &self,
        visit: &mut dyn FnMut(&Row) -> io::Result<()>,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        meter.start(Stage::Writing, self.board.cells())?;
        let mut chase = Chase::new(self.first_row.clone());
        for _ in 0..self.rows() {
            visit(&chase.presses)?;
            chase.step(&self.board);
            meter.advance(self.columns() as u64)?;
        }
        Ok(())
    }
}
