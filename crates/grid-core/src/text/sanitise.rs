//! The one sanitiser of users' text.

use std::ffi::OsStr;

/// Whether a character could steer a terminal, break or reorder a line, hide, or spoil XML.
fn is_unprintable(character: char) -> bool {
    let is_invisible = matches!(character, '\u{200b}'..='\u{200f}' | '\u{61c}' | '\u{feff}');
    let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
    character.is_control() || is_invisible || reorders || "\u{fffe}\u{ffff}".contains(character)
}

/// Somebody's text, with each unprintable character spelt out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match is_unprintable(character) {
            true => shown.extend(character.escape_default()),
            false => shown.push(character),
        }
    }
    shown
}

/// A file's name as text. Bytes that are not UTF-8 are spelt out, so that two names stay two.
pub fn file_name(name: impl AsRef<OsStr>) -> String {
    let chunks = name.as_ref().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// [`printable`] in one column, where a caret must stay in line.
pub(crate) fn stand_in(character: char) -> char {
    match character {
        '\t' => '→',
        _ if is_unprintable(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}
