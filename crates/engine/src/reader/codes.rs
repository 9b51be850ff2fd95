//! Finds a whole puzzle in a text: one of our share codes, or a game ID of Simon Tatham's Flip.

use super::ReadError;
use super::notes::{Noted, ReadNote};
use crate::{Board, MAX_CELLS, Rules, Setup};

/// Each word that starts like a share code is tried with all that follows it, so only this many are.
const MOST_TRIES: usize = 64;

/// The board of the one code in `text`, if it has any. Words around the code are passed over.
pub(super) fn board(text: &str) -> Result<Option<Noted<Board>>, ReadError> {
    if let Ok(value) = Board::from_share_code(text) {
        let notes = Vec::new();
        return Ok(Some(Noted { value, notes }));
    }
    let (mut found, mut line, mut previous) = (None, 1, b' ');
    let looks_like_code = |at: usize| {
        text.get(at..at + 3)
            .is_some_and(Board::looks_like_share_code)
    };
    // A link's address, before its `#`, is not searched for a code and needs no note.
    let (mut tries, mut address) = (0, 0..0);
    for (at, byte) in text.bytes().enumerate() {
        line += usize::from(byte == b'\n');
        let starts_word = !std::mem::replace(&mut previous, byte).is_ascii_alphanumeric();
        let code = match byte {
            _ if at < address.end => None,
            b'h' if starts_word => {
                address = at..at + address_length(&text[at..]);
                None
            }
            b'L' | b'l' if starts_word && tries < MOST_TRIES && looks_like_code(at) => {
                tries += 1;
                share_code(&text[at..], line)?
            }
            b'1'..=b'9' if starts_word => flip_id(&text[at..], line)?,
            _ => None,
        };
        match (code, &found) {
            (Some((value, length)), None) => {
                let start = if address.end == at { address.start } else { at };
                let notes = around(&text[..start], &text[at..at + length], &text[at + length..]);
                found = Some(Noted { value, notes });
            }
            (Some((board, _)), Some(first)) if board != first.value => {
                return Err(ReadError::SeveralBoards { line });
            }
            _ => {}
        }
    }
    Ok(found)
}

/// The length of the web address and `#` that start `text`, or 0.
fn address_length(text: &str) -> usize {
    const LONGEST: usize = 256;
    if !text.starts_with("https://") && !text.starts_with("http://") {
        return 0;
    }
    let mut word = text.bytes().take(LONGEST).take_while(u8::is_ascii_graphic);
    word.position(|byte| byte == b'#')
        .map_or(0, |mark| mark + 1)
}

/// A note for each line of the text on either side of a code.
fn around(before: &str, code: &str, after: &str) -> Vec<ReadNote> {
    let first = 1 + before.matches('\n').count();
    let last = first + code.matches('\n').count();
    let parts = (before.split('\n').zip(1..)).chain(after.split('\n').zip(last..));
    let is_wrapping = |c: char| c.is_whitespace() || "`\"'.".contains(c);
    let note = |(text, line)| match (first..=last).contains(&line) {
        true => ReadNote::beside(line, text),
        false => ReadNote::passed_over(line, text),
    };
    let parts = parts.filter(|(text, _)| !text.chars().all(is_wrapping));
    parts.take(3 * super::MAX_SIDE).map(note).collect()
}

/// The share code at the start of `text`, which may be spaced out or wrapped, and its length.
fn share_code(text: &str, line: usize) -> Result<Option<(Board, usize)>, ReadError> {
    let until = |is_end: fn(char) -> bool| &text[..text.find(is_end).unwrap_or(text.len())];
    let word = until(|c| !c.is_ascii_alphanumeric() && c != '-');
    let cause = match Board::from_share_code(word) {
        Ok(board) => return Ok(Some((board, word.len()))),
        Err(cause) => cause,
    };
    let words = until(|c| !c.is_ascii_alphanumeric() && c != '-' && !c.is_whitespace());
    let word_ends = words.match_indices([' ', '\n']).map(|(at, _)| at).take(256);
    let longer = (word_ends.chain([words.len()]))
        .find_map(|end| Some((Board::from_share_code(&words[..end]).ok()?, end)));
    // `l0011` is a row with a slip, and `L01` a title: a code is never just digits after its L.
    if longer.is_none() && word[1..].bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(None);
    }
    longer
        .map(Some)
        .ok_or(ReadError::BadShareCode { line, cause })
}

/// The number that starts `text`, and what follows it.
fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// The game ID at the start of `text`: `WxH:matrix,lights`, in hexadecimal, high bit first.
fn flip_id(text: &str, line: usize) -> Result<Option<(Board, usize)>, ReadError> {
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
        Some((board, text.len() - rest.len()))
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
