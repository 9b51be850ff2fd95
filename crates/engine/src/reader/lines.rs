//! Cuts a text into lines, and clears away what surrounds a drawn board: fences, borders, frames.

use std::borrow::Cow;

use super::row::{Row, words};
use super::symbols::Vocabulary;
use super::{MAX_SIDE, ReadError, bullets};

/// A line with something on it.
pub(super) struct Line<'a> {
    pub(super) text: Cow<'a, str>,
    /// The whole line taken as a row.
    pub(super) row: Row,
    /// Whether it is between bars, which have been taken off.
    pub(super) framed: bool,
    pub(super) after_blank: bool,
    pub(super) before_border: bool,
}

impl<'a> Line<'a> {
    /// A line, or a part of one, with nothing around it.
    pub(super) fn new(number: usize, text: &'a str, known: &Vocabulary) -> Self {
        Self {
            text: Cow::Borrowed(text),
            row: Row::new(number, text, known),
            framed: false,
            after_blank: false,
            before_border: false,
        }
    }

    pub(super) fn number(&self) -> usize {
        self.row.line
    }
}

/// The lines of `text`, but for blank ones and those that can only be borders.
pub(super) fn lines<'a>(text: &'a str, known: &Vocabulary) -> Result<Vec<Line<'a>>, ReadError> {
    let mut kept = Vec::new();
    let (mut after_blank, mut first_border) = (false, None);
    let bullet = bullets::bullet(text.split('\n'), known);
    for (text, number) in text.split('\n').zip(1..) {
        let item = bullet.and_then(|bullet| bullets::item(text, bullet));
        let text = item.unwrap_or(text);
        // Tabs alone may be a spreadsheet's row of empty cells.
        if text.trim().is_empty() && !text.contains('\t') || is_fence(text, known) {
            after_blank = true;
        } else if is_border(text, known) {
            if text.contains('+') {
                first_border.get_or_insert((number, text));
            }
            if let Some((_, _, _, before_border)) = kept.last_mut() {
                *before_border = true;
            }
        } else if kept.len() == 3 * MAX_SIDE {
            return Err(ReadError::TooLarge { limit: MAX_SIDE });
        } else {
            let text = unbox(text).map_or(Cow::Borrowed(text), Cow::Owned);
            kept.push((number, text, std::mem::take(&mut after_blank), false));
        }
    }

    // In a table with no frame, a bar at the edge of a line stands beside an empty cell.
    let barred = || {
        kept.iter()
            .map(|(_, text, ..)| text.trim())
            .filter(|text| text.contains('|'))
    };
    let left = barred().all(|text| text.starts_with('|'));
    let right = barred().all(|text| text.ends_with('|'));
    let lines = kept
        .into_iter()
        .map(|(number, text, after_blank, before_border)| {
            let framed = (left || right) && text.contains('|');
            let text = if framed {
                let inner = text.trim();
                let inner = inner.strip_prefix('|').filter(|_| left).unwrap_or(inner);
                let inner = inner.strip_suffix('|').filter(|_| right).unwrap_or(inner);
                Cow::Owned(inner.to_owned())
            } else {
                text
            };
            Line {
                row: Row::new(number, &text, known),
                text,
                framed,
                after_blank,
                before_border,
            }
        });
    let lines: Vec<_> = lines.collect();

    // With nothing to surround but dashes, `+-+` is a row in symbols of its own.
    let is_content =
        |line: &Line| line.framed || line.row.is_mostly_known() && line.row.stroke(known).is_none();
    if let Some((number, text)) = first_border
        && !lines
            .iter()
            .any(|line| is_content(line) || line.text.contains(['|', '/']))
    {
        Row::new(number, text, known).check()?;
    }
    Ok(join_column_blocks(lines, known))
}

/// Rewrites tick boxes, `[x][ ][x]`, as a table's row.
pub(super) fn unbox(text: &str) -> Option<String> {
    let boxes = text.trim().strip_prefix('[')?.strip_suffix(']')?.split(']');
    let mut row = String::from("|");
    for (index, cell) in boxes.enumerate() {
        let cell = if index == 0 {
            cell
        } else {
            cell.trim_start().strip_prefix('[')?
        };
        if cell.chars().count() != 1 {
            return None;
        }
        row.extend([cell, "|"]);
    }
    (row.matches('|').count() > 2).then_some(row)
}

/// Whether a line opens or closes a block of code, which sets that apart as a blank line does.
fn is_fence(text: &str, known: &Vocabulary) -> bool {
    let text = text.trim();
    let is_language = |name: &str| {
        let row = Row::new(0, name, known);
        let has_cells = (row.cells.windows(3)).any(|run| run.iter().all(|cell| cell.is_written()));
        name.trim().chars().all(char::is_alphanumeric) && !row.is_mostly_known() && !has_cells
    };
    text.strip_prefix("```").is_some_and(is_language)
        || text.strip_prefix("~~~").is_some_and(is_language)
            && Row::new(0, text, known).unknown.is_some()
}

/// Whether a line is a border that could not be a row of dark cells.
fn is_border(text: &str, known: &Vocabulary) -> bool {
    let text = text.trim();
    let is_stroke = |c: char| "-=+_~:| \t".contains(c) || ('─'..='╿').contains(&c);
    // `+ - +` is more likely a board in symbols of its own.
    let is_spaced_out = || text.contains(' ') && words(text).all(|word| word.chars().count() < 2);
    // `- ---` may be a row after a bullet.
    let cells = bullets::item(text, "-").unwrap_or(text);
    text.chars().all(is_stroke) && !is_spaced_out() && Row::new(0, cells, known).unknown.is_some()
}

/// MATLAB prints a wide matrix in blocks, each headed like "Columns 14 through 20".
fn join_column_blocks<'a>(lines: Vec<Line<'a>>, known: &Vocabulary) -> Vec<Line<'a>> {
    let is_heading = |line: &Line| {
        let mut words = line.text.split_whitespace();
        matches!(words.next(), Some("Columns" | "Column"))
            && words
                .next()
                .is_some_and(|first| first.trim_end_matches(':').parse::<usize>().is_ok())
            && matches!(words.next(), None | Some("through" | "and" | "to"))
    };
    let blocks: Vec<_> = lines.split(is_heading).skip(1).collect();
    let height = blocks.first().map_or(0, |block| block.len());
    if blocks.len() < 2 || blocks.iter().any(|block| block.len() < height) {
        return lines;
    }
    let join = |index: usize| {
        let parts: Vec<_> = blocks.iter().map(|block| &*block[index].text).collect();
        let text = parts.join(" ");
        Line {
            row: Row::new(blocks[0][index].number(), &text, known),
            text: Cow::Owned(text),
            ..blocks[0][index]
        }
    };
    let mut joined: Vec<_> = (0..height).map(join).collect();
    // The lines above the first heading, and those below a block, are still to be accounted for.
    let mut place = height;
    for line in lines {
        if is_heading(&line) {
            place = 0;
        } else if place < height {
            place += 1;
        } else {
            joined.push(line);
        }
    }
    joined.sort_by_key(Line::number);
    joined
}
