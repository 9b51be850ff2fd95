//! Numbers on a line of their own above a board: its size, its level, or a count of boards.

use super::ReadError;
use super::lines::Line;
use super::symbols::Vocabulary;

/// The two numbers of `5x5` or `5 5`.
pub(super) fn size(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text
        .split_once(['x', 'X', '×'])
        .or(text.split_once([' ', ',']))?;
    let columns = columns.trim_end_matches(':');
    Some((rows.trim().parse().ok()?, columns.trim().parse().ok()?))
}

/// The number that is all of `line`.
pub(super) fn number(line: &Line) -> Option<usize> {
    let text = line.text.trim();
    let is_plain = text == "0" || text.starts_with(|c| ('1'..='9').contains(&c));
    text.parse().ok().filter(|_| is_plain)
}

/// Fails if the `rows` below `title` could be as many boards as it says.
pub(super) fn check_no_count(title: &Line, rows: &[&Line]) -> Result<(), ReadError> {
    let (Some(count @ 2..), [first, ..]) = (number(title), rows) else {
        return Ok(());
    };
    let (height, width) = (rows.len(), first.row.cells.len());
    // A number of rows is no count, unless each row could be a square written flat.
    let could_count = if count == height {
        width > 4 && width.isqrt().pow(2) == width
    } else {
        height.is_multiple_of(count)
    };
    let is_row = title.row.unknown.is_none() && title.row.cells.len() == width;
    if could_count && height != width && !is_row {
        return Err(ReadError::CountOfBoards {
            line: title.number(),
        });
    }
    Ok(())
}

/// Whether `line` is what ends the input of a programming contest.
pub(super) fn is_end_mark(line: &Line) -> bool {
    matches!(line.text.trim(), "0" | "0 0" | "-1" | "-1 -1")
}

/// Drops what a contest puts around a board and its size: a count of 1 above, an end mark below.
pub(super) fn drop_contest_frame(rows: &mut Vec<&Line>) {
    let is_sized = |rows: &[&Line]| {
        let [title, first, ..] = rows else {
            return false;
        };
        let (height, width) = (rows.len() - 1, first.row.cells.len());
        let given = size(title.text.trim()).or(number(title).map(|side| (side, side)));
        width > 2 && given.is_some_and(|it| [(height, width), (width, height)].contains(&it))
    };
    let start = usize::from(rows.first().is_some_and(|line| number(line) == Some(1)));
    let end = rows.len() - usize::from(rows.last().is_some_and(|line| is_end_mark(line)));
    if rows.get(start..end).is_some_and(is_sized) {
        rows.truncate(end);
        rows.drain(..start);
    }
}

/// Drops a first line that is all digits but no row: the board's size, a level's number, a date.
pub(super) fn drop_numeric_title(rows: &mut Vec<&Line>, known: &Vocabulary) {
    let [title, first, ..] = rows[..] else { return };
    let (height, width) = (rows.len() - 1, first.row.cells.len());
    let (is_high, length) = (title.row.is_too_high(known), title.row.cells.len());
    let is_side_or_one = |number| number == height || number == 1 && width > 2;
    let is_size = number(title).is_some_and(is_side_or_one) && width == height && length != width
        || size(title.text.trim())
            .is_some_and(|size| [(height, width), (width, height)].contains(&size))
            && (is_high || length != width);
    let is_apart = first.after_blank && rows.get(2).is_none_or(|second| !second.after_blank);
    let is_unlike = title.row.joined != first.row.joined || length.abs_diff(width) > 1;
    if is_size || is_high && !first.row.is_too_high(known) && (is_unlike || is_apart) {
        rows.remove(0);
    }
}
