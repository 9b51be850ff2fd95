//! Picks the rows of a drawn board out of the lines of a text.

use super::ReadError;
use super::lines::Line;
use super::row::{Row, words};
use super::symbols::Vocabulary;
use super::{asides, blanks, borders, bullets, counts, labels, remarks};

/// The rows of a board that has a label on each, if this is one.
pub(super) fn labelled_rows(
    lines: &[Line],
    known: &Vocabulary,
) -> Result<Option<Vec<Row>>, ReadError> {
    // In `- ---`, the labels have an underline of their own.
    let is_rule = |line: &Line| {
        let rest = bullets::item(&line.text, "-").map(|rest| Row::new(0, rest, known));
        (line.row.stroke(known).or_else(|| rest?.stroke(known))).is_some()
    };
    let is_unruled = |line: &&Line| !is_rule(line) && !line.row.is_empty();
    let lines: Vec<_> = lines.iter().filter(is_unruled).collect();
    let Some(rows) = labels::labelled_rows(&lines, known) else {
        return Ok(None);
    };
    let span = rows[0].line..=rows[rows.len() - 1].line;
    let is_outside = |line: &Line| !span.contains(&line.number());
    asides::check_all(&lines, is_outside, &Vec::from_iter(&rows), true, known)?;
    Ok(Some(rows))
}

/// The rows of a board with no labels, which are taken out of their `lines`.
pub(super) fn rows(lines: &mut [Line], known: &Vocabulary) -> Result<Vec<Row>, ReadError> {
    remarks::set_aside(lines, |height, width| known.is_whole(height, width), known);
    let numbers = row_numbers(lines, known)?;
    let rows = lines.iter_mut().map(|line| &mut line.row);
    let rows = rows.filter(|row| numbers.binary_search(&row.line).is_ok());
    let take = |row: &mut Row| {
        let cells = std::mem::take(&mut row.cells);
        row.with_cells(cells)
    };
    Ok(rows.map(take).collect())
}

/// The numbers of the lines that are rows, once each of the others has been shown not to be.
fn row_numbers(lines: &[Line], known: &Vocabulary) -> Result<Vec<usize>, ReadError> {
    // Empty cells make a row only where the other rows are split in the same way.
    let is_tabbed =
        |line: &Line| line.row.written() > 0 && !line.row.joined && line.text.contains('\t');
    let tabbed = lines.iter().any(is_tabbed) || lines.iter().all(|line| line.row.is_empty());
    let all: Vec<_> = lines
        .iter()
        .filter(|line| tabbed || !line.text.trim().is_empty() || line.framed)
        .filter(|line| !is_key(line))
        .collect();

    let is_row = |line: &&Line| line.row.unknown.is_none();
    let mut rows: Vec<_> = all.iter().copied().filter(is_row).collect();
    let is_count_or_row = |line: &&&Line| counts::number(line).is_some() || is_row(line);
    if let Some(title) = all.iter().find(is_count_or_row) {
        counts::check_no_count(title, &rows[usize::from(is_row(title))..])?;
    }
    counts::drop_contest_frame(&mut rows);
    counts::drop_numeric_title(&mut rows, known);
    labels::drop_column_numbers(&mut rows, known);
    // Empty cells above a title or below a note are not the board's.
    let written = || {
        rows.iter()
            .filter(|line| !line.row.is_empty())
            .map(|line| line.number())
    };
    let text_lines = || {
        all.iter()
            .filter(|line| !is_row(line))
            .map(|line| line.number())
    };
    let after = written()
        .next()
        .and_then(|first| text_lines().rfind(|&line| line < first));
    let before = written()
        .next_back()
        .and_then(|last| text_lines().find(|&line| line > last));
    rows.retain(|line| Some(line.number()) > after && before.is_none_or(|end| line.number() < end));
    let Some(first) = rows.first() else {
        return Err(no_rows(&all, known));
    };
    let above = all.iter().rfind(|line| line.number() < first.number());
    let heading = above
        .copied()
        .filter(|line| !first.after_blank && !line.before_border && (line.framed || !first.framed));
    let is_title = |line: &&Line| labels::column_count(line, known).is_none();
    if heading.as_ref().is_some_and(is_title) && first.row.is_empty() {
        check_top_row_is_plain(&rows, known)?;
    }
    drop_empty_heading(&mut rows, known)?;
    borders::drop_borders(&mut rows, heading, known)?;
    borders::check_no_ellipsis(&rows, known)?;
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Err(ReadError::NoBoard);
    };

    let board: Vec<_> = rows.iter().map(|line| &line.row).collect();
    let span = first.number()..last.number();
    let is_outside = |line: &Line| !is_row(&line) && !span.contains(&line.number());
    asides::check_all(&all, is_outside, &board, false, known)?;
    if let Some(line) = all
        .iter()
        .find(|line| !is_row(line) && span.contains(&line.number()))
    {
        let above = rows.partition_point(|row| row.number() < line.number());
        let is_title = line.after_blank
            || !line.row.is_mostly_known()
                && 2 * above == rows.len()
                && above == first.row.cells.len();
        if is_title && above > 1 && rows.len() - above > 1 {
            return Err(ReadError::SeveralBoards {
                line: rows[above].number(),
            });
        }
        line.row.check()?;
    }
    blanks::check_one_board(&rows)?;
    blanks::check_no_lost_row(&rows, lines, known)?;
    Ok(rows.iter().map(|line| line.number()).collect())
}

/// Whether it is like "1 - on, 0 - off", every word of which could be a cell.
fn is_key(line: &Line) -> bool {
    let words: Vec<_> = words(&line.text).take(7).collect();
    matches!(
        words[..],
        [_, "-", "on", _, "-", "off"] | [_, "-", "off", _, "-", "on"]
    ) && words[0] != words[3]
        && [words[0], words[3]]
            .iter()
            .all(|symbol| symbol.len() == 1 && *symbol != "-")
}

fn has_written_dark(rows: &[&Line], known: &Vocabulary) -> bool {
    let mut cells = rows.iter().flat_map(|line| &line.row.cells);
    !known.named.is_empty() || cells.any(|cell| cell.is_written() && cell.looks_dark())
}

/// Under a title, an empty row may only be spacing, if the board is square without it.
fn check_top_row_is_plain(rows: &[&Line], known: &Vocabulary) -> Result<(), ReadError> {
    let top = rows[0];
    if rows.len() == top.row.cells.len() + 1 && !top.before_border && !has_written_dark(rows, known)
    {
        return Err(ReadError::MarginOrCells { line: top.number() });
    }
    Ok(())
}

/// Markdown has no table without a heading, so people leave that row empty.
fn drop_empty_heading(rows: &mut Vec<&Line>, known: &Vocabulary) -> Result<(), ReadError> {
    if let [heading, first, ..] = rows[..]
        && heading.row.is_empty()
        && heading.before_border
        && !first.before_border
    {
        if rows.len() == first.row.cells.len() && !has_written_dark(rows, known) {
            return Err(ReadError::MarginOrCells {
                line: heading.number(),
            });
        }
        rows.remove(0);
    }
    Ok(())
}

/// With no row to go by, finds a line that looks like one drawn in other symbols.
fn no_rows(lines: &[&Line], known: &Vocabulary) -> ReadError {
    let blame = |line: &&Line| {
        let text = line
            .text
            .replace(['/', '[', ']'], if line.row.joined { "" } else { " " });
        let row = Row::new(line.number(), &text, known);
        let mut kinds: Vec<_> = if row.joined {
            text.trim().split_inclusive(|_| true).take(256).collect()
        } else {
            words(&text).take(256).collect()
        };
        let length = kinds.len();
        kinds.sort_unstable();
        kinds.dedup();
        let repetitive = kinds.len() <= 3
            && (kinds.len() < length
                || kinds.iter().all(|kind| kind.chars().count() == 1) && length == 2);
        (repetitive || row.is_mostly_known()).then(|| row.check().err())?
    };
    lines.iter().find_map(blame).unwrap_or(ReadError::NoBoard)
}
