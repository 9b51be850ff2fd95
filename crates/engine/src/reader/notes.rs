//! What the reader passed over or took for granted, for the person to check.

use std::fmt;

use serde::Serialize;

/// The most notes that quote a line.
const MOST_QUOTES: usize = 10;
const QUOTED_CHARACTERS: usize = 60;

/// What was read, and what there is to say about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Noted<T> {
    /// What was read.
    pub value: T,
    /// Those about the whole text, then those about a line, from the top.
    pub notes: Vec<ReadNote>,
}

impl<T> Noted<T> {
    pub(super) fn map<U>(self, change: impl FnOnce(T) -> U) -> Noted<U> {
        Noted {
            value: change(self.value),
            notes: self.notes,
        }
    }
}

/// Something that the reader passed over or took for granted. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum ReadNote {
    /// A whole line is no part of the board. `text` is its start.
    PassedOver { line: usize, text: String },
    /// The cells of a line were read, but not this text beside them.
    Beside { line: usize, text: String },
    /// So many further notes on lines are left out.
    More { count: usize },
    /// The first thing on each row was taken for its label.
    RowLabels,
    /// Tags or colour codes were passed over.
    Markup,
    /// The cells were read as one row, but would also fill a square of this side.
    OneRow { side: usize },
    /// The cells were read round a ring, clockwise from the first one of the top line.
    Ring,
}

impl ReadNote {
    pub(super) fn passed_over(line: usize, text: &str) -> Self {
        let text = quote(text);
        Self::PassedOver { line, text }
    }

    pub(super) fn beside(line: usize, text: &str) -> Self {
        let text = quote(text);
        Self::Beside { line, text }
    }

    /// The line of the text that it is about, if it is about one.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::PassedOver { line, .. } | Self::Beside { line, .. } => Some(*line),
            _ => None,
        }
    }

    /// The same note, for a text that was this line of a longer one.
    #[must_use]
    pub fn on_line(mut self, number: usize) -> Self {
        if let Self::PassedOver { line, .. } | Self::Beside { line, .. } = &mut self {
            *line = number;
        }
        self
    }
}

impl fmt::Display for ReadNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PassedOver { line, text } => write!(f, "Passed over line {line}: {text:?}."),
            Self::Beside { line, text } => {
                write!(f, "Passed over {text:?} beside the cells on line {line}.")
            }
            Self::More { count } => write!(f, "Passed over text in {count} more places."),
            Self::RowLabels => f.write_str("Passed over a label at the start of each row."),
            Self::Markup => f.write_str("Passed over tags or colour codes."),
            Self::OneRow { side } => {
                let cells = side * side;
                write!(
                    f,
                    "Read {cells} cells as one row, though they would also fill {side}x{side}."
                )
            }
            Self::Ring => f.write_str("Read a ring, clockwise from the top line's first cell."),
        }
    }
}

fn quote(text: &str) -> String {
    let mut characters = text.trim().chars();
    let mut start: String = characters.by_ref().take(QUOTED_CHARACTERS).collect();
    start.extend(characters.next().map(|_| '…'));
    start
}

/// The notes in order, and few enough to read.
pub(super) fn shortened(mut notes: Vec<ReadNote>) -> Vec<ReadNote> {
    notes.sort_by_key(ReadNote::line);
    let kept = notes.partition_point(|note| note.line().is_none()) + MOST_QUOTES;
    if let count @ 2.. = notes.len().saturating_sub(kept) {
        notes.truncate(kept);
        notes.push(ReadNote::More { count });
    }
    notes
}
