//! Finds the rows of a text in whichever form they have, and makes grids of the wanted size.

use super::grid::Grid;
use super::lines::{self, Line};
use super::notes::{Noted, ReadNote};
use super::options::Shape;
use super::row::Row;
use super::symbols::Vocabulary;
use super::{
    ReadError, ReadOptions, arrays, bullets, layout, net, one_line, ring, stack, stagger, totals,
};

pub(super) fn grids(
    text: &str,
    options: &ReadOptions,
    known: &Vocabulary,
) -> Result<Noted<Vec<Grid>>, ReadError> {
    if options.shape == Shape::Net {
        let Noted { value, notes } = net_rows(text, known)?;
        let value = vec![net::grid(value, options.size, known)?];
        return Ok(Noted { value, notes });
    }
    let single = one_grid(text, options, known);
    let Some(size) = options.size else {
        let Noted { value, mut notes } = single?;
        let side = value.columns().isqrt();
        if value.rows() == 1 && side > 1 && side * side == value.columns() {
            notes.push(ReadNote::OneRow { side });
        }
        let value = vec![value];
        return Ok(Noted { value, notes });
    };
    let folded = single.and_then(|Noted { value, notes }| {
        let value = vec![value.fold(size)?];
        Ok(Noted { value, notes })
    });
    folded.or_else(|error| {
        let mut lines = lines::lines(text, known)?;
        match stack::rows(&mut lines, size, known) {
            None => Err(error),
            // Rows that are one board, but for their number, are not several with one cut short.
            Some(Err(ReadError::ShortBoard { .. }))
                if matches!(error, ReadError::WrongSize { .. }) =>
            {
                Err(error)
            }
            Some(rows) => {
                let Noted { mut value, notes } = noted(rows?, &lines);
                if options.shape == Shape::Staggered {
                    (value.chunks_mut(size.0))
                        .try_for_each(|rows| stagger::straighten(rows, text))?;
                }
                let starts: Vec<_> = value.iter().step_by(size.0).map(|row| row.line).collect();
                let value = Grid::new(value, known)?.split(size, &starts)?;
                Ok(Noted { value, notes })
            }
        }
    })
}

/// The unknown symbol that stands beside the named lit one on most lines, if on more than one.
pub(super) fn partner_of_lit(text: &str, known: &Vocabulary) -> Option<String> {
    let lit = known.lit?;
    let rows = text.lines().take(64).map(|line| Row::new(0, line, known));
    let rows = rows.filter(|row| row.cells.contains(&lit));
    let mut strangers: Vec<_> = rows.filter_map(|row| row.unknown).collect();
    strangers.sort_unstable();
    let alike = strangers.chunk_by(|a, b| a == b);
    alike.max_by_key(|same| same.len())?.get(1).cloned()
}

fn one_grid(
    text: &str,
    options: &ReadOptions,
    known: &Vocabulary,
) -> Result<Noted<Grid>, ReadError> {
    let Noted {
        value: mut rows,
        mut notes,
    } = rows(text, known)?;
    if let (true, Some((1, cells))) = (options.ring, options.size)
        && let Some(ring) = ring::unroll(&rows, cells, text, known)
    {
        rows = vec![ring];
        notes.push(ReadNote::Ring);
    }
    if options.shape == Shape::Staggered {
        stagger::straighten(&mut rows, text)?;
    }
    let value = Grid::new(rows, known)?;
    totals::check_none(&value, text)?;
    Ok(Noted { value, notes })
}

fn net_rows(text: &str, known: &Vocabulary) -> Result<Noted<Vec<Row>>, ReadError> {
    if let Some(found) = arrays::rows(text, known)? {
        return Ok(found);
    }
    let mut lines = lines::lines(text, known)?;
    net::join_faces(&mut lines, known);
    let rows = match one_line::rows(&lines, known)? {
        Some(rows) => rows,
        None => net::rows(&lines, known)?,
    };
    Ok(noted(rows, &lines))
}

fn rows(text: &str, known: &Vocabulary) -> Result<Noted<Vec<Row>>, ReadError> {
    if let Some(found) = arrays::rows(text, known)? {
        return Ok(found);
    }
    let mut lines = lines::lines(text, known)?;
    if let Some(rows) = one_line::rows(&lines, known)? {
        return Ok(noted(rows, &lines));
    }
    if let Some(rows) = layout::labelled_rows(&lines, known)? {
        let mut found = noted(rows, &lines);
        found.notes.push(ReadNote::RowLabels);
        return Ok(found);
    }
    let rows = layout::rows(&mut lines, known)?;
    let mut found = noted(rows, &lines);
    let bullet = bullets::bullet(text.split('\n'), known);
    found.notes.extend(bullet.map(|_| ReadNote::RowLabels));
    Ok(found)
}

/// The notes are whatever the rows leave over, so that no way of finding rows can hide a line.
fn noted(rows: Vec<Row>, lines: &[Line]) -> Noted<Vec<Row>> {
    let is_row = |line: &Line| (rows.binary_search_by_key(&line.number(), |row| row.line)).is_ok();
    let others = lines
        .iter()
        .filter(|line| !is_row(line) && !line.row.is_empty());
    let others = others.map(|line| ReadNote::passed_over(line.number(), &line.text));
    let remark = |row: &Row| Some(ReadNote::beside(row.line, row.remark.as_ref()?));
    let notes = others.chain(rows.iter().filter_map(remark)).collect();
    Noted { value: rows, notes }
}
