//! From the bytes of a file to its text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::spelling::tidy;
use super::{MAX_BYTES, ReadError};

/// Turns a saved file into text whose lines all end in `\n`.
///
/// It takes the encodings of [`transcode`], and refuses what is too long or is not text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLong { limit: MAX_BYTES });
    }
    let (text, damaged) = transcode(bytes);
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
/// It takes UTF-8, UTF-16 in either byte order, each with or without a mark, and Windows-1252.
/// Only UTF-16 can be damaged: half a surrogate pair becomes U+FFFD, and an odd last byte is left
/// out.
///
/// ```
/// use lights_out_engine::reader::transcode;
///
/// assert_eq!(transcode(b"caf\xE9\r\n"), ("café\r\n".into(), false));
/// assert_eq!(transcode(b"\xFF\xFE1\x000"), ("1".into(), true));
/// ```
pub fn transcode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (encoding, mark) = detect(bytes);
    let bytes = &bytes[mark..];
    if encoding == UTF_8 {
        return match UTF_8.decode_without_bom_handling_and_without_replacement(bytes) {
            Some(text) => (text, false),
            None => WINDOWS_1252.decode_without_bom_handling(bytes),
        };
    }
    let (units, odd) = bytes.split_at(bytes.len() / 2 * 2);
    let (text, damaged) = encoding.decode_without_bom_handling(units);
    (text, damaged || !odd.is_empty())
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
