//! From bytes to text in one spelling: encodings, line ends and look-alike characters.

use std::borrow::Cow;

use super::{MAX_BYTES, ReadError};

/// Turns a saved file into text whose lines all end in `\n`.
///
/// It takes UTF-8, UTF-16 in either byte order, each with or without a byte-order mark, and the
/// Western single-byte encoding that Excel saves in.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLong { limit: MAX_BYTES });
    }
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => match bytes.iter().position(|&byte| byte == 0) {
            // A space, a digit or a line end has a zero high byte, which gives the order away.
            Some(at) if at % 2 == 1 => utf16(bytes, u16::from_le_bytes),
            Some(_) => utf16(bytes, u16::from_be_bytes),
            None => Some(utf8_or_western(bytes)),
        },
    };
    let is_binary = |byte| matches!(byte, 0..=8 | 0x0E..=0x19);
    let text = text
        .filter(|text| !text.bytes().any(is_binary))
        .ok_or(ReadError::NotText)?;
    Ok(match text {
        Cow::Borrowed(text) => tidy(text),
        Cow::Owned(text) => tidy(&text).into_owned().into(),
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'static, str>> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    text.ok().map(Cow::Owned)
}

fn utf8_or_western(bytes: &[u8]) -> Cow<'_, str> {
    // Windows-1252 differs from Latin-1 in these characters, among those that a board may hold.
    let western = |&byte: &u8| match byte {
        0x85 => '…',
        0x91..=0x94 => '"',
        0x95 => '•',
        0x96 | 0x97 => '-',
        _ => char::from(byte),
    };
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => bytes.iter().map(western).collect(),
    }
}

/// Drops invisible characters, and undoes what editors and keyboards substitute for plain ones.
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
    let has = |control: &u8| text.as_bytes().contains(control);
    if text.is_ascii() && !b"\r\x0B\x0C\x1A".iter().any(has) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' => {
                // Converting line ends twice leaves CR CR LF.
                let mut ahead = chars.clone();
                if ahead.next() == Some('\r') && ahead.next() == Some('\n') {
                    chars.next();
                }
                chars.next_if_eq(&'\n');
                plain.push('\n');
            }
            '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // The old end-of-file mark, zero-width marks, the keycap, variation selectors, the BOM.
            '\x1A' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => {}
            '\u{2060}'..='\u{2069}' | '\u{20E3}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => {}
            '│' | '┃' | '║' | '¦' => plain.push('|'),
            '‐'..='―' | '−' => plain.push('-'),
            '‘' | '’' | '“' | '”' => plain.push('"'),
            '⋅' | '∙' | '・' => plain.push('·'),
            '…' => plain.push_str("..."),
            '、' => plain.push(','),
            '！'..='～' => plain.extend(char::from_u32(u32::from(c) - 0xFEE0)),
            _ if c.is_whitespace() && !c.is_ascii() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    Cow::Owned(plain)
}
