//! Squares the rows up into a grid of states.

use super::meaning::{HOLE, meanings};
use super::row::Row;
use super::symbols::{Symbol, Vocabulary};
use super::{MAX_SIDE, ReadError};
use crate::{Board, Rules, RulesError, Setup};

/// The states and holes of a board that has no rules yet.
#[derive(Clone, Debug, Eq)]
pub struct Grid {
    columns: usize,
    states: u8,
    /// In reading order. A byte for each, since a board may have hundreds of millions.
    cells: Vec<u8>,
    /// The line of the text on which it starts, which is no part of the board.
    pub(super) line: usize,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (self.columns, self.states, &self.cells) == (other.columns, other.states, &other.cells)
    }
}

impl Grid {
    /// The number of rows, at least 1.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The number of columns, at least 1.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The state of each cell in reading order, with `None` for a hole.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Option<u8>> {
        self.cells
            .iter()
            .map(|&state| (state != HOLE).then_some(state))
    }

    /// The state of one cell, counted from 0, or `None` for a hole or a place off the board.
    pub fn state(&self, row: usize, column: usize) -> Option<u8> {
        let row = self
            .cells
            .get(row.checked_mul(self.columns)?..)?
            .get(..self.columns)?;
        row.get(column).copied().filter(|&state| state != HOLE)
    }

    /// These lights under the rules of `setup`. The size, the number of states and the holes are
    /// the grid's, whatever `setup` says.
    pub fn board(&self, setup: Setup) -> Result<Board, RulesError> {
        let mut setup = Setup {
            rows: self.rows(),
            columns: self.columns,
            states: self.states,
            ..setup
        };
        setup.checked_area()?;
        setup.holes = (0..self.cells.len())
            .filter(|&index| self.cells[index] == HOLE)
            .collect();
        let rules = Rules::new(setup)?;
        let mut board = Board::dark(&rules);
        for cell in rules.cells() {
            board.set(cell, self.cells[cell.index()]);
        }
        Ok(board)
    }

    pub(super) fn new(mut rows: Vec<Row>, known: &Vocabulary) -> Result<Self, ReadError> {
        rows.iter().try_for_each(Row::check)?;
        trim_margins(&mut rows, known)?;
        drop_hyphens(&mut rows, known);
        let columns = common_width(&rows)?;
        let states = meanings(&rows, known)?;
        let mut cells = Vec::with_capacity(rows.len() * columns);
        let line = rows[0].line;
        for row in rows {
            cells.extend(row.cells.iter().map(|cell| states[cell.index()]));
        }
        Ok(Self::of_states(cells, columns, known.states, line))
    }

    pub(super) fn of_states(cells: Vec<u8>, columns: usize, states: u8, line: usize) -> Self {
        Self {
            columns,
            states,
            cells,
            line,
        }
    }

    /// This grid at the given size, which it must have unless it is one row or one column.
    pub(super) fn fold(self, (rows, columns): (usize, usize)) -> Result<Self, ReadError> {
        let is_flat = self.rows() == 1 || self.columns == 1;
        if rows.checked_mul(columns) == Some(self.cells.len())
            && (is_flat || self.columns == columns)
        {
            return Ok(Self { columns, ..self });
        }
        Err(self.wrong_size((rows, columns)))
    }

    /// The boards of this size that it is a stack of, which start on these `lines`.
    pub(super) fn split(
        self,
        size: (usize, usize),
        lines: &[usize],
    ) -> Result<Vec<Self>, ReadError> {
        if (self.rows(), self.columns) != (size.0 * lines.len(), size.1) {
            return Err(self.wrong_size(size));
        }
        let boards = self.cells.chunks(size.0 * size.1).zip(lines);
        let grid =
            |(cells, &line): (&[u8], _)| Self::of_states(cells.to_vec(), size.1, self.states, line);
        Ok(boards.map(grid).collect())
    }

    fn wrong_size(&self, expected: (usize, usize)) -> ReadError {
        ReadError::WrongSize {
            rows: self.rows(),
            columns: self.columns,
            expected,
        }
    }
}

/// Where dark cells are written out, empty ones around the board are only a margin.
fn trim_margins(rows: &mut Vec<Row>, known: &Vocabulary) -> Result<(), ReadError> {
    let Some(line) = rows
        .iter()
        .find(|row| row.cells.contains(&Symbol::EMPTY))
        .map(|row| row.line)
    else {
        return Ok(());
    };
    let is_written = |cell: &Symbol| cell.is_written();
    let filled: Vec<_> = rows.iter().filter(|row| !row.is_empty()).collect();
    let left = filled
        .iter()
        .filter_map(|row| row.cells.iter().position(is_written))
        .min();
    let right = filled
        .iter()
        .filter_map(|row| row.cells.iter().rposition(is_written))
        .max();
    let (Some(left), Some(right)) = (left, right) else {
        return Ok(());
    };
    let width = right + 1 - left;
    let written = || {
        filled
            .iter()
            .flat_map(|row| &row.cells)
            .filter(|&&cell| cell.is_written() && Some(cell) != known.hole)
    };
    let first = written().next();
    let dark_is_written = written().any(|&cell| {
        if known.lit.is_some() {
            Some(&cell) != first
        } else {
            cell.looks_dark()
        }
    }) || filled.iter().any(|row| row.joined)
        || !known.named.is_empty();
    if dark_is_written {
        rows.retain(|row| !row.is_empty());
        // A stray tab beside one row is no cell, if the rest of that row is the full width.
        let usual = rows.iter().map(Row::written).max().unwrap_or(0);
        let all_full = rows.iter().all(|row| {
            row.written() == usual
                && row
                    .cells
                    .split(|&cell| cell == Symbol::EMPTY)
                    .any(|run| run.len() == usual)
        });
        let uneven = rows
            .windows(2)
            .any(|pair| pair[0].cells.len() != pair[1].cells.len());
        for row in rows {
            if all_full && uneven {
                row.cells.retain(is_written);
            } else {
                row.cells.truncate(right + 1);
                row.cells.drain(..left);
            }
        }
    } else if filled.len() == width
        && width > 1
        && rows.len() != filled[0].cells.len()
        && filled.iter().all(|row| row.written() == width)
    {
        return Err(ReadError::MarginOrCells { line });
    }
    Ok(())
}

/// Where dark is 0, the hyphens of `1-0-1` only split the cells.
fn drop_hyphens(rows: &mut [Row], known: &Vocabulary) {
    let hyphen = known.word("-");
    let fits = |(index, cell): (usize, &Symbol)| match index % 2 {
        0 => cell.digit().is_some(),
        _ => *cell == hyphen,
    };
    let alternates = |row: &Row| row.cells.len() % 2 == 1 && row.cells.iter().enumerate().all(fits);
    let has_zero = |row: &Row| row.cells.contains(&known.word("0"));
    if !known.is_named(hyphen) && rows.iter().all(alternates) && rows.iter().any(has_zero) {
        for row in rows {
            row.cells.retain(|&cell| cell != hyphen);
        }
    }
}

/// The width of the rows. Where they differ, the odd one out is at fault.
fn common_width(rows: &[Row]) -> Result<usize, ReadError> {
    let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
    if widths.len() > MAX_SIDE || widths.iter().any(|&width| width > MAX_SIDE) {
        return Err(ReadError::TooLarge { limit: MAX_SIDE });
    }
    widths.sort_unstable();
    let commonest = widths.chunk_by(|a, b| a == b).max_by_key(|same| same.len());
    let expected = commonest.ok_or(ReadError::NoBoard)?[0];
    match rows
        .iter()
        .zip(1..)
        .find(|(row, _)| row.cells.len() != expected)
    {
        None => Ok(expected),
        Some((odd, row)) => Err(ReadError::UnevenRow {
            line: odd.line,
            row,
            cells: odd.cells.len(),
            expected,
        }),
    }
}
