//! Finds the rows of an array, as JSON, Python, NumPy, MATLAB and C write them.

use std::ops::Range;

use super::asides::Asides;
use super::lines::{Line, unbox};
use super::notation::{Notation, is_punctuation};
use super::notes::{Noted, ReadNote};
use super::row::Row;
use super::symbols::{Symbol, Vocabulary};
use super::{MAX_SIDE, ReadError};

const BRACKETS: [char; 6] = ['[', ']', '(', ')', '{', '}'];

/// A pair of brackets with no other inside.
struct Leaf {
    /// Where its parent opens. Leaves with one parent are the rows of one array.
    parent: Option<usize>,
    inside: Range<usize>,
    line: usize,
}

/// The rows of the array in `text`, or `None` if its brackets do not hold the board.
pub(super) fn rows(text: &str, known: &Vocabulary) -> Result<Option<Noted<Vec<Row>>>, ReadError> {
    if !['[', '(', '{'].iter().any(|&open| text.contains(open)) {
        return Ok(None);
    }
    if text.lines().any(|line| unbox(line).is_some()) {
        return Ok(None);
    }
    let (mut leaves, unmatched) = leaves(text)?;
    // Outside any array, brackets are also a title's: "Level 3 (hard)".
    leaves.retain(|leaf| {
        leaf.parent.is_some()
            || rows_of(leaf, text, true, known)
                .iter()
                .any(Row::is_mostly_known)
    });
    leaves.sort_by_key(|leaf| leaf.parent);
    let mut arrays: Vec<_> = (leaves.chunk_by(|a, b| a.parent == b.parent))
        .map(|array| {
            let rows = (array.iter()).flat_map(|leaf| rows_of(leaf, text, array.len() == 1, known));
            let rows: Vec<_> = rows.collect();
            let fitting = rows
                .iter()
                .filter(|row| row.is_mostly_known() || row.is_empty());
            (
                fitting.map(|row| row.cells.len()).sum::<usize>(),
                array,
                rows,
            )
        })
        .collect();
    arrays.sort_by_key(|(size, ..)| std::cmp::Reverse(*size));
    let mut arrays = arrays.into_iter();
    let Some((size, array, rows)) = arrays.next() else {
        return Ok(None);
    };
    // Nested lists are a board even in symbols that are not known, which can then be named.
    if size == 0 && (array.len() < 2 || array[0].parent.is_none()) {
        return Ok(None);
    }

    let outside = outside(text, array, known)?;
    let any = Notation::any(&Row::new(0, "", known), known);
    let is_more_of_a_board = |(line, beside): &(Line, bool)| {
        let stretches = any.stretches(0, &line.text).into_iter();
        let cells = stretches
            .filter(|it| !is_punctuation(it.text))
            .map(|it| it.row.cells.len());
        let is_ellipsis =
            line.text.trim().trim_end_matches(',') == "..." && array[0].parent.is_some();
        !beside && !is_ellipsis && line.row.written() > 1 && line.row.unknown.is_none()
            || size > 0 && cells.max() > Some(size.max(2)) && !line.text.contains(BRACKETS)
    };
    if outside.iter().any(is_more_of_a_board) {
        return Ok(None);
    }
    if let Some(line) = unmatched {
        return Err(ReadError::UnmatchedBracket { line });
    }
    if let Some((second, other, _)) = arrays.next()
        && 2 * second > size
    {
        let line = other[0].line.max(array[0].line);
        return Err(ReadError::SeveralBoards { line });
    }
    for pair in array.windows(2) {
        check_gap(text, &pair[0], &pair[1], known)?;
    }
    // Where each row has its own brackets and none encloses them, any line could be another.
    let is_matrix = rows.len() > array.len() && !text[..array[0].inside.start].ends_with('(');
    let is_enclosed = array[0].parent.is_some() || is_matrix;
    let board = Asides::new(&Vec::from_iter(&rows), false, known);
    let mut notes = Vec::new();
    for (line, beside) in &outside {
        if let Some(board) = board.as_ref().filter(|_| !is_enclosed) {
            let bare = line.text.replace(BRACKETS, " ");
            board.check(&Line::new(line.number(), &bare, known), false)?;
        }
        let note = if *beside {
            ReadNote::beside
        } else {
            ReadNote::passed_over
        };
        notes.push(note(line.number(), &line.text));
    }
    Ok(Some(Noted { value: rows, notes }))
}

/// The text around and between the leaves of `array`, line by line and but for its punctuation.
/// Each part comes with whether it is beside a leaf.
fn outside<'a>(
    text: &'a str,
    array: &[Leaf],
    known: &Vocabulary,
) -> Result<Vec<(Line<'a>, bool)>, ReadError> {
    let ends = array.iter().map(|leaf| leaf.inside.end + 1);
    let starts = array.iter().map(|leaf| leaf.inside.start - 1);
    let gaps = [0].into_iter().chain(ends).zip(starts.chain([text.len()]));
    let is_syntax = |c: char| c.is_whitespace() || BRACKETS.contains(&c) || ",;`".contains(c);
    let (mut parts, mut line, mut counted) = (Vec::new(), 1, 0);
    for (start, end) in gaps {
        line += text[counted..start].matches('\n').count();
        counted = start;
        let last = text[start..end].matches('\n').count();
        for (index, part) in text[start..end].split('\n').enumerate() {
            let beside = index == 0 && start > 0 || index == last && end < text.len();
            let part = if beside {
                part.trim_matches(is_syntax)
            } else {
                part
            };
            if !part.chars().all(is_syntax) {
                parts.push((Line::new(line + index, part, known), beside));
            }
            if parts.len() > 3 * MAX_SIDE {
                return Err(ReadError::TooLarge { limit: MAX_SIDE });
            }
        }
    }
    Ok(parts)
}

/// The innermost bracket pairs, and the line of a bracket that has no partner.
fn leaves(text: &str) -> Result<(Vec<Leaf>, Option<usize>), ReadError> {
    let (mut leaves, mut open) = (Vec::new(), Vec::new());
    let (mut line, mut innermost, mut unmatched) = (1, false, None);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' => line += 1,
            b'[' | b'(' | b'{' => {
                open.push((at, line));
                innermost = true;
            }
            b']' | b')' | b'}' => match open.pop() {
                Some((start, line)) if std::mem::take(&mut innermost) => leaves.push(Leaf {
                    parent: open.last().map(|&(parent, _)| parent),
                    inside: start + 1..at,
                    line,
                }),
                // A lone round bracket is a label's or a smiley's.
                None if byte != b')' => unmatched = Some(line),
                _ => {}
            },
            _ => continue,
        }
        if leaves.len().max(open.len()) > 2 * MAX_SIDE {
            return Err(ReadError::TooLarge { limit: MAX_SIDE });
        }
    }
    Ok((leaves, open.first().map(|&(_, line)| line).or(unmatched)))
}

/// A leaf is one row, unless it is `alone`: then it is a whole matrix.
fn rows_of(leaf: &Leaf, text: &str, alone: bool, known: &Vocabulary) -> Vec<Row> {
    let inside = &text[leaf.inside.clone()];
    let row = |line, text: &str| {
        let text = text.trim().trim_end_matches(',');
        if matches!(text.as_bytes(), [b'0'..=b'9', b'.']) && !alone {
            Row::split(line, text, known)
        } else {
            Row::new(line, text, known)
        }
    };
    if !alone {
        return vec![row(leaf.line, inside)];
    }

    let is_string_of_cells = |item: &str| {
        item.trim_start().starts_with(['"', '\'']) && {
            let row = Row::new(0, item, known);
            row.cells.len() > 1 && row.is_mostly_known()
        }
    };
    // A JSON printer gives each cell of a flat list its own line.
    let is_one_cell = |line: &str| known.word(line.trim().trim_end_matches(',')) != Symbol::UNKNOWN;
    let breaks: &[char] = if inside.split(',').any(is_string_of_cells) {
        &[',', ';']
    } else if inside.contains(',') && inside.lines().all(is_one_cell) {
        return vec![row(leaf.line, inside)];
    } else {
        &[';']
    };
    (inside.lines().zip(leaf.line..))
        .flat_map(|(text, line)| text.split(breaks).map(move |text| (line, text)))
        .filter(|(_, text)| !text.trim().is_empty())
        .take(MAX_SIDE + 1)
        .map(|(line, text)| row(line, text))
        .collect()
}

/// Between two rows there may be a comment or a label, but no cells and no name of another array.
fn check_gap(text: &str, above: &Leaf, below: &Leaf, known: &Vocabulary) -> Result<(), ReadError> {
    let gap = &text[above.inside.end + 1..below.inside.start - 1];
    let first_line = above.line + text[above.inside.clone()].matches('\n').count();
    for (part, line) in gap.lines().zip(first_line..) {
        let part = part.split('#').next().unwrap_or_default();
        let part = part.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        if part == "..." {
            return Err(ReadError::Abridged { line });
        }
        if part.ends_with("\":") || part.ends_with("':") || part.ends_with('=') {
            return Err(ReadError::SeveralBoards { line });
        }
        let is_label = below.parent.is_none() && !part.contains(['[', ']', '(', ')']);
        if !part.is_empty() && !part.starts_with("//") && !is_label {
            let symbol = Row::new(line, part, known).unknown;
            return Err(match symbol {
                Some(symbol) => ReadError::UnknownSymbol { line, symbol },
                None => ReadError::UnmatchedBracket { line },
            });
        }
    }
    Ok(())
}
