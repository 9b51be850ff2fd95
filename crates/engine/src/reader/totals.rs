//! Tells a spreadsheet's totals from a last column or row of cells.

use super::ReadError;
use super::grid::Grid;
use super::row::written_words;

/// Fails if `text` names a total, and the last column or row of `grid` adds up the others.
pub(super) fn check_none(grid: &Grid, text: &str) -> Result<(), ReadError> {
    let (rows, columns) = (grid.rows(), grid.columns());
    let state = |row, column| usize::from(grid.state(row, column).unwrap_or(0));
    let in_column = (0..rows).all(|row| ends_in_sum((0..columns).map(|at| state(row, at))));
    let in_row = (0..columns).all(|column| ends_in_sum((0..rows).map(|at| state(at, column))));
    if !in_column && !in_row {
        return Ok(());
    }
    let names_total = |line: &str| {
        let fields: Vec<_> = written_words(line).collect();
        match fields[..] {
            [first, .., last] if fields.len() >= columns => {
                in_column && is_total(last) || in_row && is_total(first)
            }
            _ => false,
        }
    };
    match text.split('\n').position(names_total) {
        Some(index) => Err(ReadError::Totals { line: index + 1 }),
        None => Ok(()),
    }
}

fn ends_in_sum(mut states: impl DoubleEndedIterator<Item = usize>) -> bool {
    states.next_back() == Some(states.sum())
}

fn is_total(word: &str) -> bool {
    let word = word.trim_end_matches(':');
    (["total", "totals", "sum", "count"].iter()).any(|name| name.eq_ignore_ascii_case(word))
}
