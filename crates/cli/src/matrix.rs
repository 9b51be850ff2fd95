//! `info --matrix`: the toggle matrix and its reduced form.

use lights_out_engine::Rules;
use serde::Serialize;

/// Each as a string of digits for each row.
#[derive(Serialize)]
pub(crate) struct Matrices {
    matrix: Vec<String>,
    reduced: Vec<String>,
}

impl Matrices {
    pub(crate) fn of(rules: &Rules) -> Self {
        let digits = |row: Vec<u8>| row.iter().map(|digit| char::from(b'0' + digit)).collect();
        Self {
            matrix: rules.matrix().into_iter().map(digits).collect(),
            reduced: rules.reduced_matrix().into_iter().map(digits).collect(),
        }
    }

    /// With spaces between the digits, as other programs read a matrix.
    pub(crate) fn describe(&self, states: u8) -> String {
        let spaced = |rows: &[String]| {
            let row = |row: &String| Vec::from_iter(row.split_inclusive(|_| true)).join(" ");
            Vec::from_iter(rows.iter().map(row)).join("\n")
        };
        let form = match states {
            4 | 6 => "Howell form",
            _ => "Reduced row echelon form",
        };
        format!(
            "Toggle matrix: a row for each cell, and a column for each switch\n{}\n\n\
             {form}, modulo {states}\n{}",
            spaced(&self.matrix),
            spaced(&self.reduced),
        )
    }
}
