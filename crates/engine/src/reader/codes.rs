//! Finds a whole puzzle in a text: one of our share codes, or a game ID of Simon Tatham's Flip.

use super::ReadError;
use crate::{Board, MAX_CELLS, Rules, Setup};

/// The board of the one code in `text`, if it has any. Words around the code are passed over.
pub(super) fn board(text: &str) -> Result<Option<Board>, ReadError> {
    if let Ok(board) = Board::from_share_code(text) {
        return Ok(Some(board));
    }
    let (mut found, mut line, mut previous) = (None, 1, b' ');
    for (at, byte) in text.bytes().enumerate() {
        line += usize::from(byte == b'\n');
        let starts_word = !std::mem::replace(&mut previous, byte).is_ascii_alphanumeric();
        let board = match byte {
            b'L' | b'l' if starts_word => share_code(&text[at..], line)?,
            b'1'..=b'9' if starts_word => flip_id(&text[at..], line)?,
            _ => None,
        };
        match (board, &found) {
            (Some(board), None) => found = Some(board),
            (Some(board), Some(first)) if board != *first => {
                return Err(ReadError::SeveralBoards { line });
            }
            _ => {}
        }
    }
    Ok(found)
}

/// The share code at the start of `text`, which may be spaced out or wrapped.
fn share_code(text: &str, line: usize) -> Result<Option<Board>, ReadError> {
    let until = |is_end: fn(char) -> bool| &text[..text.find(is_end).unwrap_or(text.len())];
    let start = text
        .get(..3)
        .filter(|start| Board::looks_like_share_code(start));
    if start.is_none() {
        return Ok(None);
    }
    let word = until(|c| !c.is_ascii_alphanumeric() && c != '-');
    let cause = match Board::from_share_code(word) {
        Ok(board) => return Ok(Some(board)),
        Err(cause) => cause,
    };
    let words = until(|c| !c.is_ascii_alphanumeric() && c != '-' && !c.is_whitespace());
    let line_ends = words.match_indices('\n').map(|(at, _)| at).take(64);
    let mut longer = line_ends
        .chain([words.len()])
        .map(|end| Board::from_share_code(&words[..end]));
    let board = longer.find_map(Result::ok);
    board
        .map(Some)
        .ok_or(ReadError::BadShareCode { line, cause })
}

/// The number that starts `text`, and what follows it.
fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// The game ID at the start of `text`: `WxH:matrix,lights`, in hexadecimal, high bit first.
fn flip_id(text: &str, line: usize) -> Result<Option<Board>, ReadError> {
    let size =
        number(text).and_then(|(columns, rest)| Some((columns, number(rest.strip_prefix('x')?)?)));
    let Some((columns, (rows, rest))) = size else {
        return Ok(None);
    };
    let after_kind = rest.strip_prefix(['c', 'r']);
    let after = |text, mark: &str, escaped: &str| {
        let is_escaped =
            str::get(text, ..3).is_some_and(|start| start.eq_ignore_ascii_case(escaped));
        if is_escaped {
            Some(&text[3..])
        } else {
            text.strip_prefix(mark)
        }
    };
    if after_kind.is_some_and(|rest| after(rest, "#", "%23").is_some()) {
        return Err(ReadError::FlipSeed { line });
    }
    let Some(rest) = after(after_kind.unwrap_or(rest), ":", "%3A") else {
        return Ok(None);
    };
    // "5x5:" may also be the title of a drawn board.
    let word = rest
        .split_whitespace()
        .next()
        .filter(|word| rest.starts_with(word))
        .unwrap_or_default();
    let matrix = word.split([',', '%']).next().unwrap_or_default();
    if matrix.contains(['/', '|', ';', '['])
        || matrix.len() < 2 && rows.saturating_mul(columns) > 2
        || matrix.is_empty()
    {
        return Ok(None);
    }

    let cells = rows.saturating_mul(columns);
    if cells > MAX_CELLS {
        return Err(ReadError::FlipTooLarge {
            line,
            limit: MAX_CELLS,
        });
    }
    let board = || {
        let (matrix, rest) = bits(rest, cells * cells)?;
        let (lights, rest) = bits(after(rest.trim_start(), ",", "%2C")?, cells)?;
        if rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            return None;
        }
        let reach = |from: usize| (0..cells).filter(|to| matrix[from * cells + to]).collect();
        let links: Vec<Vec<usize>> = (0..cells).map(reach).collect();
        let mut setup = Setup::classic(rows, columns);
        if (0..cells).any(|from| links[from] != setup.reach(from)) {
            setup.links = Some(links);
        }
        let rules = Rules::new(setup).ok()?;
        let mut board = Board::dark(&rules);
        for cell in rules.cells() {
            board.set(cell, lights[cell.index()].into());
        }
        Some(board)
    };
    board().map(Some).ok_or(ReadError::BadFlipId { line })
}

/// At least `count` bits from the hexadecimal digits that start `text`, which may be wrapped.
fn bits(mut text: &str, count: usize) -> Option<(Vec<bool>, &str)> {
    let mut bits = Vec::new();
    while bits.len() < count {
        let mut chars = text.trim_start().chars();
        let digit = chars.next()?.to_digit(16)?;
        bits.extend([8, 4, 2, 1].map(|bit| digit & bit != 0));
        text = chars.as_str();
    }
    Some((bits, text))
}
