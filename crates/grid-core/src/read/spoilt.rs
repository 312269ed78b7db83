//! Tells a row that a typo, an editor or a spreadsheet has spoilt from a title, which is skipped.

use super::alphabet::{Glyph, Glyphs, is_made_of_hyphens};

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
    let foreign = text.chars().filter(|&it| glyphs.of(it) == Glyph::Foreign);
    let (has_words, foreign) = (foreign.clone().any(char::is_alphanumeric), foreign.count());
    let has_dashes = glyphs.alphabet.exact('-').is_some() && text.contains(is_made_of_hyphens);
    let framed = text.starts_with(is_scenery) && text.ends_with(is_scenery);
    let one_word = !text.contains(|character| glyphs.is_blank(character));
    scenery > foreign
        || (scenery == 1 && foreign == 1)
        || (one_word && (scenery == foreign || framed))
        || (!has_words && (scenery > 0 || has_dashes))
        || has_formula_error(text)
}

/// Whether a spreadsheet took some of a line for a formula, and left its complaint in any language:
/// `#NAME?`, `#ССЫЛКА!`, `#N/A` or `Err:510`.
pub(super) fn has_formula_error(text: &str) -> bool {
    let is_in_word = |it: char| it.is_alphanumeric() || "#?!¿¡/:".contains(it);
    text.split(|it| !is_in_word(it)).any(|word| {
        let is_code = word.split_once(":5").is_some_and(|(name, rest)| {
            name.ends_with(char::is_alphabetic) && rest.len() == 2 && rest.parse::<u8>().is_ok()
        });
        let is_name = word.starts_with('#')
            && word.chars().filter(|it| it.is_uppercase()).count() >= 2
            && !word.contains(char::is_lowercase)
            && (word.contains(['?', '!', '/'])
                || word == text.trim_end_matches([' ', '?', '!', ',', ';']));
        is_code || is_name
    })
}
