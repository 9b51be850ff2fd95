//! Share codes: a board and its rules as a short text that survives being retyped.
//!
//! Codes must open for ever. `docs/solver.md` gives the format; a change to it needs a new version.

mod bits;
mod fields;
mod v1;
mod v2;

use serde::Serialize;

use crate::Board;

const PREFIX: &str = "LO";
/// Crockford's base 32, which leaves out the letters that pass for digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 4;
const CHECK_SYMBOLS: usize = 4;
/// A primitive polynomial of degree 20. As a CRC it notices any change within four neighbouring
/// symbols, and any swap of two that are fewer than 209,715 apart.
const POLYNOMIAL: u32 = 0x1B5AC1;

/// Why a share code does not open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum ShareCodeError {
    #[error("This is not a share code: those begin with LO1 or LO2.")]
    NotACode,
    #[error(
        "This share code begins with LO{version}, not LO1 or LO2. It is mistyped, or needs a newer Lights Out."
    )]
    UnknownVersion { version: u8 },
    #[error(
        "This share code has {found:?} in it, which no code does. Check it against the original."
    )]
    BadCharacter { found: char },
    #[error("This share code is mistyped or incomplete. Check it against the original.")]
    Mistyped,
}

impl Board {
    /// The board and its rules as a code, in groups of four letters and digits. It begins `LO1`
    /// wherever that version can hold the board, and else `LO2`.
    pub fn share_code(&self) -> String {
        let (version, mut symbols) = payload(self);
        symbols.extend(checksum(version, &symbols));
        let mut code = format!("{PREFIX}{version}");
        for group in symbols.chunks(GROUP) {
            code.push('-');
            code.extend(
                group
                    .iter()
                    .map(|&symbol| char::from(ALPHABET[usize::from(symbol)])),
            );
        }
        code
    }

    /// Opens a share code, whatever has happened to its letter case, spaces, dashes and line
    /// breaks. `O` may stand for `0`, and `I` or `L` for `1`.
    pub fn from_share_code(text: &str) -> Result<Self, ShareCodeError> {
        let mut characters = significant(text);
        let version = version(&mut characters).ok_or(ShareCodeError::NotACode)?;
        let read = match version {
            1 => v1::read,
            2 => v2::read,
            _ => return Err(ShareCodeError::UnknownVersion { version }),
        };
        let symbols =
            characters.map(|found| symbol(found).ok_or(ShareCodeError::BadCharacter { found }));
        let symbols = symbols.collect::<Result<Vec<u8>, _>>()?;
        let (body, _) = symbols
            .split_last_chunk()
            .filter(|&(body, check)| checksum(version, body) == *check)
            .ok_or(ShareCodeError::Mistyped)?;
        // A board has one code. This refuses symbols left over and padding that is not zero.
        read(body)
            .filter(|board| payload(board) == (version, body.to_vec()))
            .ok_or(ShareCodeError::Mistyped)
    }

    /// Whether a text begins as a share code does, be the rest right or wrong.
    pub fn looks_like_share_code(text: &str) -> bool {
        let mut characters = significant(text);
        // "Lol" and "loire" begin with the prefix too, once a letter may stand for the version.
        let has_digit = significant(text)
            .nth(PREFIX.len())
            .is_some_and(|c| c.is_ascii_digit());
        version(&mut characters).is_some() && (has_digit || Self::from_share_code(text).is_ok())
    }
}

/// The earliest version that can hold a board, and the board in that version.
fn payload(board: &Board) -> (u8, Vec<u8>) {
    if v1::can_hold(board.rules()) {
        (1, v1::write(board))
    } else {
        (2, v2::write(board))
    }
}

/// Leaves out what editors and mail programs put in: spaces, dashes and invisible marks.
fn significant(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| {
        !c.is_whitespace()
            && !matches!(
                c,
                '-' | '\u{ad}' | '\u{200b}'..='\u{2015}' | '\u{2060}' | '\u{2212}' | '\u{feff}'
            )
    })
}

fn version(characters: &mut impl Iterator<Item = char>) -> Option<u8> {
    let (first, second, version) = (characters.next()?, characters.next()?, characters.next()?);
    let has_prefix = first.eq_ignore_ascii_case(&'L') && symbol(second) == symbol('O');
    symbol(version).filter(|&version| has_prefix && version < 10)
}

fn symbol(character: char) -> Option<u8> {
    let character = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET
        .iter()
        .position(|&letter| char::from(letter) == character)
        .map(|symbol| symbol as u8)
}

/// Each version starts from another value, so that a mistyped version is noticed too.
fn checksum(version: u8, symbols: &[u8]) -> [u8; CHECK_SYMBOLS] {
    let mut remainder = 0x10_0000 - u32::from(version);
    for &symbol in symbols {
        remainder ^= u32::from(symbol) << 15;
        for _ in 0..5 {
            remainder = (remainder << 1) ^ ((remainder >> 19) * POLYNOMIAL);
        }
    }
    [15, 10, 5, 0].map(|shift| (remainder >> shift & 31) as u8)
}
