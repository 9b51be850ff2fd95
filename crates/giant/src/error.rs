//! What can go wrong, and the limits on what is attempted.

use std::io;

/// Why a board was not read, solved or drawn. Lines and columns count from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A size of zero, or a text without cells.
    #[error("The board has no cells. It needs at least one row and one column.")]
    Empty,
    /// A limit was passed. For input that is still being read, `asked` is how far it had got.
    #[error("{}", limit.refusal(*asked))]
    TooLarge { limit: Limit, asked: u64 },
    /// A picture was asked for with no pixels to a cell.
    #[error("The scale must be at least 1.")]
    ZeroScale,
    /// A text holds something that is neither a cell nor a separator.
    #[error(
        "Line {line} has {found:?} where cell {column} should be. \
         Write 1 for a lit cell and 0 for a dark one."
    )]
    Character {
        line: usize,
        column: usize,
        found: char,
    },
    /// The rows of a text differ in length.
    #[error("Line {line} has {cells} cells, but the rows above have {expected}.")]
    Ragged {
        line: usize,
        cells: usize,
        expected: usize,
    },
    /// The input is not a whole, valid PNG.
    #[error("The picture cannot be read as a PNG: {0}")]
    Png(String),
    /// The caller's reader, writer or callback failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The progress callback asked to stop.
    #[error("The work was cancelled.")]
    Cancelled,
}

/// A bound on the work that is attempted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// Rows or columns of an all-on board, or of a size whose nullity is wanted.
    Side,
    /// Rows or columns of a board given cell by cell.
    GivenSide,
    /// Bytes of a text or PNG.
    FileBytes,
    /// Width or height of a picture, in pixels.
    PictureSide,
    /// Nullity for an exact search.
    ExactNullity,
    /// Classes of cells in an exact search. Cells that every quiet pattern treats alike are one.
    ExactClasses,
    /// Frames of a movie.
    MovieFrames,
}

impl Limit {
    /// The largest value allowed.
    pub const fn value(self) -> u64 {
        match self {
            Self::Side => 1_000_000,
            Self::GivenSide => 40_000,
            Self::FileBytes => 256 << 20,
            Self::PictureSide => 100_000,
            Self::ExactNullity => 42,
            Self::ExactClasses => 4_000_000,
            Self::MovieFrames => 1_000,
        }
    }

    pub(crate) fn check(self, asked: u64) -> Result<(), Error> {
        if asked > self.value() {
            return Err(Error::TooLarge { limit: self, asked });
        }
        Ok(())
    }

    pub(crate) fn check_sides(self, rows: usize, columns: usize) -> Result<(), Error> {
        if rows == 0 || columns == 0 {
            return Err(Error::Empty);
        }
        self.check(rows.max(columns) as u64)
    }

    fn refusal(self, asked: u64) -> String {
        let (asked, most) = (with_commas(asked), with_commas(self.value()));
        match self {
            Self::Side => format!("A side of {asked} is past the limit of {most} cells a side."),
            Self::GivenSide => {
                format!("The board is past the limit of {most} cells a side for a given board.")
            }
            Self::FileBytes => format!("The file is past the limit of {} MiB.", self.value() >> 20),
            Self::PictureSide => {
                format!("A picture of {asked} pixels a side is past the limit of {most}.")
            }
            Self::ExactNullity => {
                format!("The nullity is {asked}, past the limit of {most} for an exact search.")
            }
            Self::ExactClasses => format!(
                "The quiet patterns sort the cells into more than {most} classes, \
                 the limit for an exact search."
            ),
            Self::MovieFrames => format!("A movie of {asked} frames is past the limit of {most}."),
        }
    }
}

fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
