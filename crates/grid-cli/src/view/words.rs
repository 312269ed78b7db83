//! Numbers, places and names as a reader should see them.

use std::fmt::Display;

use grid_core::Pos;

/// "1 move" or "2 moves", for a noun whose plural adds an s.
pub fn count(number: impl Display, noun: &str) -> String {
    count_irregular(number, noun, &format!("{noun}s"))
}

/// "1 mouse" or "2 mice".
pub fn count_irregular(number: impl Display, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}

/// "(row, column)", counted from 1 as in an editor.
pub fn place(pos: Pos) -> String {
    format!("({}, {})", pos.row + 1, pos.column + 1)
}

/// Somebody's text, with whatever could steer a terminal, reorder a line or break XML spelled out.
pub(super) fn printable(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders || matches!(character, '\u{fffe}' | '\u{ffff}') {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// Text that stays text in HTML and XML.
pub(super) fn markup(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Lines of at most `width` characters. A word is broken only if it is longer than that, and a
/// place such as "(3, 4)" or a quoted pair such as "No way" counts as one word.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let width = width.max(1);
    let mut lines: Vec<String> = Vec::new();
    for word in unbreakable_words(text) {
        let letters: Vec<char> = word.chars().collect();
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + letters.len() <= width => {
                line.push(' ');
                line.push_str(&word);
            }
            _ => lines.extend(letters.chunks(width).map(String::from_iter)),
        }
    }
    lines
}

fn unbreakable_words(text: &str) -> Vec<String> {
    let opens_pair = |word: &str| match word.chars().next() {
        Some('(') => word.ends_with(',') && !word.contains([')', ' ']),
        Some('"') => !word[1..].contains(['"', ' ']),
        _ => false,
    };
    let mut words: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match words.last_mut() {
            Some(last) if opens_pair(last) => {
                last.push(' ');
                last.push_str(word);
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
}

/// Items shared out among lines of a given length, with `gap` between neighbours.
pub(super) fn flow<T>(
    items: impl IntoIterator<Item = T>,
    width: impl Fn(&T) -> usize,
    gap: usize,
    length: usize,
) -> Vec<Vec<T>> {
    let mut lines: Vec<Vec<T>> = Vec::new();
    let mut used = 0;
    for item in items {
        let width = width(&item);
        match lines.last_mut() {
            Some(line) if used + gap + width <= length => {
                line.push(item);
                used += gap + width;
            }
            _ => {
                lines.push(vec![item]);
                used = width;
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_places_whole_and_breaks_only_long_words() {
        assert_eq!(wrap("at the (3, 4) cell", 11), ["at the", "(3, 4) cell"]);
        assert_eq!(wrap("a abcdefg b", 3), ["a", "abc", "def", "g b"]);
    }

    #[test]
    fn names_cannot_steer_or_mark_up() {
        assert_eq!(printable("é\x1b[2J\n\u{202e}"), r"é\u{1b}[2J\n\u{202e}");
        assert_eq!(markup("a<b>&\"\0"), r"a&lt;b&gt;&amp;&quot;\u{0}");
    }
}
