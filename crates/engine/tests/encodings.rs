//! From the bytes of a file to its text.

use lights_out_engine::reader::{MAX_BYTES, ReadError, decode, is_utf16, transcode};

fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|order| text.encode_utf16().flat_map(order).collect())
}

#[test]
fn windows_1252_has_its_own_punctuation() {
    let file = b"\x93Caf\xE9\x94 \x91\x80\x92\x85\r\n\x95 \x96 \x97\xA0\xB7";
    assert!(transcode(file).1, "it is not Unicode");
    assert_eq!(decode(file).unwrap(), "\"Café\" \"€\"...\n• - - ·");
}

#[test]
fn a_utf8_mark_may_stand_before_windows_1252() {
    assert_eq!(decode(b"\xEF\xBB\xBF# \xB7").unwrap(), "# ·");
}

#[test]
fn utf16_needs_no_mark_and_may_begin_with_any_symbol() {
    for text in ["10\n01", "■□\n□■", "💡 ⚫", "\u{FFFD}\n10"] {
        for file in [utf16(text), utf16(&format!("\u{FEFF}{text}"))].concat() {
            assert!(is_utf16(&file));
            assert_eq!(decode(&file).unwrap(), text);
        }
        assert!(!is_utf16(text.as_bytes()));
    }
}

#[test]
fn damaged_utf16_is_no_board_but_keeps_what_is_whole() {
    for file in utf16("10💡") {
        for (length, text) in [(5, "10"), (6, "10\u{FFFD}")] {
            assert_eq!(transcode(&file[..length]), (text.into(), true));
            assert_eq!(decode(&file[..length]), Err(ReadError::NotText));
        }
    }
}

#[test]
fn a_run_of_zeros_is_not_utf16() {
    let file = "{}\0\0\0\0";
    assert_eq!(transcode(file.as_bytes()), (file.into(), false));
    assert_eq!(decode(file.as_bytes()), Err(ReadError::NotText));
}

#[test]
fn only_a_board_is_limited_in_length() {
    let file = vec![b'1'; MAX_BYTES + 1];
    assert_eq!(transcode(&file).0.len(), file.len());
    assert_eq!(decode(&file), Err(ReadError::TooLong { limit: MAX_BYTES }));
}
