//! A ring that is drawn as one: a top line, a cell at each side of the lines below, and a bottom.

use super::row::Row;
use super::symbols::{Symbol, Vocabulary};

/// The ring as one row, clockwise, if `rows` are a ring of so many `cells`.
pub(super) fn unroll(rows: &[Row], cells: usize, text: &str, known: &Vocabulary) -> Option<Row> {
    if rows.iter().any(|row| row.unknown.is_some()) {
        return None;
    }
    let is_cell = |&cell: &Symbol| cell.is_written() && Some(cell) != known.hole;
    let lines: Vec<Vec<_>> = (rows.iter())
        .map(|row| row.cells.iter().copied().filter(is_cell).collect())
        .collect();
    let [top, sides @ .., bottom] = &lines[..] else {
        return None;
    };
    // Pairs that are set close, one under the other, may as well be a list that was wrapped.
    let is_hollow =
        top.len() != 2 || text.contains("  ") || text.contains(",,") || text.contains("\t\t");
    if sides.is_empty() || sides.iter().any(|side| side.len() != 2) || !is_hollow {
        return None;
    }
    let ring: Vec<_> = (top.iter().copied())
        .chain(sides.iter().map(|side| side[1]))
        .chain(bottom.iter().rev().copied())
        .chain(sides.iter().rev().map(|side| side[0]))
        .collect();
    (ring.len() == cells).then(|| rows[0].with_cells(ring))
}
