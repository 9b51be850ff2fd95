//! Splits the text of one row into cells.

use super::symbols::{Symbol, Vocabulary};
use super::{MAX_SIDE, ReadError};

pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];
/// What splits cells, besides spaces and tabs.
pub(super) const MARKS: [char; 3] = [',', ';', '|'];

/// Whether `c` may stand between two cells.
pub(super) fn splits_cells(c: char) -> bool {
    c.is_whitespace() || MARKS.contains(&c)
}

fn has_marks(text: &str) -> bool {
    MARKS.iter().any(|&mark| text.contains(mark))
}

/// The words of a row. An empty field between separators is an empty word.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    // Beside another separator a tab is only padding.
    let separators = if has_marks(text) { MARKS } else { ['\t'; 3] };
    text.split(separators).flat_map(|field| {
        let field = field.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c));
        let words = field.split_whitespace().map(|w| w.trim_matches(QUOTES));
        field.is_empty().then_some("").into_iter().chain(words)
    })
}

/// The words of a row, without its empty fields.
pub(super) fn written_words(text: &str) -> impl Iterator<Item = &str> {
    words(text).filter(|word| !word.is_empty())
}

/// A stretch of text taken as a row, which it may turn out not to be.
#[derive(Clone)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<Symbol>,
    /// Whether the cells run together in one word.
    pub(super) joined: bool,
    /// Whether commas, semicolons or bars split the cells.
    pub(super) marked: bool,
    /// The text of the first cell that is not known.
    pub(super) unknown: Option<String>,
    /// The text beside the cells, which has been set aside.
    pub(super) remark: Option<String>,
}

impl Row {
    pub(super) fn new(line: usize, text: &str, known: &Vocabulary) -> Self {
        let mut written = written_words(text);
        if let (Some(word), None) = (written.next(), written.next()) {
            let is_cell = known.word(word) != Symbol::UNKNOWN;
            // Alone on a line, `1.0` is three cells; in a field of a table it is a number.
            let is_number = word.len() > 1 && word.as_bytes()[1] == b'.';
            if !is_cell || is_number && !text.contains([',', ';']) {
                return Self::collect(line, true, known.run(word));
            }
        }
        Self::split(line, text, known)
    }

    /// Takes every word as one cell.
    pub(super) fn split(line: usize, text: &str, known: &Vocabulary) -> Self {
        let cells = words(text).flat_map(|word| {
            let symbol = known.word(word);
            // Keyboards put spaces after some emoji and not after others.
            let is_run = symbol == Symbol::UNKNOWN && !word.chars().any(|c| c.is_ascii());
            let whole = (!is_run).then_some((symbol, word));
            whole
                .into_iter()
                .chain(known.run(&word[..usize::from(is_run) * word.len()]))
        });
        let mut row = Self::collect(line, false, cells);
        row.marked = has_marks(text);
        // In "0111 <- here" the fault is the note, not the run of cells before it.
        let is_stray = |word: &&str| {
            known.word(word) == Symbol::UNKNOWN
                && known.run(word).any(|(cell, _)| cell == Symbol::UNKNOWN)
        };
        if row.unknown.as_deref().is_some_and(|word| !is_stray(&word))
            && let Some(stray) = words(text).take(2 * MAX_SIDE).find(is_stray)
        {
            row.unknown = Some(stray.chars().take(24).collect());
        }
        row
    }

    fn collect<'a>(
        line: usize,
        joined: bool,
        cells: impl Iterator<Item = (Symbol, &'a str)>,
    ) -> Self {
        let mut unknown = None;
        // Whatever is cut off here is far past the limit, which is checked later.
        let cells = cells.take(2 * MAX_SIDE).map(|(symbol, text)| {
            if symbol == Symbol::UNKNOWN && unknown.is_none() {
                unknown = Some(text.chars().take(24).collect());
            }
            symbol
        });
        let mut cells: Vec<_> = cells.collect();
        cells.shrink_to_fit();
        Self {
            line,
            cells,
            joined,
            marked: false,
            unknown,
            remark: None,
        }
    }

    /// A row that is written like this one.
    pub(super) fn with_cells(&self, cells: Vec<Symbol>) -> Self {
        Self {
            cells,
            unknown: self.unknown.clone(),
            remark: self.remark.clone(),
            ..*self
        }
    }

    /// Whether it has a digit that is past the highest state.
    pub(super) fn is_too_high(&self, known: &Vocabulary) -> bool {
        (self.cells.iter()).any(|cell| cell.digit() >= Some(known.states))
    }

    /// How many cells are known and not empty.
    pub(super) fn written(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_written()).count()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Symbol::EMPTY)
    }

    /// Whether it has more known cells than unknown ones.
    pub(super) fn is_mostly_known(&self) -> bool {
        let unknown = self.cells.iter().filter(|&&cell| cell == Symbol::UNKNOWN);
        self.written() > unknown.count()
    }

    /// Fails if some cell is not known.
    pub(super) fn check(&self) -> Result<(), ReadError> {
        let line = self.line;
        match self.unknown.clone() {
            None => Ok(()),
            Some(symbol) if symbol == "..." => Err(ReadError::Abridged { line }),
            Some(symbol) => Err(ReadError::UnknownSymbol { line, symbol }),
        }
    }

    /// The dash, underscore or tilde that it is made of, if it is made of nothing else.
    pub(super) fn stroke(&self, known: &Vocabulary) -> Option<Symbol> {
        let [first, _, ..] = self.cells[..] else {
            return None;
        };
        let is_stroke = matches!(known.spelling(first), "-" | "_" | "~");
        (is_stroke && self.cells.iter().all(|&cell| cell == first)).then_some(first)
    }
}
