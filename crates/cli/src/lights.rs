//! The lights of a board, from text or a picture, before any rules are put to them.

use std::path::Path;

use lights_out_engine::Board;
use lights_out_engine::reader::{self, Grid, ReadNote, ReadOptions, Reading};
use lights_out_giant as giant;

use crate::failure::Failure;
use crate::progress::Bar;
use crate::size::Size;
use crate::source::Source;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
/// From this many bytes, a text of bare digits is packed as it is read, which is far quicker.
const LONG_TEXT: usize = 1 << 20;

pub(crate) enum Lights {
    /// A share code or a Flip game ID, which has rules of its own.
    Code(Board),
    Grid(Grid),
    /// A bit for each cell.
    Packed(giant::Board),
}

/// What a file holds.
pub(crate) struct Loaded {
    /// At least one, and more only where the size is known.
    pub(crate) boards: Vec<Lights>,
    pub(crate) notes: Vec<ReadNote>,
    pub(crate) is_picture: bool,
}

impl Loaded {
    pub(crate) fn read(path: &Path, options: &ReadOptions) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        Source::open(path)?.read_rest(&mut bytes)?;
        let is_picture = bytes.starts_with(PNG_SIGNATURE);
        let (boards, notes) = match packed(&bytes, options)? {
            Some(board) => (vec![Lights::Packed(board)], Vec::new()),
            None => {
                let found = reader::read_all(&reader::decode(&bytes)?, options)?;
                let boards = found.value.into_iter().map(Lights::from);
                (boards.collect(), found.notes)
            }
        };
        Ok(Self {
            boards,
            notes,
            is_picture,
        })
    }
}

/// The board of a picture, or of a long text that leaves the reader nothing to do.
fn packed(bytes: &[u8], options: &ReadOptions) -> Result<Option<giant::Board>, Failure> {
    let mut bar = Bar::new();
    if bytes.starts_with(PNG_SIGNATURE) {
        return Ok(Some(giant::Board::read_png(bytes, bar.watch())?));
    }
    if bytes.len() < LONG_TEXT || *options != ReadOptions::new(2) || !is_bare_digits(bytes) {
        return Ok(None);
    }
    match giant::Board::read_text(bytes, Some(bytes.len() as u64), bar.watch()) {
        // The short line may be a title, which the full reader knows.
        Err(giant::Error::Ragged { .. }) => Ok(None),
        board => Ok(Some(board?)),
    }
}

impl Lights {
    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Code(board) => Size::of(board.rules().setup()),
            Self::Grid(grid) => Size::new(grid.rows(), grid.columns()),
            Self::Packed(board) => Size::new(board.rows(), board.columns()),
        }
    }

    /// A string for each row, with a digit for each cell and `.` for a hole.
    pub(crate) fn rows(&self, states: u8) -> Vec<String> {
        let Size { rows, columns } = self.size();
        let write = |state: &dyn Fn(usize, usize) -> Option<u8>| {
            let digit = |state: Option<u8>| state.map_or('.', |state| char::from(b'0' + state));
            (0..rows)
                .map(|row| {
                    (0..columns)
                        .map(|column| digit(state(row, column)))
                        .collect()
                })
                .collect()
        };
        match self {
            Self::Code(board) => board.rows(),
            Self::Grid(grid) => write(&|row, column| grid.state(row, column)),
            Self::Packed(board) => {
                write(&|row, column| Some(u8::from(board.is_lit(row, column)) * (states - 1)))
            }
        }
    }
}

impl From<Reading> for Lights {
    fn from(reading: Reading) -> Self {
        match reading {
            Reading::Board(board) => Self::Code(board),
            Reading::Grid(grid) => Self::Grid(grid),
        }
    }
}

/// Whether a text is lines of 0 and 1 with no empty cell and no blank line: the one form that
/// leaves nothing to interpret.
fn is_bare_digits(text: &[u8]) -> bool {
    let ends = text.iter().rev().take_while(|byte| b"\r\n".contains(byte));
    let text = &text[..text.len() - ends.count()];
    let is_digit = |byte: u8| byte | 1 == b'1';
    // Without branches, so that it compiles to vector instructions.
    let may_follow = |(&before, &byte): (&u8, &u8)| {
        let is_gap = (byte == b' ') | (byte == b',') | (byte == b'\t') | (byte == b'\r');
        is_digit(byte)
            | is_digit(before) & (is_gap | (byte == b'\n'))
            | (before == b'\r') & (byte == b'\n')
    };
    let ([first, .., last], [_, rest @ ..]) = (text, text) else {
        return false;
    };
    let pairs = text.iter().zip(rest);
    is_digit(*first) && is_digit(*last) && pairs.fold(true, |all, pair| all & may_follow(pair))
}
