//! A cube, typed as its net. The rows of the top and bottom are short, and may be indented or
//! filled out with dark cells, empty ones or holes.

use std::ops::Range;

use super::grid::Grid;
use super::lines::Line;
use super::meaning::{HOLE, meanings};
use super::row::Row;
use super::symbols::{Symbol, Vocabulary};
use super::{MAX_SIDE, ReadError, asides};

/// Closes the gaps between faces, as in `110 000 100 011`.
pub(super) fn join_faces(lines: &mut [Line], known: &Vocabulary) {
    for line in lines.iter_mut().filter(|line| line.row.unknown.is_some()) {
        let closed = line.text.replace([' ', '\t', '|'], "");
        let row = Row::new(line.number(), &closed, known);
        if row.unknown.is_none() {
            line.row = row;
        }
    }
}

/// The lines that are rows, once each of the others has been shown not to be.
pub(super) fn rows(lines: &[Line], known: &Vocabulary) -> Result<Vec<Row>, ReadError> {
    let all: Vec<_> = lines.iter().filter(|line| !line.row.is_empty()).collect();
    let is_row = |line: &Line| line.row.unknown.is_none();
    let rows: Vec<_> = all.iter().copied().filter(|line| is_row(line)).collect();
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        let likely = all.iter().find(|line| line.row.is_mostly_known());
        likely.map_or(Ok(()), |line| line.row.check())?;
        return Err(ReadError::NoBoard);
    };
    let span = first.number()..last.number();
    let inside = all.iter().filter(|line| span.contains(&line.number()));
    inside.into_iter().try_for_each(|line| line.row.check())?;
    let middle = rows[rows.len() / 2];
    asides::check_all(&all, |line| !is_row(line), &[&middle.row], false, known)?;
    if let Some(line) = rows.iter().find(|line| is_past_front(line, middle)) {
        return Err(misfit(&line.row));
    }
    Ok(rows.iter().map(|line| line.row.clone()).collect())
}

/// Whether spaces set a line over the right or the back, as other nets have it. Only plain letters
/// have a width that is known.
fn is_past_front(line: &Line, middle: &Line) -> bool {
    let indent = |line: &Line| line.text.len() - line.text.trim_start_matches(' ').len();
    let eighths = 8 * indent(line).saturating_sub(indent(middle)) / middle.text.trim().len();
    middle.text.is_ascii() && eighths >= 4
}

/// The whole rectangle, with holes where there is no face.
pub(super) fn grid(
    mut rows: Vec<Row>,
    size: Option<(usize, usize)>,
    known: &Vocabulary,
) -> Result<Grid, ReadError> {
    rows.iter().try_for_each(Row::check)?;
    let line = rows.first().ok_or(ReadError::NoBoard)?.line;
    let side = size.map_or(rows[rows.len() / 2].cells.len() / 4, |(rows, _)| rows / 3);
    let side = side.clamp(1, MAX_SIDE / 4);
    let faces = |row: usize| match row / side {
        1 => 0..4 * side,
        _ => side..2 * side,
    };
    for (index, row) in rows.iter_mut().enumerate() {
        let cells = on_faces(&row.cells, faces(index), known).filter(|_| index < 3 * side);
        row.cells = cells.ok_or_else(|| misfit(row))?;
    }
    if rows.len() < 3 * side {
        return Err(ReadError::ShortBoard {
            line,
            rows: rows.len(),
            expected: 3 * side,
        });
    }
    let states = meanings(&rows, known)?;
    let mut cells = vec![HOLE; 12 * side * side];
    for ((index, row), whole) in rows.iter().enumerate().zip(cells.chunks_mut(4 * side)) {
        for (place, symbol) in whole[faces(index)].iter_mut().zip(&row.cells) {
            *place = states[symbol.index()];
        }
    }
    Ok(Grid::of_states(cells, 4 * side, known.states, line))
}

/// The cells of a row that lie in the columns of its `faces`, if it has no others.
fn on_faces(cells: &[Symbol], faces: Range<usize>, known: &Vocabulary) -> Option<Vec<Symbol>> {
    if cells.len() < faces.end {
        let written = Vec::from_iter(cells.iter().copied().filter(|cell| cell.is_written()));
        return (written.len() == faces.len()).then_some(written);
    }
    let is_filling = |&cell: &Symbol| {
        let is_corner = faces.start > 0 && (cell.looks_dark() || Some(cell) == known.hole);
        cell == Symbol::EMPTY || is_corner && Some(cell) != known.lit
    };
    let mut outside = cells[..faces.start].iter().chain(&cells[faces.end..]);
    outside.all(is_filling).then(|| cells[faces].to_vec())
}

fn misfit(row: &Row) -> ReadError {
    ReadError::NotANet { line: row.line }
}
