//! A board that is given as the numbers of its lit cells: `[1, 2, 5]`.

use super::grid::Grid;
use super::notation::names_another_thing;
use super::notes::{Noted, ReadNote};
use super::row::{MARKS, QUOTES};
use super::{MAX_SIDE, ReadError, ReadOptions};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
/// Words that bring in a list of the other cells.
const OF_THE_DARK: [&str; 6] = ["but", "dark", "except", "not", "off", "unlit"];

pub(super) fn grid(
    text: &str,
    first: usize,
    options: &ReadOptions,
) -> Result<Noted<Grid>, ReadError> {
    let (rows, columns) = options.size.ok_or(ReadError::NoSize)?;
    if rows.max(columns) > MAX_SIDE {
        return Err(ReadError::TooLarge { limit: MAX_SIDE });
    }
    let mut cells = vec![0; rows * columns];
    let last = first.saturating_add(cells.len() - 1);
    let mut notes = Vec::new();
    // The list's first line, the line of its open bracket, and whether it may go on.
    let (mut start, mut open, mut goes_on) = (None, None, true);
    let mut is_column = true;
    for (text, line) in text.split('\n').zip(1..) {
        let Some((label, list, remark)) = cut(text) else {
            notes.extend((!text.trim().is_empty()).then(|| ReadNote::passed_over(line, text)));
            continue;
        };
        let sides = [label, remark].into_iter();
        let sides = sides.filter(|side| side.contains(char::is_alphanumeric));
        notes.extend(sides.map(|side| ReadNote::beside(line, side)));

        let opened = list.strip_prefix(OPENING);
        let inside = opened.unwrap_or(list);
        let closed = inside.strip_suffix(CLOSING);
        let is_gap = |c: char| c.is_whitespace() || MARKS.contains(&c) || QUOTES.contains(&c);
        let words = || {
            closed
                .unwrap_or(inside)
                .split(is_gap)
                .filter(|it| !it.is_empty() && *it != "and")
        };
        is_column &= words().count() == 1 && list == inside && closed.is_none();
        if start.is_some() && (!goes_on && !is_column || opened.is_some() || !label.is_empty()) {
            return Err(ReadError::SeveralBoards { line });
        }
        start.get_or_insert(line);
        open = opened.map(|_| line).or(open);
        if closed.is_some() && open.take().is_none() {
            return Err(ReadError::UnmatchedBracket { line });
        }
        goes_on = open.is_some() || text.trim_end().ends_with(',');

        for word in words() {
            let digits = word.strip_suffix(".0").unwrap_or(word);
            let number = digits.parse().ok().filter(|it| (first..=last).contains(it));
            let cell: usize = number.ok_or_else(|| ReadError::NotACell {
                line,
                found: word.chars().take(24).collect(),
                first,
                last,
            })?;
            if std::mem::replace(&mut cells[cell - first], options.states() - 1) > 0 {
                return Err(ReadError::RepeatedCell { line, cell });
            }
        }
    }
    if let Some(line) = open {
        return Err(ReadError::UnmatchedBracket { line });
    }
    let line = start.ok_or(ReadError::NoBoard)?;
    let value = Grid::of_states(cells, columns, options.states(), line);
    Ok(Noted { value, notes })
}

/// A line's label, its part of the list, and the remark after that. `None` for a line of words.
fn cut(text: &str) -> Option<(&str, &str, &str)> {
    let (label, rest) = text.split_at(label(text).len());
    let has_digit = rest.contains(|c: char| c.is_ascii_digit());
    let is_title = match text.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [word, number] => names_another_thing(word) && is_number(number),
        _ => false,
    };
    if is_title || !has_digit && rest.contains(char::is_alphabetic) {
        return None;
    }
    let last_digit = rest
        .rfind(|c: char| c.is_ascii_digit())
        .map_or(0, |at| at + 1);
    let tail = &rest[last_digit..];
    let gap = tail.find(|c: char| c.is_alphabetic() || CLOSING.contains(&c));
    let end = match gap {
        Some(at) if tail[at..].starts_with(CLOSING) && !tail[..at].contains(':') => {
            last_digit + at + 1
        }
        // The letter in "3a" is part of the word, which is then no number.
        Some(0) => rest.len(),
        _ if has_digit => last_digit,
        _ => rest.find(OPENING)? + 1,
    };
    let list = rest[..end].trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c));
    Some((label.trim(), list, &rest[end..]))
}

/// The words that bring in the list: up to a colon, or else up to the first of several numbers.
/// It is empty if they are anything more, and the line is then refused for them.
fn label(text: &str) -> &str {
    let words = |text| str::split(text, |c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    let numbers = |text| words(text).filter(|word| is_number(word)).count();
    let up_to_numbers = || {
        let end = text.find(|c: char| c.is_ascii_digit() || OPENING.contains(&c))?;
        let last = words(&text[..end]).next_back()?;
        (numbers(text) > 1 && text[..end].ends_with(' ') && !names_another_thing(last))
            .then_some(end)
    };
    let end = text.rfind([':', '=']).map(|at| at + 1);
    let label = &text[..end.or_else(up_to_numbers).unwrap_or(0)];
    let is_dark = |word: &str| OF_THE_DARK.contains(&&*word.to_lowercase());
    let is_more = is_number(label.trim_start()) || numbers(label) > 1 || words(label).any(is_dark);
    if is_more { "" } else { label }
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}
