//! Tells a row that a typo, an editor or a spreadsheet has spoilt from a title, which is skipped.

use super::alphabet::{Glyph, Glyphs};

/// Whether a line with foreign characters could be a row.
pub(super) fn resembles_row(text: &str, glyphs: &Glyphs<'_>) -> bool {
    // Letters such as M and E say nothing: titles are full of them.
    let is_scenery = |character: char| match glyphs.of(character) {
        Glyph::Cells(symbol, _) => {
            !symbol.is_ascii_alphanumeric() || symbol == glyphs.alphabet.wall()
        }
        _ => false,
    };
    let text = text.trim_matches(|character| glyphs.is_blank(character));
    let scenery = text.chars().filter(|&character| is_scenery(character)).count();
    let foreign = text.chars().filter(|&it| glyphs.of(it) == Glyph::Foreign).count();
    let is_row = |part: &str| {
        part.chars().filter(|&it| is_scenery(it)).nth(1).is_some()
            && glyphs.first_foreign(part).is_none()
    };
    // Code or a label has come to stand before it.
    let holds_row = text.split(['"', '\'', '`']).skip(1).any(is_row)
        || (text.rsplit([' ', ':']).next().is_some_and(is_row) && !text.starts_with(is_scenery));
    // Editors turn hyphens into dashes, rules and bullets, and a wrong code page turns those into anything.
    let may_be_hyphens = glyphs.alphabet.exact('-').is_some() && text.contains(|it| it != '=');
    let framed = text.starts_with(is_scenery) && text.ends_with(is_scenery);
    let one_word = !text.contains(|character| glyphs.is_blank(character));
    scenery > foreign
        || (scenery == 1 && foreign == 1)
        || (one_word && (scenery == foreign || framed))
        || holds_row
        || (!has_words(text, glyphs) && (scenery > 0 || may_be_hyphens))
        || has_formula_error(text)
}

/// Whether a line has something to read, besides a piece of HTML such as `&mdash;` or `<hr>`.
pub(super) fn has_words(text: &str, glyphs: &Glyphs<'_>) -> bool {
    let is_word = |letters: &str| {
        letters.chars().nth(2).is_some() && letters.chars().min() != letters.chars().max()
    };
    let is_markup = text.starts_with(['&', '<']) && !text.contains(' ');
    let is_plain = |it: char| it.is_ascii_alphanumeric() && glyphs.of(it) == Glyph::Foreign;
    !is_markup
        && (text.contains(is_plain) || text.split(|it: char| !it.is_alphabetic()).any(is_word))
}

/// Whether a spreadsheet took some of a line for a formula, and left its complaint in any language:
/// `#NAME?`, `#ССЫЛКА!`, `#N/A` or `Err:510`.
pub(super) fn has_formula_error(text: &str) -> bool {
    let is_error = ["Err", "Ошибка"].iter().any(|it| text.starts_with(it));
    let text = &if is_error { text.replace(' ', "") } else { text.to_owned() };
    let is_in_word = |it: char| it.is_alphanumeric() || "#?!¿¡/:".contains(it);
    text.split(|it| !is_in_word(it)).any(|word| {
        let is_code = word.split_once(":5").is_some_and(|(name, rest)| {
            name.ends_with(char::is_alphabetic) && rest.len() == 2 && rest.parse::<u8>().is_ok()
        });
        // One Latin letter is no word, though one Chinese character is.
        let letters: String = word.matches(char::is_alphabetic).collect();
        let is_exclaimed = word.ends_with(['?', '!']) && letters.len() > 1;
        let is_capitals = word.chars().filter(|it| it.is_uppercase()).count() >= 2
            && !word.contains(char::is_lowercase)
            && (word.contains('/') || word == text.trim_end_matches([' ', '?', '!', ',', ';']));
        is_code || (word.starts_with('#') && (is_exclaimed || is_capitals))
    })
}
