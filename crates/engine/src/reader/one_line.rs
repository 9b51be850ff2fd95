//! A board on one line, its rows split by slashes, bars or semicolons, or each a word.

use super::lines::Line;
use super::row::{Row, words};
use super::symbols::Vocabulary;
use super::{MAX_SIDE, ReadError, asides, remarks};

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
    if boards.len() > 1 {
        boards.retain(|rows| !rows.iter().any(|row| row.is_too_high(known)));
    }
    match &boards[..] {
        [_, second, ..] => Err(ReadError::SeveralBoards {
            line: second[0].line,
        }),
        [rows] => {
            let is_outside = |line: &Line| line.number() != rows[0].line && !line.row.is_empty();
            let (lines, rows) = (Vec::from_iter(lines), Vec::from_iter(rows));
            asides::check_all(&lines, is_outside, &rows, false, known)?;
            Ok(boards.pop())
        }
        [] => Ok(None),
    }
}

/// The title that leads a line, as in "Level 4: 101/010/101", if it ends before `end`.
fn title(text: &str, end: usize) -> &str {
    &text[..text[..end].rfind([':', '=']).map_or(0, |at| at + 1)]
}

fn titled(mut rows: Vec<Row>, title: &str) -> Vec<Row> {
    if !title.is_empty() {
        let rest = rows[0].remark.take().unwrap_or_default();
        rows[0].remark = Some(format!("{title} {rest}"));
    }
    rows
}

/// The rows of a line on which a mark splits them.
pub(super) fn split(line: &Line, known: &Vocabulary) -> Option<Vec<Row>> {
    let mark = ['/', '|', ';']
        .into_iter()
        .find(|&mark| line.text.contains(mark))
        .or_else(|| is_hyphenated(&line.text, known).then_some('-'))?;
    let title = title(&line.text, line.text.find(mark)?);
    let text = line.text[title.len()..].trim().trim_matches(mark);
    // Rows may have a mark of their own between them: "1|0 / 0|1", "1,0 | 0,1", "1|0; 0|1".
    let mark = if mark == '|' && is_matrix(text, ';', known) && !is_matrix(text, '|', known) {
        ';'
    } else {
        mark
    };
    let parts = text.split(mark).take(MAX_SIDE + 1);
    let mut parts: Vec<_> = parts
        .map(|part| Line::new(line.number(), part.trim_matches(' '), known))
        .collect();
    let count = parts.len();
    remarks::set_aside(&mut parts, |height, _| height == count, known);
    let rows: Vec<_> = parts.into_iter().map(|part| part.row).collect();
    let fitting = rows.iter().filter(|row| row.is_mostly_known()).count();
    // Bars and semicolons between single cells split one row.
    let is_row = |(part, row): &(&str, &Row)| {
        row.cells.len() > 1 && row.written() > 0 && !known.word(part.trim()).is_written()
    };
    let are_rows = mark == '/' || text.split(mark).zip(&rows).filter(is_row).count() > 1;
    (are_rows && 2 * fitting > rows.len()).then(|| titled(rows, title))
}

/// Whether it is like `110-011-101`. Where dark is 0, such hyphens are no cells.
fn is_hyphenated(text: &str, known: &Vocabulary) -> bool {
    let text = text[title(text, text.len()).len()..].trim();
    let is_digits = |part: &str| part.len() > 1 && part.bytes().all(|byte| byte.is_ascii_digit());
    text.contains('0')
        && !known.is_named(known.word("-"))
        && text.split('-').all(is_digits)
        && is_matrix(text, '-', known)
}

/// Reads `110 011 101`, where every word is a run of cells of one length. Three such words or more
/// may also stand in a sentence.
fn split_into_words(line: &Line, alone: bool, known: &Vocabulary) -> Option<Vec<Row>> {
    line.row.unknown.as_ref()?;
    let title = title(&line.text, line.text.len());
    let words: Vec<_> = words(&line.text[title.len()..])
        .take(2 * MAX_SIDE)
        .collect();
    let row = |word: &str| {
        let bare = word.trim_end_matches(['!', '?']);
        let digits = bare
            .strip_suffix('.')
            .filter(|it| it.bytes().all(|byte| byte.is_ascii_digit()));
        let has_full_stop = digits.is_some() && line.text.contains('0') && known.hole.is_none();
        Row::new(
            line.number(),
            digits.filter(|_| has_full_stop).unwrap_or(bare),
            known,
        )
    };
    let is_row = |row: &Row| row.joined && row.unknown.is_none() && !row.is_too_high(known);
    let may_be_row = |word: &&str| {
        let row = row(word);
        row.joined
            && row.is_mostly_known()
            && !word.contains(|c: char| c.is_lowercase() && row.unknown.is_some())
    };
    let start = words.iter().position(may_be_row)?;
    let end = words.iter().rposition(may_be_row)? + 1;
    let rows = words[start..end]
        .iter()
        .map(|word| Some(row(word)).filter(is_row));
    let mut rows: Vec<_> = rows.collect::<Option<_>>()?;
    let width = rows[0].cells.len();
    let even = rows.iter().all(|row| row.cells.len() == width);
    if rows.len() < words.len() {
        let sides = [words[..start].join(" "), words[end..].join(" ")];
        // In a sentence nothing else marks where the board ends, so it has to be whole.
        if width < 3 || !known.is_whole(rows.len(), width) {
            return None;
        }
        rows[0].remark = Some(sides.join(" … ").trim_matches([' ', '…']).to_owned());
    }
    // Beside other lines, two numbers are more likely a size.
    (even && rows.len() > 2 - usize::from(alone)).then(|| titled(rows, title))
}

/// Whether `mark` cuts `text` into rows of one length.
fn is_matrix(text: &str, mark: char, known: &Vocabulary) -> bool {
    let mut widths = text
        .split(mark)
        .map(|part| Row::new(0, part, known).cells.len());
    let first = widths.next();
    text.contains(mark) && widths.all(|width| Some(width) == first)
}
