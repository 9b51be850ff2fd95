//! Boards of a known size, one under the other, with a count above or names between them.

use super::asides::Asides;
use super::lines::Line;
use super::row::Row;
use super::symbols::Vocabulary;
use super::{MAX_SIDE, ReadError, arrays, borders, counts, one_line, remarks};

/// The rows of all the boards, or `None` if `lines` hold no more than one board.
pub(super) fn rows(
    lines: &mut [Line],
    size: (usize, usize),
    known: &Vocabulary,
) -> Option<Result<Vec<Row>, ReadError>> {
    remarks::set_aside(lines, |height, width| known.is_whole(height, width), known);
    let mut parts: Vec<_> = (lines.iter())
        .map(|line| (line, rows_of(line, size, known)))
        .collect();
    let darks = borders::darks(parts.iter().flat_map(|(_, rows)| rows), known);
    let is_rule = |stroke| !darks.is_empty() && !darks.contains(&stroke);
    for (line, rows) in &mut parts {
        if line.row.stroke(known).is_some_and(is_rule) {
            rows.clear();
        }
    }
    let total: usize = parts.iter().map(|(_, rows)| rows.len()).sum();
    // A count of 100 looks like a row of three cells, but then it is one row too many.
    let first = (parts.iter())
        .position(|(line, rows)| !rows.is_empty() || counts::number(line).is_some())?;
    let (line, rows) = &mut parts[first];
    if (size.0 > 1 && rows.len() == 1)
        && counts::number(line).and_then(|count| count.checked_mul(size.0)) == Some(total - 1)
    {
        rows.clear();
    }
    let rows: Vec<_> = parts.iter().flat_map(|(_, rows)| rows).collect();
    let is_counted = counts::number(parts[first].0) == Some(1) && rows.len() == size.0;
    let board = Asides::new(&rows, false, known).filter(|_| rows.len() > size.0 || is_counted)?;
    let checked = check_between(&parts, size, &board, known);
    Some(checked.map(|()| parts.into_iter().flat_map(|(_, rows)| rows).collect()))
}

/// The rows that a line holds: one, or all those of a board, or none.
fn rows_of(line: &Line, (height, width): (usize, usize), known: &Vocabulary) -> Vec<Row> {
    let array = || Some(arrays::rows(&line.text, known).ok()??.value);
    let rows = (line.row.unknown.is_none() && !line.row.is_empty())
        .then(|| vec![line.row.clone()])
        .or_else(array)
        .or_else(|| one_line::split(line, known))
        .unwrap_or_default();
    let placed = |row: &Row, cells: &[_]| Row {
        line: line.number(),
        ..row.with_cells(cells.to_vec())
    };
    match &rows[..] {
        [flat]
            if Some(flat.cells.len()) == height.checked_mul(width).filter(|&it| it <= MAX_SIDE) =>
        {
            let chunks = flat.cells.chunks(width);
            chunks.map(|cells| placed(flat, cells)).collect()
        }
        _ if [1, height].contains(&rows.len()) && rows.iter().all(|it| it.cells.len() == width) => {
            rows.iter().map(|row| placed(row, &row.cells)).collect()
        }
        _ => Vec::new(),
    }
}

/// Fails unless whatever is not a row stands between two boards, and is no row gone wrong.
fn check_between(
    parts: &[(&Line, Vec<Row>)],
    (height, width): (usize, usize),
    board: &Asides,
    known: &Vocabulary,
) -> Result<(), ReadError> {
    let boards = parts.iter().map(|(_, rows)| rows.len()).sum::<usize>() / height;
    let is_double_spaced = parts[1..].iter().all(|(line, _)| line.after_blank);
    let (mut done, mut start) = (0, 0);
    let ends_board = |done: usize, line| match done % height {
        0 => Ok(()),
        rows => Err(ReadError::ShortBoard {
            line,
            rows,
            expected: height,
        }),
    };
    for (index, (line, rows)) in parts.iter().enumerate() {
        if rows.is_empty() && line.row.unknown.is_some() {
            board.check(line, false)?;
        } else if rows.is_empty() && !line.row.is_empty() {
            let is_mark = |number| {
                done == 0 && number == boards
                    || number == done / height + 1
                    || (number, number) == (height, width)
            };
            let is_name = counts::number(line).is_some_and(is_mark)
                || counts::size(line.text.trim()) == Some((height, width))
                || counts::is_end_mark(line) && index + 1 == parts.len()
                || line.row.stroke(known).is_some()
                || line.row.is_too_high(known);
            if !is_name || done % height > 0 {
                return Err(ReadError::UnevenRow {
                    line: line.number(),
                    row: done % height + 1,
                    cells: line.row.cells.len(),
                    expected: width,
                });
            }
        }
        if rows.len() != 1 || line.after_blank && !is_double_spaced {
            ends_board(done, start)?;
        }
        if done % height == 0 {
            start = line.number();
        }
        done += rows.len();
    }
    ends_board(done, start)?;

    // Above boards that have numbers of their own, the first number is no count.
    let mut numbers = (parts.iter().enumerate())
        .filter(|(_, (_, rows))| rows.is_empty())
        .filter_map(|(index, (line, _))| Some((index, counts::number(line).filter(|&it| it > 0)?)));
    let is_above_all = |index: usize| parts[..index].iter().all(|(_, rows)| rows.is_empty());
    match (numbers.next(), numbers.next()) {
        (Some((index, count)), None) if count != boards && is_above_all(index) => {
            Err(ReadError::WrongCount {
                line: parts[index].0.number(),
                count,
                boards,
            })
        }
        _ => Ok(()),
    }
}
