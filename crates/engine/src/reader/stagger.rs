//! Hexagons, whose second row and every other one after it may be typed indented.

use super::ReadError;
use super::row::Row;
use super::symbols::Symbol;

/// Takes out the empty fields that indent the rows of a table, and fails if the rows are indented
/// another way. That would be another board: the same cells with other neighbours.
pub(super) fn straighten(rows: &mut [Row], text: &str) -> Result<(), ReadError> {
    let is_dark = |cell: &Symbol| cell.is_written() && cell.looks_dark();
    // Where no dark cell is written, an empty field is one.
    let has_padding = rows.iter().flat_map(|row| &row.cells).any(is_dark)
        && rows.iter().all(|row| row.written() == rows[0].written());
    let lines: Vec<&str> = text.split('\n').collect();
    let indent = |row: &Row| {
        let line = lines.get(row.line - 1).copied().unwrap_or_default();
        let is_margin = |c: &char| *c == ' ' || has_padding && matches!(c, '\t' | ',' | ';');
        line.chars().take_while(is_margin).count()
    };
    for (index, pair) in rows.windows(2).enumerate() {
        let (left, right) = (&pair[index % 2], &pair[1 - index % 2]);
        if indent(left) > indent(right) {
            return Err(ReadError::WrongStagger { line: left.line });
        }
    }
    if has_padding {
        for row in rows {
            row.cells.retain(|&cell| cell != Symbol::EMPTY);
        }
    }
    Ok(())
}
