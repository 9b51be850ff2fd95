//! Takes off what forums, mail, web pages and terminals wrap a text in. None of it is a cell.

use std::borrow::Cow;

use super::ReadError;
use super::grid::Grid;
use super::notes::ReadNote;
use super::symbols::Vocabulary;

const LONGEST_TAG: usize = 1024;
/// Square brackets are also an array's, so only these names make a forum's tag.
#[rustfmt::skip]
const FORUM_TAGS: [&str; 22] = [
    "b", "center", "code", "color", "font", "hide", "i", "icode", "indent", "list", "mono",
    "noparse", "pre", "quote", "size", "spoiler", "table", "td", "th", "tr", "tt", "u",
];
const COLOURING_TAGS: [&str; 8] = ["b", "color", "em", "font", "i", "mark", "span", "strong"];
#[rustfmt::skip]
const ENTITIES: [(&str, char); 6] = [
    ("nbsp", ' '), ("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("middot", '·'),
];

/// A text without its markup. Tags may break and join lines, so it knows where each came from.
pub(super) struct Bare<'a> {
    pub(super) text: Cow<'a, str>,
    /// For each line, its number in the original. Empty if the text is the original.
    origins: Vec<usize>,
    /// The lines on which the colour changes after some text.
    coloured: Vec<usize>,
    had_tags: bool,
}

/// What a piece of markup does to the text.
enum Mark {
    Nothing,
    Colour,
    Character(char),
    /// Ends a line, even an empty one.
    Break,
    /// Ends a line that has something on it.
    Line,
    /// Leaves a blank line.
    Paragraph,
    TableRow {
        opens: bool,
    },
    TableCell {
        styled: bool,
    },
    /// The start or the end of a matrix in LaTeX.
    Matrix {
        opens: bool,
    },
}

impl<'a> Bare<'a> {
    pub(super) fn new(text: &'a str, known: &Vocabulary) -> Self {
        let mut bare = Self {
            text: Cow::Borrowed(text),
            origins: Vec::new(),
            coloured: Vec::new(),
            had_tags: false,
        };
        let starts = ['<', '>', '[', '&', '\\', '\x1B'];
        let has_mark = |&start: &char| {
            let mut places = text.match_indices(start);
            places.any(|(at, _)| start == '>' || mark(&text[at..], known).is_some())
        };
        if starts.iter().any(has_mark) {
            bare.text = bare.strip(text, known).into();
        }
        bare
    }

    fn strip(&mut self, mut rest: &str, known: &Vocabulary) -> String {
        let mut out = String::with_capacity(rest.len());
        let mut origin = 1;
        // Whether the line so far is blank, whether a tag began it, and whether it is a table's.
        let (mut blank, mut after_tag, mut in_table) = (true, false, false);
        let mut in_matrix = false;
        self.origins.push(origin);
        while let Some(first) = rest.chars().next() {
            let (mark, length) = mark(rest, known).unwrap_or((Mark::Character(first), 0));
            let taken;
            (taken, rest) = rest.split_at(length.max(first.len_utf8()));
            origin += taken.matches('\n').count();
            let is_tag = !matches!(mark, Mark::Character(_));
            self.had_tags |= is_tag;
            if matches!(mark, Mark::Colour | Mark::TableCell { styled: true })
                && !blank
                && !rest.starts_with('\n')
            {
                self.coloured.push(self.origins.len());
            }
            let (written, breaks) = match mark {
                Mark::Nothing | Mark::Colour => (None, 0),
                Mark::Character('\n' | '\t') if in_table => (Some(' '), 0),
                Mark::Character('\n') => (None, usize::from(!(blank && after_tag))),
                // Mail and Markdown quote a line so.
                Mark::Character('>') if blank && !known.word(">").is_written() => (None, 0),
                Mark::Character('&') if in_matrix => (Some('|'), 0),
                Mark::Character('\\') if in_matrix => (None, usize::from(!blank)),
                Mark::Character(character) => (Some(character), 0),
                Mark::Matrix { opens } => {
                    in_matrix = opens;
                    (None, usize::from(!blank) + 1)
                }
                Mark::TableCell { .. } => (Some('|'), 0),
                Mark::Break | Mark::Line | Mark::Paragraph if in_table => (Some(' '), 0),
                Mark::Break => (None, 1),
                Mark::Line => (None, usize::from(!blank)),
                Mark::Paragraph => (None, usize::from(!blank) + 1),
                Mark::TableRow { opens } => {
                    let closes = std::mem::replace(&mut in_table, opens) && !blank;
                    (closes.then_some('|'), usize::from(!blank))
                }
            };
            if let Some(character) = written {
                out.push(character);
                if blank && !character.is_whitespace() {
                    blank = false;
                    self.origins.pop();
                    self.origins.push(origin);
                }
            }
            for _ in 0..breaks {
                out.push('\n');
                self.origins.push(origin);
                blank = true;
            }
            after_tag = is_tag || after_tag && first != '\n';
        }
        out
    }

    /// Fails if the cells are all one symbol in several colours, which are lost with the markup.
    pub(super) fn check_colours(&self, grid: &Grid) -> Result<(), ReadError> {
        let rows = grid.line..grid.line + grid.rows();
        let changes = self.coloured.iter().filter(|line| rows.contains(line));
        // A row in one colour ends with one change, so more than that are between cells.
        let varied = self.coloured.windows(2).any(|pair| pair[0] == pair[1]);
        match changes.min() {
            Some(&line) if varied && grid.cells().all(|cell| cell == grid.state(0, 0)) => {
                Err(ReadError::OnlyColour { line })
            }
            _ => Ok(()),
        }
    }

    fn origin(&self, line: usize) -> usize {
        self.origins.get(line - 1).copied().unwrap_or(line)
    }

    pub(super) fn place_grid(&self, mut grid: Grid) -> Grid {
        grid.line = self.origin(grid.line);
        grid
    }

    pub(super) fn place_error(&self, error: ReadError) -> ReadError {
        match error.line() {
            Some(line) => error.on_line(self.origin(line)),
            None => error,
        }
    }

    pub(super) fn place_notes(&self, notes: Vec<ReadNote>) -> Vec<ReadNote> {
        let placed = notes.into_iter().map(|note| match note.line() {
            Some(line) => note.on_line(self.origin(line)),
            None => note,
        });
        (placed.chain(self.had_tags.then_some(ReadNote::Markup))).collect()
    }
}

/// The markup that `text` starts with, and its length.
fn mark(text: &str, known: &Vocabulary) -> Option<(Mark, usize)> {
    let until = |is_end: fn(u8) -> bool, from: usize, most: usize| {
        let length = text.bytes().skip(from).take(most).position(is_end)?;
        Some((text.get(1..from + length)?, from + length + 1))
    };
    match text.as_bytes() {
        [0x1B, b'[' | b'(', ..] => {
            let (_, length) = until(|byte| byte.is_ascii_alphabetic(), 2, 64)?;
            Some((Mark::Colour, length))
        }
        [b'\\', b'b' | b'e', ..] => {
            let (command, length) = until(|byte| byte == b'}', 1, 20)?;
            let opens = command.starts_with("begin{");
            let is_matrix = (opens || command.starts_with("end{")) && command.ends_with("matrix");
            is_matrix.then_some((Mark::Matrix { opens }, length))
        }
        [b'&', ..] => {
            let (name, length) = until(|byte| byte == b';', 1, 10)?;
            Some((Mark::Character(entity(name)?), length))
        }
        [b'<', b'/' | b'!' | b'A'..=b'Z' | b'a'..=b'z', ..] if !known.word("<").is_written() => {
            let (inside, length) = until(|byte| byte == b'>' || byte == b'<', 1, LONGEST_TAG)?;
            let is_tag = text[..length].ends_with('>') && !known.word(name(inside)).is_written();
            is_tag.then(|| (tag(inside), length))
        }
        [b'[', b'/' | b'A'..=b'Z' | b'a'..=b'z', ..] => {
            let (inside, length) = until(|byte| byte == b']' || byte == b'\n', 1, LONGEST_TAG)?;
            let is_tag = text[..length].ends_with(']')
                && FORUM_TAGS.contains(&&*name(inside).to_ascii_lowercase())
                && !known.word(name(inside)).is_written();
            is_tag.then(|| (tag(inside), length))
        }
        _ => None,
    }
}

fn entity(name: &str) -> Option<char> {
    match name.strip_prefix('#') {
        Some("160") => Some(' '),
        Some(number) => char::from_u32(match number.strip_prefix(['x', 'X']) {
            Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16).ok()?,
            None => number.parse().ok()?,
        })
        // `&#1;` is no character of a text.
        .filter(|character| !character.is_control()),
        None => Some(ENTITIES.iter().find(|entity| entity.0 == name)?.1),
    }
}

fn name(tag: &str) -> &str {
    let mut words = (tag.trim_start_matches('/')).split([' ', '\n', '\t', '=', '/']);
    words.next().unwrap_or_default()
}

fn tag(inside: &str) -> Mark {
    let opens = !inside.starts_with('/');
    match &*name(inside).to_ascii_lowercase() {
        "br" => Mark::Break,
        "div" | "li" | "caption" | "row" => Mark::Line,
        "p" | "h1" | "h2" | "h3" | "h4" | "hr" | "table" | "pre" | "quote" | "blockquote" => {
            Mark::Paragraph
        }
        "tr" => Mark::TableRow { opens },
        "td" | "th" if opens => Mark::TableCell {
            styled: inside.contains('='),
        },
        name if COLOURING_TAGS.contains(&name) => Mark::Colour,
        _ => Mark::Nothing,
    }
}
