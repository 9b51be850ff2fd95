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
//! Every line is accounted for: it is a row, or it is shown not to be one, or the text is refused
//! with that line. [`read_one`] and [`read_all`] also say what was passed over.
//!
//! ```
//! use lights_out_engine::reader::{ReadOptions, read_all};
//!
//! let found = read_all("2\n10\n01\n11\n00", &ReadOptions::new(2).size(2, 2))?;
//! assert_eq!(found.value.len(), 2);
//! assert_eq!(found.notes[0].to_string(), "Passed over line 1: \"2\".");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/board-formats.md` lists the forms.

mod arrays;
mod asides;
mod blanks;
mod borders;
mod bullets;
mod codes;
mod counts;
mod encoding;
mod error;
mod find;
mod grid;
mod labels;
mod layout;
mod lines;
mod lit_cells;
mod markup;
mod meaning;
mod net;
mod notation;
mod notes;
mod one_line;
mod options;
mod remarks;
mod remedy;
mod ring;
mod row;
mod stack;
mod stagger;
mod symbols;
mod totals;

pub use encoding::{decode, is_utf16, transcode};
pub use error::ReadError;
pub use grid::Grid;
pub use notes::{Noted, ReadNote};
pub use options::ReadOptions;
pub use remedy::{Refusal, Remedy};

use crate::Board;
use markup::Bare;
use options::Key;
use symbols::Vocabulary;

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 256 << 20;
/// The most rows, and the most columns, of a [`Grid`].
const MAX_SIDE: usize = 40_000;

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
    Ok(only(readings(text, options)?)?.value)
}

/// As [`read`], but says what was passed over, or else which options may help.
pub fn read_one(text: &str, options: &ReadOptions) -> Result<Noted<Reading>, Refusal> {
    (readings(text, options).and_then(only)).map_err(|error| refusal(error, text, options))
}

/// As [`read_one`], but where the options give a [size](ReadOptions::size), takes any number of
/// boards.
pub fn read_all(text: &str, options: &ReadOptions) -> Result<Noted<Vec<Reading>>, Refusal> {
    readings(text, options).map_err(|error| refusal(error, text, options))
}

fn refusal(error: ReadError, text: &str, options: &ReadOptions) -> Refusal {
    let notes_under = |other: &_| Some(readings(text, other).ok()?.notes);
    Refusal::new(error, text, options, notes_under)
}

fn only(Noted { mut value, notes }: Noted<Vec<Reading>>) -> Result<Noted<Reading>, ReadError> {
    if let Some(Reading::Grid(second)) = value.get(1) {
        return Err(ReadError::SeveralBoards { line: second.line });
    }
    let value = value.pop().ok_or(ReadError::NoBoard)?;
    Ok(Noted { value, notes })
}

fn readings(text: &str, options: &ReadOptions) -> Result<Noted<Vec<Reading>>, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLong { limit: MAX_BYTES });
    }
    let mut text = crate::spelling::tidy(text);
    // A shell's `echo`, or a string as a program prints it, leaves the line ends spelled out.
    if !text.trim().contains('\n') && text.contains(r"\n") {
        text = text.replace(r"\r", "").replace(r"\n", "/").into();
    }
    let known = Vocabulary::new(options, None)?;
    let bare = Bare::new(&text, &known);
    let found = match codes::board(&bare.text) {
        Ok(Some(code)) => Ok(code.map(|board| vec![Reading::Board(board)])),
        Ok(None) => grids(&bare, options, &known).map(|grids| {
            grids.map(|grids| {
                let placed = grids.into_iter().map(|grid| bare.place_grid(grid));
                placed.map(Reading::Grid).collect()
            })
        }),
        Err(error) => Err(error),
    };
    let Noted { value, notes } = found.map_err(|error| bare.place_error(error))?;
    let notes = notes::shortened(bare.place_notes(notes));
    Ok(Noted { value, notes })
}

fn grids(
    bare: &Bare,
    options: &ReadOptions,
    known: &Vocabulary,
) -> Result<Noted<Vec<Grid>>, ReadError> {
    if let Key::LitCells { first } = options.key {
        return Ok(lit_cells::grid(&bare.text, first, options)?.map(|grid| vec![grid]));
    }
    let mut found = find::grids(&bare.text, options, known);
    // Once the lit symbol is named, the dark one may be anything.
    if let Err(ReadError::UnknownSymbol { symbol, .. }) = &found
        && known.lit.is_some()
    {
        let usual = find::partner_of_lit(&bare.text, known).filter(|it| it != symbol);
        let second_try = (usual.iter().chain([symbol]))
            .filter_map(|dark| Vocabulary::new(options, Some(dark)).ok())
            .map(|wider| find::grids(&bare.text, options, &wider))
            .find(|found| !matches!(found, Err(ReadError::UnknownSymbol { .. })));
        found = second_try.unwrap_or(found);
    }
    let found = found?;
    (found.value.iter()).try_for_each(|grid| bare.check_colours(grid))?;
    Ok(found)
}
