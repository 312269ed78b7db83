//! Rows that a spreadsheet or a program has set in punctuation: `#;.;#`, or `["###", "#E#"]`.

use std::sync::Arc;

use super::alphabet::{Glyph, Glyphs};
use super::error::{Error, ErrorKind};
use super::line::{Line, LineKind, Origin};
use crate::say;

/// Stands in for punctuation, so that every cell keeps its place in the line.
const INVISIBLE: char = '\u{200b}';

/// A row of a spreadsheet as plain cells, with a space for each empty one.
///
/// It is one if a comma or a semicolon parts it, and most of the fields that are not empty hold
/// one character, or a size.
pub(super) fn spreadsheet_row(line: &Line, glyphs: &Glyphs<'_>) -> Option<Line> {
    let is_free = |mark| glyphs.of(mark) == Glyph::Foreign;
    let delimiter = [';', ','].into_iter().find(|&it| is_free(it) && line.text.contains(it))?;
    let (mut text, mut cells, mut words) = (String::new(), 0, 0);
    for field in line.text.split(delimiter) {
        let is_padding = |it: char| it.is_whitespace() || (it == '"' && is_free(it));
        let content = field.trim_matches(is_padding);
        match content.chars().count() {
            0 => text.push(' '),
            1 => cells += 1,
            _ if content.bytes().all(|byte| byte.is_ascii_digit()) => cells += 1,
            _ => words += 1,
        }
        text.extend(field.chars().map(|it| if is_padding(it) { INVISIBLE } else { it }));
        text.extend((!content.is_empty()).then_some(INVISIBLE));
    }
    let origin = Origin::Spreadsheet(line.text.as_str().into());
    (cells > words && line.kind(glyphs) != LineKind::Fence).then_some(Line {
        number: line.number,
        text,
        origin,
    })
}

/// The error for a field of a spreadsheet's row that holds several symbols.
pub(super) fn check_fields(line: &Line, glyphs: &Glyphs<'_>) -> Result<(), Error> {
    let is_symbol = |it: char| it != ' ' && !glyphs.is_blank(it);
    let mut pairs = line.text.chars().zip(line.text.chars().skip(1));
    let is_crowded = |(first, second)| is_symbol(first) && is_symbol(second);
    let Some(index) = line.is_from_spreadsheet().then(|| pairs.position(is_crowded)).flatten()
    else {
        return Ok(());
    };
    line.check_symbols(glyphs)?;
    let error = ErrorKind::Ambiguous.because(say!(crowded_field));
    Err(line.blame(index, error.advising(say!(crowded_field_help))))
}

/// Whether a line is a spreadsheet's row of empty cells, if it is from a spreadsheet at all.
pub(super) fn is_empty_row(line: &Line, glyphs: &Glyphs<'_>) -> bool {
    let is_delimiter = |it| matches!(it, ',' | ';') && glyphs.of(it) == Glyph::Foreign;
    line.text.chars().all(|it| is_delimiter(it) || it == ' ')
}

/// A line of quoted strings as a line for each. Any code before them comes first, and
/// a blank line last if the array ends here.
pub(super) fn strings(line: &Line, glyphs: &Glyphs<'_>) -> Option<Vec<Line>> {
    let is_quote = |it| matches!(it, '"' | '\'') && glyphs.of(it) == Glyph::Foreign;
    let quote = line.text.chars().find(|&it| is_quote(it))?;
    let pieces: Vec<&str> = line.text.split(quote).collect();
    let opens =
        pieces[0].rfind(['=', '[', '{', '(']).filter(|_| pieces[0].contains(char::is_alphabetic));
    let (name, opening) = pieces[0].split_at(opens.map_or(0, |at| at + 1));
    let is_syntax =
        |text: &str| text.chars().all(|it| it.is_whitespace() || "[]{}(),;".contains(it));
    let mut between = pieces.iter().copied().step_by(2).skip(1).chain([opening]);
    if pieces.len().is_multiple_of(2) || !between.all(is_syntax) {
        return None;
    }
    let (typed, mut start) = (Arc::<str>::from(line.text.as_str()), 0);
    let mut lines = Vec::from_iter((!name.is_empty()).then(|| Line::new(line.number, name.into())));
    for (piece, is_string) in pieces.iter().zip([false, true].into_iter().cycle()) {
        if is_string {
            let origin = Origin::String(Arc::clone(&typed), start);
            lines.push(Line { number: line.number, text: (*piece).to_owned(), origin });
        }
        start += piece.chars().count() + 1;
    }
    let is_closed = pieces.last().is_some_and(|last| last.contains([']', '}', ')']));
    lines.extend(is_closed.then(|| Line::new(line.number, String::new())));
    Some(lines)
}
