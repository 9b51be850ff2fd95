//! The plain form of anything that has a digit for each cell: a string for each row, with a full
//! stop for a hole.

use serde::Serialize;

use super::Setup;

const HOLE: char = '.';

/// Why rows of digits do not fit some rules. Rows and columns count from 1 here.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum RowsError {
    #[error("The number of rows is {found}, but should be {expected}.")]
    RowCount { found: usize, expected: usize },
    #[error("The length of row {row} is {found}, but should be {expected}.")]
    RowLength {
        row: usize,
        found: usize,
        expected: usize,
    },
    #[error("Row {row}, column {column} is {found:?}, but should be a digit from 0 to {highest}.")]
    BadState {
        row: usize,
        column: usize,
        found: char,
        highest: u8,
    },
    #[error("Row {row}, column {column} is {found:?}, but the board has a hole there.")]
    StateInHole {
        row: usize,
        column: usize,
        found: char,
    },
}

/// A digit for each position. A hole may be written as dark, and reads as 0.
pub(crate) fn read(setup: &Setup, rows: &[impl AsRef<str>]) -> Result<Vec<u8>, RowsError> {
    if rows.len() != setup.rows {
        return Err(RowsError::RowCount {
            found: rows.len(),
            expected: setup.rows,
        });
    }
    let mut digits = Vec::with_capacity(setup.area());
    for (row, text) in (1..).zip(rows) {
        let found = text.as_ref().chars().count();
        if found != setup.columns {
            return Err(RowsError::RowLength {
                row,
                found,
                expected: setup.columns,
            });
        }
        for (column, found) in (1..).zip(text.as_ref().chars()) {
            let digit = match (setup.is_hole(digits.len()), found) {
                (true, HOLE | '0') => 0,
                (true, _) => return Err(RowsError::StateInHole { row, column, found }),
                (false, _) => found
                    .to_digit(setup.states.into())
                    .ok_or(RowsError::BadState {
                        row,
                        column,
                        found,
                        highest: setup.states - 1,
                    })?,
            };
            digits.push(digit as u8);
        }
    }
    Ok(digits)
}

pub(crate) fn write(setup: &Setup, digits: &[u8]) -> Vec<String> {
    let symbol = |index| {
        if setup.is_hole(index) {
            HOLE
        } else {
            char::from_digit(digits[index].into(), 36).expect("a digit is below 36")
        }
    };
    (0..setup.rows)
        .map(|row| {
            (row * setup.columns..(row + 1) * setup.columns)
                .map(symbol)
                .collect()
        })
        .collect()
}
