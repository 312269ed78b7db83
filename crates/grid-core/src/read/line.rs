//! One line of the input, and the places in it.

use std::sync::Arc;

use super::alphabet::Glyphs;
use super::error::Error;
use super::spoilt;
use crate::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
    pub(super) origin: Origin,
}

/// What stood in the file, where that is more than the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Plain,
    /// The line with its delimiters, each character in the same place.
    Spreadsheet(Arc<str>),
    /// A line of quoted strings, and the index of this one's first character.
    String(Arc<str>, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Blank,
    /// Nothing but maze symbols and white space.
    Symbols,
    /// Markdown's mark around a block of code, or the bracket of an array.
    Fence,
    Text,
}

impl Line {
    pub(super) fn new(number: usize, text: String) -> Self {
        Self { number, text, origin: Origin::Plain }
    }

    /// The line as it stands in the file.
    pub(super) fn typed(&self) -> &str {
        match &self.origin {
            Origin::Plain => &self.text,
            Origin::Spreadsheet(typed) | Origin::String(typed, _) => typed,
        }
    }

    pub(super) fn is_from_spreadsheet(&self) -> bool {
        matches!(self.origin, Origin::Spreadsheet(_))
    }

    /// The column in the file of the character with this index.
    pub(super) fn column(&self, index: usize) -> usize {
        1 + index + if let Origin::String(_, start) = self.origin { start } else { 0 }
    }

    /// Places `error` at the character with this index.
    pub(super) fn blame(&self, index: usize, error: Error) -> Error {
        error.at(self.number, self.column(index), self.typed())
    }

    /// Places `error` at the first character that can be seen.
    pub(super) fn blame_whole(&self, error: Error) -> Error {
        self.blame(self.text.chars().take_while(|it| it.is_whitespace()).count(), error)
    }

    pub(super) fn kind(&self, glyphs: &Glyphs<'_>) -> LineKind {
        let text = self.text.trim_start_matches(|character| glyphs.is_blank(character));
        let is_bracket = || matches!(text.trim_end_matches([' ', ',', ';']), "[" | "]" | "{" | "}");
        // What follows a fence names a language, unless it is a row that has lost its line.
        let name = text.trim_start_matches(['`', '~']).trim();
        let is_fence = (text.starts_with("```") || text.starts_with("~~~"))
            && (name.len() < 2 || glyphs.first_foreign(name).is_some());
        match glyphs.first_foreign(text) {
            None if text.is_empty() => LineKind::Blank,
            None => LineKind::Symbols,
            Some(_) if is_fence || is_bracket() => LineKind::Fence,
            Some(_) => LineKind::Text,
        }
    }

    /// The error for the first character that has no place in a row, if there is one.
    pub(super) fn check_symbols(&self, glyphs: &Glyphs<'_>) -> Result<(), Error> {
        let foreign = glyphs.first_foreign(&self.text);
        foreign.map_or(Ok(()), |(index, character)| Err(self.unknown(index, character, glyphs)))
    }

    /// The error for a character that has no place in a row.
    pub(super) fn unknown(&self, index: usize, character: char, glyphs: &Glyphs<'_>) -> Error {
        let error = self.blame(index, glyphs.alphabet.unknown(character));
        if spoilt::has_formula_error(&self.text) {
            error.advising(say!(formula_help))
        } else {
            error
        }
    }
}
