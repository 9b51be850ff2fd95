//! From the bytes of a file to its text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{MAX_BYTES, ReadError};
use crate::spelling::tidy;

/// Turns a saved file into text whose lines all end in `\n`.
///
/// It takes the encodings of [`transcode`] and Windows-1252, and refuses what is too long or is
/// not text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLong { limit: MAX_BYTES });
    }
    let (text, damaged) = match transcode(bytes) {
        (_, true) if !is_utf16(bytes) => {
            WINDOWS_1252.decode_without_bom_handling(&bytes[detect(bytes).1..])
        }
        unicode => unicode,
    };
    if damaged || text.bytes().any(|byte| matches!(byte, 0..=8 | 0x0E..=0x19)) {
        return Err(ReadError::NotText);
    }
    Ok(match text {
        Cow::Borrowed(text) => tidy(text),
        Cow::Owned(text) => tidy(&text).into_owned().into(),
    })
}

/// The text of a file of any length, as it was written but for its byte-order mark, and whether
/// the file is damaged.
///
/// It takes UTF-8 and UTF-16 in either byte order, each with or without a mark. What is damaged
/// becomes U+FFFD, and an odd last byte of UTF-16 is left out.
///
/// ```
/// use lights_out_engine::reader::transcode;
///
/// assert_eq!(transcode(b"\xEF\xBB\xBFcaf\xC3\xA9\r\n"), ("café\r\n".into(), false));
/// assert_eq!(transcode(b"\xFF\xFE1\x000"), ("1".into(), true));
/// ```
// Any decoder of `encoding_rs` brings the tables of all, which would add a sixth to the browser build.
pub fn transcode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (encoding, mark) = detect(bytes);
    let bytes = &bytes[mark..];
    if encoding == UTF_8 {
        let text = String::from_utf8_lossy(bytes);
        let damaged = matches!(text, Cow::Owned(_));
        return (text, damaged);
    }
    let unit = if encoding == UTF_16LE {
        u16::from_le_bytes
    } else {
        u16::from_be_bytes
    };
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    match String::from_utf16(&units) {
        Ok(text) => (text.into(), !odd.is_empty()),
        Err(_) => (String::from_utf16_lossy(&units).into(), true),
    }
}

/// Whether these bytes are read as UTF-16, which cannot be cut into lines before it is decoded.
pub fn is_utf16(bytes: &[u8]) -> bool {
    detect(bytes).0 != UTF_8
}

/// The encoding to try, and the length of its mark.
fn detect(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| {
        // A space, a digit or a line end has a zero high byte, which gives the order away. No
        // text has three zeros together, but the end of a file may after a crash.
        let zero = bytes.iter().position(|&byte| byte == 0);
        match zero.filter(|&at| !bytes[at..].starts_with(&[0; 3])) {
            Some(at) if at % 2 == 1 => (UTF_16LE, 0),
            Some(_) => (UTF_16BE, 0),
            None => (UTF_8, 0),
        }
    })
}
