//! Reads a board from whatever people paste or save: drawn grids, tables, arrays and codes.
//!
//! ```
//! use lights_out_engine::Setup;
//! use lights_out_engine::reader::{ReadOptions, Reading, read};
//!
//! let Reading::Grid(grid) = read("Level 3\nX . X\n. X .", &ReadOptions::new(2))? else {
//!     unreachable!("only a code brings its own rules");
//! };
//! assert_eq!(grid.board(Setup::classic(2, 3))?.rows(), ["101", "010"]);
//!
//! // It does not guess.
//! assert!(read("O X\nX O", &ReadOptions::new(2)).is_err());
//! assert!(read("O X\nX O", &ReadOptions::new(2).lit("O")).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/board-formats.md` lists the forms.

mod arrays;
mod blanks;
mod borders;
mod bullets;
mod codes;
mod encoding;
mod error;
mod grid;
mod labels;
mod layout;
mod lines;
mod meaning;
mod one_line;
mod row;
mod spelling;
mod symbols;

pub use encoding::{decode, is_utf16, transcode};
pub use error::ReadError;
pub use grid::Grid;

use crate::Board;
use symbols::Vocabulary;

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 256 << 20;
/// The most rows, and the most columns, of a [`Grid`].
const MAX_SIDE: usize = 40_000;

/// What the reader cannot learn from the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadOptions {
    states: u8,
    lit: Option<String>,
    hole: Option<String>,
}

impl ReadOptions {
    /// For cells with this many states, which is brought within 2 to 6. Digits are states, and
    /// any other lit symbol is the highest.
    pub fn new(states: u8) -> Self {
        Self {
            states: states.clamp(2, 6),
            lit: None,
            hole: None,
        }
    }

    /// Names the lit symbol. If the board has just one other, that is dark.
    #[must_use]
    pub fn lit(self, symbol: &str) -> Self {
        let lit = Some(symbol.to_owned());
        Self { lit, ..self }
    }

    /// Names the symbol for a place that has no cell.
    #[must_use]
    pub fn hole(self, symbol: &str) -> Self {
        let hole = Some(symbol.to_owned());
        Self { hole, ..self }
    }
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// A share code or a Flip game ID, which has its own rules.
    Board(Board),
    /// Lights alone, for rules that the caller chooses.
    Grid(Grid),
}

/// Reads the one board in `text`. For the bytes of a file, [`decode`] them first.
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLong { limit: MAX_BYTES });
    }
    let mut text = spelling::tidy(text);
    // A shell's `echo`, or a string as a program prints it, leaves the line ends spelled out.
    if !text.trim().contains('\n') && text.contains(r"\n") {
        text = text.replace(r"\r", "").replace(r"\n", "/").into();
    }
    let known = Vocabulary::new(options, None)?;
    if let Some(board) = codes::board(&text)? {
        return Ok(Reading::Board(board));
    }
    let first_try = grid(&text, &known);
    // Once the lit symbol is named, the dark one may be anything.
    if let Err(ReadError::UnknownSymbol { symbol, .. }) = &first_try
        && known.lit.is_some()
        && let Ok(wider) = Vocabulary::new(options, Some(symbol))
    {
        match grid(&text, &wider) {
            Err(ReadError::UnknownSymbol { .. }) => {}
            second_try => return second_try.map(Reading::Grid),
        }
    }
    first_try.map(Reading::Grid)
}

fn grid(text: &str, known: &Vocabulary) -> Result<Grid, ReadError> {
    if let Some(rows) = arrays::rows(text, known)? {
        return Grid::new(rows, known);
    }
    let lines = lines::lines(text, known)?;
    let rows = match one_line::rows(&lines, known)? {
        Some(rows) => rows,
        None => layout::rows(lines, known)?,
    };
    Grid::new(rows, known)
}
