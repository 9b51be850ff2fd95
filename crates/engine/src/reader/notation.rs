//! How one board writes its rows, and where a line of text has cells that are written so.

use std::ops::Range;

use super::MAX_SIDE;
use super::row::{MARKS, QUOTES, Row};
use super::symbols::{Symbol, Vocabulary};

/// Words beside which cells are not the board's, but a number or another pattern.
#[rustfmt::skip]
const OTHER_THINGS: [&str; 43] = [
    "after", "answer", "case", "chapter", "clicks", "cols", "columns", "date", "day", "days",
    "desired", "end", "expected", "finish", "goal", "hours", "id", "key", "legend", "level",
    "levels", "minutes", "moves", "no", "number", "output", "page", "par", "points", "presses",
    "problem", "result", "round", "score", "seconds", "seed", "solution", "stage", "steps",
    "target", "test", "times", "tries",
];

/// Words that a board's number may follow, though so may its cells.
const TITLES: [&str; 7] = [
    "challenge",
    "floor",
    "game",
    "out",
    "puzzle",
    "room",
    "world",
];

pub(super) fn names_a_board(word: &str) -> bool {
    TITLES.iter().any(|title| title.eq_ignore_ascii_case(word))
}

pub(super) fn names_another_thing(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    (OTHER_THINGS.iter()).any(|thing| thing.eq_ignore_ascii_case(word))
}

/// The symbols, width and spacing of a board's rows.
pub(super) struct Notation<'a> {
    pub(super) known: &'a Vocabulary,
    symbols: Vec<Symbol>,
    pub(super) width: usize,
    pub(super) joined: bool,
    pub(super) marked: bool,
}

/// Cells that follow each other in a line, and the text on either side.
pub(super) struct Stretch<'a> {
    pub(super) before: &'a str,
    pub(super) text: &'a str,
    pub(super) after: &'a str,
    pub(super) row: Row,
}

impl<'a> Notation<'a> {
    /// That of rows like `model`, which between them have the symbols `used`.
    pub(super) fn new(
        model: &Row,
        used: impl IntoIterator<Item = Symbol>,
        known: &'a Vocabulary,
    ) -> Self {
        let mut seen = [false; 256];
        let is_new = |cell: &Symbol| !std::mem::replace(&mut seen[cell.index()], true);
        let mut symbols: Vec<_> = used.into_iter().filter(is_new).collect();
        symbols.retain(|&cell| cell != Symbol::UNKNOWN);
        // A state that these rows happen to lack is still written somehow.
        let has_digit = symbols.iter().any(|cell| cell.digit().is_some());
        let has = |dark| symbols.iter().any(|cell| cell.looks_dark() == dark);
        let lacking = known.cells().filter(|cell| match cell.digit() {
            _ if known.is_named(*cell) => true,
            Some(_) if has_digit => true,
            _ => !has_digit && !has(cell.looks_dark()),
        });
        let lacking: Vec<_> = lacking.collect();
        symbols.extend(lacking);
        symbols.retain(|cell| cell.digit() < Some(known.states));
        Self {
            known,
            symbols,
            width: model.cells.len(),
            joined: model.joined,
            marked: model.marked,
        }
    }

    /// That of a board with these rows, unless they are all empty.
    pub(super) fn of(rows: &[&Row], known: &'a Vocabulary) -> Option<Self> {
        let model = rows.iter().find(|row| !row.is_empty())?;
        let used = rows
            .iter()
            .take(64)
            .flat_map(|row| row.cells.iter().copied());
        Some(Self::new(model, used, known))
    }

    /// One that has every symbol.
    pub(super) fn any(model: &Row, known: &'a Vocabulary) -> Self {
        Self::new(model, known.cells(), known)
    }

    pub(super) fn has(&self, cell: Symbol) -> bool {
        cell.is_written() && self.symbols.contains(&cell)
    }

    /// How many cells of `row` are written in these symbols.
    pub(super) fn count(&self, row: &Row) -> usize {
        row.cells.iter().filter(|&&cell| self.has(cell)).count()
    }

    /// The stretches of `text` that are as wide as a row.
    pub(super) fn rows_in<'t>(&self, line: usize, text: &'t str) -> Vec<Stretch<'t>> {
        let mut stretches = self.stretches(line, text);
        stretches.retain(|Stretch { row, .. }| {
            // Two cells prove little: "(1,1)" is a place, unless the rows have commas too.
            let is_alike = (row.joined, row.marked) == (self.joined, self.marked);
            let is_own = row
                .cells
                .iter()
                .all(|cell| self.symbols.contains(cell) || *cell == Symbol::EMPTY);
            row.cells.len() == self.width && is_own && (is_alike || self.width > 2)
        });
        stretches
    }

    /// Every stretch of `text` that cannot be made longer.
    pub(super) fn stretches<'t>(&self, line: usize, text: &'t str) -> Vec<Stretch<'t>> {
        let is_gap = |c: char| c.is_whitespace() || MARKS.contains(&c) || QUOTES.contains(&c);
        let mut spans: Vec<Range<usize>> = Vec::new();
        let mut after_cell = false;
        for span in self.words(text) {
            let word = &text[span.clone()];
            let is_cell = self.has(self.known.word(word))
                || !word.is_ascii() && self.known.run(word).all(|(cell, _)| self.has(cell));
            match spans.last_mut() {
                Some(last)
                    if is_cell && after_cell && text[last.end..span.start].chars().all(is_gap) =>
                {
                    last.end = span.end;
                }
                _ if is_cell => spans.push(span),
                _ => spans.extend(self.runs(word, span.start)),
            }
            after_cell = is_cell;
        }
        let stretch = |span: Range<usize>| Stretch {
            before: &text[..span.start],
            after: &text[span.end..],
            row: Row::new(line, &text[span.clone()], self.known),
            text: &text[span],
        };
        let with_empty_cells = |span: Range<usize>| {
            let is_edge = |c: char| c == ' ' || c == '\t' || MARKS.contains(&c);
            let start = text[..span.start].trim_end_matches(is_edge).len();
            let end = text.len() - text[span.end..].trim_start_matches(is_edge).len();
            let wider = stretch(start..end);
            let fits = self.symbols.contains(&Symbol::EMPTY) && wider.row.cells.len() == self.width;
            if fits { wider } else { stretch(span) }
        };
        spans.into_iter().map(with_empty_cells).collect()
    }

    /// The words of `text`, which end at any punctuation that is not a cell.
    fn words(&self, text: &str) -> Vec<Range<usize>> {
        let spellings = self.symbols.iter().map(|&cell| self.known.spelling(cell));
        let cells: String = spellings.collect();
        let is_picture = |c| matches!(c, '■'..='⯿' | '🀀'..);
        let mut words: Vec<Range<usize>> = Vec::new();
        for (at, c) in text.char_indices().take(16 * MAX_SIDE) {
            let open = words.last_mut().filter(|word| word.end == at);
            let is_point = c == '.'
                && (open.as_ref()).is_some_and(|word| {
                    word.len() == 1 && text.as_bytes()[at - 1].is_ascii_digit()
                });
            if c.is_alphanumeric() || cells.contains(c) || is_picture(c) || is_point {
                match open {
                    Some(word) => word.end += c.len_utf8(),
                    None => words.push(at..at + c.len_utf8()),
                }
            }
        }
        words
    }

    /// Where cells run together in `word`, which starts at `start`: all of it, or one end.
    fn runs(&self, word: &str, start: usize) -> Vec<Range<usize>> {
        let cells: Vec<_> = self.known.run(word).collect();
        let parts: Vec<_> = (cells.chunk_by(|a, b| self.has(a.0) == self.has(b.0))).collect();
        let is_lettering = |c: char| c.is_alphabetic() || "-_".contains(c);
        let length = |part: &[(Symbol, &str)]| part.iter().map(|cell| cell.1.len()).sum::<usize>();
        let (first, last) = (parts[0], parts[parts.len() - 1]);
        let ends = [
            (first, 0..length(first), length(first)..word.len()),
            (
                last,
                word.len() - length(last)..word.len(),
                0..word.len() - length(last),
            ),
        ];
        let runs = ends
            .into_iter()
            .take(parts.len())
            .filter(|(part, run, rest)| {
                // Against a word, "..." is only punctuation.
                let is_glued = part.len() > 2
                    && word[rest.clone()].chars().all(is_lettering)
                    && !is_punctuation(&word[run.clone()]);
                self.has(part[0].0) && (rest.is_empty() || is_glued)
            });
        (runs.map(|(_, run, _)| start + run.start..start + run.end)).collect()
    }
}

/// Whether `text` is one mark over and over, as in `###` and `- - -`.
pub(super) fn is_punctuation(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    (marks.next()).is_some_and(|first| first.is_ascii_punctuation() && marks.all(|c| c == first))
}

/// Whether `text` could be a number such as people write in a sentence.
pub(super) fn is_number(text: &str) -> bool {
    text.len() <= 4 && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl Stretch<'_> {
    /// Whether the word on either side says that these cells are something else.
    pub(super) fn is_another_thing(&self) -> bool {
        let is_word = |word: &&str| word.contains(char::is_alphanumeric);
        let before = self.before.split_whitespace().rfind(is_word);
        let after = self
            .after
            .strip_prefix(' ')
            .filter(|_| is_number(self.text));
        let after = after.and_then(|after| after.split(' ').next());
        before.into_iter().chain(after).any(names_another_thing)
    }

    /// Whether a word runs straight into the cells.
    pub(super) fn is_glued(&self) -> bool {
        self.before.ends_with(char::is_alphabetic) || self.after.starts_with(char::is_alphabetic)
    }

    /// The text that is not cells.
    pub(super) fn remark(&self) -> String {
        let sides = [self.before.trim(), self.after.trim()];
        let sides = sides.iter().filter(|side| !side.is_empty());
        sides.copied().collect::<Vec<_>>().join(" … ")
    }
}
