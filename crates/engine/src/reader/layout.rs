//! Picks the rows of a drawn board out of the lines of a text.
//!
//! Lines above and below the board are a title or notes, and are passed over, unless one looks
//! like a row with a slip in it: dropping that would read a different board without a word.

use super::ReadError;
use super::lines::Line;
use super::row::{Row, words};
use super::symbols::{Symbol, Vocabulary};
use super::{blanks, borders, labels};

pub(super) fn rows(lines: Vec<Line>, known: &Vocabulary) -> Result<Vec<Row>, ReadError> {
    // Empty cells make a row only where the other rows are split in the same way.
    let is_split_by = |mark| {
        lines
            .iter()
            .any(|line| line.row.written() > 0 && !line.row.joined && line.text.contains(mark))
    };
    let tabbed = is_split_by('\t') || lines.iter().all(|line| line.row.is_empty());
    let all: Vec<_> = lines
        .iter()
        .filter(|line| tabbed || !line.text.trim().is_empty() || line.framed)
        .collect();

    let unruled = all
        .iter()
        .filter(|line| line.row.stroke(known).is_none() && !line.row.is_empty());
    let unruled: Vec<_> = unruled.copied().collect();
    if let Some((span, rows)) = labels::labelled_rows(&unruled, known) {
        for line in unruled[..span.start].iter().chain(&unruled[span.end..]) {
            check_outside(line, &rows.iter().collect::<Vec<_>>(), true, known)?;
        }
        return Ok(rows);
    }

    let is_row = |line: &&Line| line.row.unknown.is_none();
    let mut rows: Vec<_> = all.iter().copied().filter(is_row).collect();
    drop_numeric_title(&mut rows, known);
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
        check_top_row_is_plain(&rows)?;
    }
    drop_empty_heading(&mut rows)?;
    borders::drop_borders(&mut rows, heading, known)?;
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Err(ReadError::NoBoard);
    };

    let board: Vec<_> = rows.iter().map(|line| &line.row).collect();
    for line in all.iter().filter(|line| !is_row(line)) {
        check_outside(line, &board, false, known)?;
        if (first.number()..last.number()).contains(&line.number()) {
            let above = rows.partition_point(|row| row.number() < line.number());
            if line.after_blank && above > 1 && rows.len() - above > 1 {
                return Err(ReadError::SeveralBoards {
                    line: rows[above].number(),
                });
            }
            line.row.check()?;
        }
    }
    blanks::check_one_board(&rows)?;
    blanks::check_no_lost_row(&rows, &lines, known)?;

    let numbers: Vec<_> = rows.iter().map(|line| line.number()).collect();
    let rows = lines.into_iter().map(|line| line.row);
    Ok(rows
        .filter(|row| numbers.binary_search(&row.line).is_ok())
        .collect())
}

/// Drops a first line that is all digits but no row: the board's size, a level's number, a date.
fn drop_numeric_title(rows: &mut Vec<&Line>, known: &Vocabulary) {
    let [title, first, ..] = rows[..] else { return };
    let (height, width) = (rows.len() - 1, first.row.cells.len());
    let is_high = |row: &Row| {
        row.cells
            .iter()
            .any(|cell| cell.digit() >= Some(known.states))
    };
    let text = title.text.trim();
    let is_size = text == height.to_string() && width == height && title.row.cells.len() != width
        || size(text).is_some_and(|size| size == (height, width) || size == (width, height))
            && (is_high(&title.row) || title.row.cells.len() != width);
    let unlike = title.row.joined != first.row.joined || title.row.cells.len().abs_diff(width) > 1;
    if is_size || is_high(&title.row) && !is_high(&first.row) && (unlike || first.after_blank) {
        rows.remove(0);
    }
}

/// The two numbers of `5x5` or `5 5`.
fn size(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text
        .split_once(['x', 'X', '×'])
        .or(text.split_once([' ', ',']))?;
    let columns = columns.trim_end_matches(':');
    Some((rows.trim().parse().ok()?, columns.trim().parse().ok()?))
}

fn has_written_dark(rows: &[&Line]) -> bool {
    let mut cells = rows.iter().flat_map(|line| &line.row.cells);
    cells.any(|cell| cell.is_written() && cell.looks_dark())
}

/// Under a title, an empty row may only be spacing, if the board is square without it.
fn check_top_row_is_plain(rows: &[&Line]) -> Result<(), ReadError> {
    let top = rows[0];
    if rows.len() == top.row.cells.len() + 1 && !top.before_border && !has_written_dark(rows) {
        return Err(ReadError::MarginOrCells { line: top.number() });
    }
    Ok(())
}

/// Markdown has no table without a heading, so people leave that row empty.
fn drop_empty_heading(rows: &mut Vec<&Line>) -> Result<(), ReadError> {
    if let [heading, first, ..] = rows[..]
        && heading.row.is_empty()
        && heading.before_border
        && !first.before_border
    {
        if rows.len() == first.row.cells.len() && !has_written_dark(rows) {
            return Err(ReadError::MarginOrCells {
                line: heading.number(),
            });
        }
        rows.remove(0);
    }
    Ok(())
}

/// Fails if a line that is about to be passed over resembles the rows of `board`.
fn check_outside(
    line: &Line,
    board: &[&Row],
    labelled: bool,
    known: &Vocabulary,
) -> Result<(), ReadError> {
    let Some(model) = board.iter().find(|row| !row.is_empty()) else {
        return Ok(());
    };
    let (height, width) = (board.len(), model.cells.len());
    let is_size = |size| {
        line.text.contains(['x', 'X', '×']) || size == (height, width) || size == (width, height)
    };
    if labels::column_count(line, known).is_some_and(|count| count + 1 >= width)
        || size(line.text.trim()).is_some_and(is_size)
    {
        return Ok(());
    }
    let in_use = |cell: Symbol| {
        cell.is_written() && board.iter().take(64).any(|row| row.cells.contains(&cell))
    };
    let count = |row: &Row| {
        row.cells
            .iter()
            .take(256)
            .filter(|&&cell| in_use(cell))
            .count()
    };
    let mut words: Vec<_> = words(&line.text).filter(|word| !word.is_empty()).collect();
    let resembles = if line.row.joined {
        let length = line.row.cells.len();
        let mut strangers = known.run(words[0]).filter(|(cell, _)| !cell.is_written());
        let first = strangers.next().map(|(_, text)| text);
        let one_stranger = strangers.all(|(_, text)| Some(text) == first);
        length.abs_diff(width) <= 2 && length > 2 && 2 * count(&line.row) > length.min(256)
            || model.joined
                && length == width
                && (one_stranger || 2 * count(&line.row) >= length.min(256))
    } else if model.joined {
        // A row with a note beside it, or with a space in it.
        words.iter().any(|word| {
            let row = Row::new(0, word, known);
            row.cells.len() == width && count(&row) == width.min(256) && width > 2
        }) && (!line.after_blank || line.number() < model.line)
            && !is_set_apart(line, model)
            || Row::new(0, &words.concat(), known).unknown.is_none()
    } else {
        let length = words.len();
        words.retain(|word| known.word(word) == Symbol::UNKNOWN);
        let one_stranger = words.windows(2).all(|pair| pair[0] == pair[1])
            && (words.len() > 1 || words.iter().all(|word| word.chars().count() == 1));
        let glued = words
            .iter()
            .all(|word| Row::new(0, word, known).unknown.is_none());
        2 * count(&line.row) > length.min(256)
            || count(&line.row) > 0 && glued && !words.is_empty() && length + 1 >= width
            || one_stranger && line.row.cells.len() == width + usize::from(labelled)
    };
    if !resembles {
        return Ok(());
    }
    line.row.check()?;
    // All of it is cells, so it is a row that lacks its label or is out of turn.
    let symbol = line.text.trim().chars().take(24).collect();
    Err(ReadError::UnknownSymbol {
        line: line.number(),
        symbol,
    })
}

/// Whether a line is further above the first row than the next line up.
fn is_set_apart(line: &Line, first: &Row) -> bool {
    line.number() + 1 < first.line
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
