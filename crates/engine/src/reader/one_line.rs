//! A board on one line, its rows split by slashes, bars or semicolons, or each a word.

use super::lines::Line;
use super::row::{Row, words};
use super::symbols::Vocabulary;
use super::{MAX_SIDE, ReadError};

/// The rows of the board that one of `lines` holds whole, if there is such a line.
pub(super) fn rows(lines: &[Line], known: &Vocabulary) -> Result<Option<Vec<Row>>, ReadError> {
    let mut boards = Vec::new();
    for line in lines {
        match split(line, known).or_else(|| split_into_words(line, lines.len() == 1, known)) {
            Some(rows) => boards.push(rows),
            // Beside rows of their own, such a line is a date, or a row with a label.
            None if line.row.is_mostly_known() && line.row.written() > 1 => return Ok(None),
            None => {}
        }
    }
    let too_high = |row: &Row| {
        row.cells
            .iter()
            .any(|cell| cell.digit() >= Some(known.states))
    };
    if boards.len() > 1 {
        boards.retain(|rows| !rows.iter().any(too_high));
    }
    match &boards[..] {
        [_, second, ..] => Err(ReadError::SeveralBoards {
            line: second[0].line,
        }),
        _ => Ok(boards.pop()),
    }
}

fn split(line: &Line, known: &Vocabulary) -> Option<Vec<Row>> {
    let mark = ['/', '|', ';']
        .into_iter()
        .find(|&mark| line.text.contains(mark))?;
    // A title may lead the line: "Level 4: 101/010/101".
    let (first, _) = line.text.split_once(mark)?;
    let start = first.rfind([':', '=']).map_or(0, |at| at + 1);
    let text = line.text[start..].trim().trim_matches(mark);
    // So may a mark of its own between rows: "1|0 / 0|1", "1,0 | 0,1", "1|0; 0|1".
    let mark = if mark == '|' && is_matrix(text, ';', known) && !is_matrix(text, '|', known) {
        ';'
    } else {
        mark
    };
    let parts = text.split(mark).take(MAX_SIDE + 1);
    let rows: Vec<_> = parts
        .map(|part| Row::new(line.number(), part.trim_matches(' '), known))
        .collect();
    let fitting = rows.iter().filter(|row| row.is_mostly_known()).count();
    // Bars and semicolons between single cells split one row.
    let is_row = |(part, row): &(&str, &Row)| {
        row.cells.len() > 1 && row.written() > 0 && !known.word(part.trim()).is_written()
    };
    let are_rows = mark == '/' || text.split(mark).zip(&rows).filter(is_row).count() > 1;
    (are_rows && 2 * fitting > rows.len()).then_some(rows)
}

/// Reads `110 011 101`, where every word is a run of cells of one length.
fn split_into_words(line: &Line, alone: bool, known: &Vocabulary) -> Option<Vec<Row>> {
    line.row.unknown.as_ref()?;
    let row = |word| {
        let row = Row::new(line.number(), word, known);
        let fits = row
            .cells
            .iter()
            .all(|cell| cell.is_written() && cell.digit() < Some(known.states));
        (row.joined && fits).then_some(row)
    };
    let rows: Vec<_> = words(&line.text)
        .take(MAX_SIDE + 1)
        .map(row)
        .collect::<Option<_>>()?;
    let even = rows
        .iter()
        .all(|row| row.cells.len() == rows[0].cells.len());
    // Beside other lines, two numbers are more likely a size.
    (even && (alone || rows.len() > 2)).then_some(rows)
}

/// Whether `mark` cuts `text` into rows of one length.
fn is_matrix(text: &str, mark: char, known: &Vocabulary) -> bool {
    let mut widths = text
        .split(mark)
        .map(|part| Row::new(0, part, known).cells.len());
    let first = widths.next();
    text.contains(mark) && widths.all(|width| Some(width) == first)
}
