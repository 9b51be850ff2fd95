//! Reading a huge board from plain text, without ever holding the text.

use std::{io::Read, ops::ControlFlow};

use crate::{Board, Error, Limit, Progress, Stage, progress::Meter};

const BUFFER_BYTES: u64 = 1 << 16;
const DIGITS: [Option<char>; 2] = [Some('0'), Some('1')];

impl Board {
    /// Reads a board from UTF-8 with a row on each line.
    ///
    /// The cells are `1` and `0`, or else one of `# * x X o O` for lit and one of `. - _ ~ ·` for
    /// dark. Blank lines, spaces, tabs, commas, semicolons, quotes and `[` are skipped, and `/` and
    /// `]` end a row too. Anything else is refused, never guessed at.
    ///
    /// When `length` gives the size in bytes, a text that is too long is refused unread.
    pub fn read_text(
        mut text: impl Read,
        length: Option<u64>,
        mut progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        read(&mut text, length, &mut Meter::new(&mut progress))
    }
}

fn read(text: &mut dyn Read, length: Option<u64>, meter: &mut Meter) -> Result<Board, Error> {
    let length = length.unwrap_or(Limit::FileBytes.value());
    Limit::FileBytes.check(length)?;
    meter.start(Stage::Reading, length)?;
    let mut bytes = Vec::new();
    let mut parser = Parser::default();
    let mut total = 0;
    while let fresh @ 1.. = text.take(BUFFER_BYTES).read_to_end(&mut bytes)? as u64 {
        total += fresh;
        Limit::FileBytes.check(total)?;
        let used = parser.feed(&bytes)?;
        bytes.drain(..used);
        meter.advance(fresh)?;
    }
    if !bytes.is_empty() {
        return Err(parser.unexpected(char::REPLACEMENT_CHARACTER));
    }
    parser.finish()
}

#[derive(Default)]
struct Parser {
    /// The finished rows, and the full words of the current one.
    words: Vec<u64>,
    /// The rest of the current row.
    word: u64,
    cells: usize,
    rows: usize,
    columns: usize,
    lines_ended: usize,
    previous: char,
    /// The characters for dark and for lit, once they are known.
    symbols: [Option<char>; 2],
}

impl Parser {
    /// Returns the number of bytes used, which leaves out a character that is cut short.
    fn feed(&mut self, bytes: &[u8]) -> Result<usize, Error> {
        let mut rest = bytes;
        while let Some(&byte) = rest.first() {
            if self.symbols == DIGITS
                && let Some((cells, count)) = rest.first_chunk().and_then(digits)
            {
                self.push(cells, count)?;
                self.previous = '0';
                rest = &rest[8..];
            } else if byte.is_ascii() {
                self.character(byte.into())?;
                rest = &rest[1..];
            } else if let Some(encoded) = rest.get(..byte.leading_ones() as usize) {
                let decoded = str::from_utf8(encoded)
                    .ok()
                    .and_then(|it| it.chars().next());
                self.character(decoded.unwrap_or(char::REPLACEMENT_CHARACTER))?;
                rest = &rest[encoded.len()..];
            } else {
                break;
            }
        }
        Ok(bytes.len() - rest.len())
    }

    fn character(&mut self, character: char) -> Result<(), Error> {
        match (std::mem::replace(&mut self.previous, character), character) {
            (_, '0' | '1') if self.symbols == [None; 2] => {
                self.symbols = DIGITS;
                self.cell(character, character == '1')
            }
            (_, '1' | '#' | '*' | 'x' | 'X' | 'o' | 'O') => self.cell(character, true),
            (_, '0' | '.' | '-' | '_' | '~' | '·') => self.cell(character, false),
            ('\r', '\n') => Ok(()),
            (_, '\r' | '\n') => {
                self.end_row()?;
                self.lines_ended += 1;
                Ok(())
            }
            (_, '/' | ']') => self.end_row(),
            (_, ',' | ';' | '[' | '"' | '\'' | '\u{feff}') => Ok(()),
            _ if character.is_whitespace() => Ok(()),
            _ => Err(self.unexpected(character)),
        }
    }

    fn cell(&mut self, symbol: char, lit: bool) -> Result<(), Error> {
        if *self.symbols[usize::from(lit)].get_or_insert(symbol) != symbol {
            return Err(self.unexpected(symbol));
        }
        self.push(lit.into(), 1)
    }

    /// Adds `count` cells, at most 8, from the low bits of `cells`.
    fn push(&mut self, cells: u64, count: usize) -> Result<(), Error> {
        let used = self.cells % 64;
        self.word |= cells << used;
        self.cells += count;
        if used + count >= 64 {
            Limit::GivenSide.check(self.cells as u64)?;
            self.words.push(self.word);
            self.word = cells >> (64 - used);
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Error> {
        let cells = std::mem::take(&mut self.cells);
        if cells == 0 {
            return Ok(());
        }
        if self.rows > 0 && cells != self.columns {
            return Err(Error::Ragged {
                line: self.lines_ended + 1,
                cells,
                expected: self.columns,
            });
        }
        if !cells.is_multiple_of(64) {
            self.words.push(std::mem::take(&mut self.word));
        }
        self.columns = cells;
        self.rows += 1;
        Limit::GivenSide.check_sides(self.rows, self.columns)
    }

    fn finish(mut self) -> Result<Board, Error> {
        self.end_row()?;
        if self.rows == 0 {
            return Err(Error::Empty);
        }
        Ok(Board::from_words(self.columns, self.words))
    }

    fn unexpected(&self, found: char) -> Error {
        Error::Character {
            line: self.lines_ended + 1,
            column: self.cells + 1,
            found,
        }
    }
}

/// The cells in eight bytes and their number, if the bytes are the usual stuff of huge files:
/// eight digits, or four that are each followed by a separator.
fn digits(bytes: &[u8; 8]) -> Option<(u64, usize)> {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    const EACH_PAIR: u64 = u64::MAX / 0xffff;
    let word = u64::from_le_bytes(*bytes);
    // Each product gathers the lowest bits of the digits at its top.
    if word & !EACH_BYTE == EACH_BYTE * u64::from(b'0') {
        return Some((
            (word & EACH_BYTE).wrapping_mul(0x0102_0408_1020_4080) >> 56,
            8,
        ));
    }
    let pair = u64::from_le_bytes([b'0', bytes[1], 0, 0, 0, 0, 0, 0]);
    let separated = matches!(bytes[1], b' ' | b',' | b'\t' | b';');
    (separated && word & !EACH_PAIR == EACH_PAIR * pair).then(|| {
        (
            (word & EACH_PAIR).wrapping_mul(0x1000_2000_4000_8000) >> 60,
            4,
        )
    })
}
