//! Text in one spelling, whatever its line ends and look-alike characters.

use std::borrow::Cow;

/// Drops invisible characters, and undoes what editors and keyboards substitute for plain ones.
pub(crate) fn tidy(text: &str) -> Cow<'_, str> {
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
            '\x1A' | '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => {}
            '\u{2060}'..='\u{2069}' | '\u{20E3}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => {}
            '│' | '┃' | '║' | '¦' => plain.push('|'),
            '‐'..='―' | '−' => plain.push('-'),
            '‘' | '’' | '“' | '”' => plain.push('"'),
            '⋅' | '∙' | '・' => plain.push('·'),
            '…' => plain.push_str("..."),
            '、' | '،' => plain.push(','),
            '؛' => plain.push(';'),
            // The Arabic and the Persian digits each begin at a multiple of 16.
            '٠'..='٩' | '۰'..='۹' => plain.extend(char::from_digit(u32::from(c) % 16, 10)),
            '！'..='～' => plain.extend(char::from_u32(u32::from(c) - 0xFEE0)),
            _ if c.is_whitespace() && !c.is_ascii() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    Cow::Owned(plain)
}
