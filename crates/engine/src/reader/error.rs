//! Why a text could not be read as a board.

use serde::Serialize;

use crate::ShareCodeError;

/// Why a text could not be read as a board.
///
/// Lines, rows and columns count from 1. A line is a line of the text; a row is a row of the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum ReadError {
    #[error("There is no board here. Write one row a line, with 1 for lit and 0 for dark.")]
    NoBoard,

    #[error("This is not text. Save the board as plain text or CSV.")]
    NotText,

    #[error("The text is longer than the limit of {} MiB.", limit >> 20)]
    TooLong { limit: usize },

    #[error("The board has more than {limit} rows or columns, which is the limit.")]
    TooLarge { limit: usize },

    #[error(
        "Row {row} (line {line}) has {cells} {}, but the board has {expected} in a row.",
        if *cells == 1 { "cell" } else { "cells" }
    )]
    UnevenRow {
        line: usize,
        row: usize,
        cells: usize,
        expected: usize,
    },

    #[error(
        "Line {line} has {symbol:?}, which is not a known cell. \
         Correct it, or name the symbol for a lit cell or a hole."
    )]
    UnknownSymbol { line: usize, symbol: String },

    #[error(
        "Either {first:?} or {second:?} (line {line}) could be the lit symbol. Say which one is."
    )]
    AmbiguousLit {
        line: usize,
        first: String,
        second: String,
    },

    #[error(
        "Row {row}, column {column} (line {line}) is a {state}, but with {states} states a cell \
         is at most {}. Correct it, or change the number of states.",
        states - 1
    )]
    StateTooHigh {
        line: usize,
        row: usize,
        column: usize,
        state: u8,
        states: u8,
    },

    #[error(
        "Line {line} could be a border or a row of dark cells. \
         Remove it, or write its cells as 0."
    )]
    BorderOrRow { line: usize },

    #[error(
        "The empty cells at the edge of the board (line {line}) could be dark cells or a margin. \
         Remove them, or write dark cells as 0."
    )]
    MarginOrCells { line: usize },

    #[error(
        "Line {line} is blank, but could be a row of dark cells. \
         Remove it, or write dark cells as 0."
    )]
    BlankOrRow { line: usize },

    #[error("A second board starts on line {line}. Give one board at a time.")]
    SeveralBoards { line: usize },

    #[error(
        "Line {line} could be a row with words beside it, or no part of the board. \
         Leave only its cells, or remove it."
    )]
    RowOrText { line: usize },

    #[error("Line {line} names a total, which is no part of a board. Remove that row or column.")]
    Totals { line: usize },

    #[error("Line {line} may count several boards. Give their size, or remove that line.")]
    CountOfBoards { line: usize },

    #[error("Line {line} gives the number of boards as {count}, but there are {boards}.")]
    WrongCount {
        line: usize,
        count: usize,
        boards: usize,
    },

    #[error("The board is {rows}x{columns}, but should be {}x{}.", expected.0, expected.1)]
    WrongSize {
        rows: usize,
        columns: usize,
        expected: (usize, usize),
    },

    #[error("The board that starts on line {line} has only {rows} of its {expected} rows.")]
    ShortBoard {
        line: usize,
        rows: usize,
        expected: usize,
    },

    #[error(
        "Line {line} does not fit a cube's net. Write the top; then the left, front, right and \
         back side by side; then the bottom. The top and bottom touch the front."
    )]
    NotANet { line: usize },

    #[error(
        "Line {line} is indented, but of hexagons only rows 2, 4 and so on lie to the right. \
         Indent those, or none. If yours lie to the left, write every row backwards."
    )]
    WrongStagger { line: usize },

    #[error("A list of lit cells does not show the size of the board. Give the size too.")]
    NoSize,

    #[error("Line {line} has {found:?}, which is not a cell's number from {first} to {last}.")]
    NotACell {
        line: usize,
        found: String,
        first: usize,
        last: usize,
    },

    #[error("Line {line} lists cell {cell} a second time. List each lit cell once.")]
    RepeatedCell { line: usize, cell: usize },

    #[error("Name 2 to 6 symbols, one for each state, not {count}.")]
    SymbolCount { count: usize },

    #[error(
        "The cells on line {line} differ only in colour or style, which is not read. \
         Write lit cells as 1 and dark ones as 0."
    )]
    OnlyColour { line: usize },

    #[error("A bracket on line {line} has no partner. Part of the board may be missing.")]
    UnmatchedBracket { line: usize },

    #[error("Line {line} has \"...\" in place of some cells. Print the whole array.")]
    Abridged { line: usize },

    #[error(
        "{symbol:?} cannot stand for a cell. Use a symbol that means nothing else, \
         with no space, bracket, quote or separator in it."
    )]
    UnusableSymbol { symbol: String },

    #[error("Line {line}: {cause}")]
    BadShareCode { line: usize, cause: ShareCodeError },

    #[error("The Flip game ID on line {line} is mistyped or cut short. Copy it again.")]
    BadFlipId { line: usize },

    #[error("The Flip game on line {line} has more than {limit} cells, which is the limit.")]
    FlipTooLarge { line: usize, limit: usize },

    #[error(
        "Line {line} is a Flip random seed, which does not hold the board. \
         Copy the game ID (Game, Specific) instead."
    )]
    FlipSeed { line: usize },
}

impl ReadError {
    /// The line of the text that is at fault, if one is.
    pub fn line(&self) -> Option<usize> {
        self.clone().line_mut().copied()
    }

    /// The same fault, for a text that was this line of a longer one.
    #[must_use]
    pub fn on_line(mut self, number: usize) -> Self {
        if let Some(line) = self.line_mut() {
            *line = number;
        }
        self
    }

    fn line_mut(&mut self) -> Option<&mut usize> {
        match self {
            Self::UnevenRow { line, .. }
            | Self::UnknownSymbol { line, .. }
            | Self::AmbiguousLit { line, .. }
            | Self::StateTooHigh { line, .. }
            | Self::BorderOrRow { line }
            | Self::MarginOrCells { line }
            | Self::BlankOrRow { line }
            | Self::SeveralBoards { line }
            | Self::RowOrText { line }
            | Self::Totals { line }
            | Self::CountOfBoards { line }
            | Self::WrongCount { line, .. }
            | Self::ShortBoard { line, .. }
            | Self::NotANet { line }
            | Self::WrongStagger { line }
            | Self::NotACell { line, .. }
            | Self::RepeatedCell { line, .. }
            | Self::OnlyColour { line }
            | Self::UnmatchedBracket { line }
            | Self::Abridged { line }
            | Self::BadShareCode { line, .. }
            | Self::BadFlipId { line }
            | Self::FlipTooLarge { line, .. }
            | Self::FlipSeed { line } => Some(line),
            Self::NoBoard
            | Self::NotText
            | Self::TooLong { .. }
            | Self::TooLarge { .. }
            | Self::WrongSize { .. }
            | Self::NoSize
            | Self::SymbolCount { .. }
            | Self::UnusableSymbol { .. } => None,
        }
    }
}
