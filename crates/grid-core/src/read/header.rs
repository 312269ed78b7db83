//! The sizes that a file claims, however they are spelt.

use super::alphabet::{Glyphs, is_separator};
use super::error::{Error, ErrorKind};
use super::limits::MAX_SHEET_CELLS;
use super::line::Line;
use crate::text::Message;
use crate::{Size, say};

/// One size, and where it is written.
#[derive(Clone)]
pub(super) struct Number {
    pub(super) value: usize,
    pub(super) line: Line,
    index: usize,
}

pub(super) struct Header {
    pub(super) size: Size,
    numbers: Vec<Number>,
}

/// What a header's numbers count, in order, as the catalogue's selectors.
pub(super) fn axes(layered: bool) -> &'static [&'static str] {
    if layered { &["levels", "rows", "columns"] } else { &["rows", "columns"] }
}

fn order(layered: bool) -> Message {
    Message::list(", ", axes(layered).iter().map(|&axis| say!(axis, axis)))
}

/// The numbers on a line that holds nothing else, such as `5 5`, `5x5` or `5, 5`.
pub(super) fn numbers(line: &Line, glyphs: &Glyphs<'_>) -> Option<Vec<Number>> {
    const LONGEST_HEADER_BYTES: usize = 4096;
    if line.text.len() > LONGEST_HEADER_BYTES {
        return None;
    }
    let mut found: Vec<(usize, usize)> = Vec::new();
    let mut in_number = false;
    for (index, character) in line.text.chars().enumerate() {
        let digit = character.to_digit(10);
        match (digit, found.last_mut()) {
            (Some(digit), Some((value, _))) if in_number => {
                *value = value.saturating_mul(10).saturating_add(digit as usize);
            }
            (Some(digit), _) => found.push((digit as usize, index)),
            (None, Some(_)) if is_separator(character) => {}
            (None, _) if glyphs.is_blank(character) || matches!(character, ' ' | '\u{a0}') => {}
            (None, _) => return None,
        }
        in_number = digit.is_some();
    }
    let number = |(value, index)| Number { value, line: line.clone(), index };
    (!found.is_empty()).then(|| found.into_iter().map(number).collect())
}

/// `line` should be a header, but is not.
pub(super) fn malformed(line: &Line, found: Option<usize>, layered: bool) -> Error {
    let needed = axes(layered).len();
    let cause = match found {
        Some(found) => say!(header_count, found, needed),
        None => say!(header_malformed, needed),
    };
    let example = if layered { "2 3 4" } else { "3 4" };
    let help = say!(header_help, axes = order(layered), example);
    line.blame_whole(ErrorKind::Header.because(cause).advising(help))
}

impl Header {
    /// From two numbers, or three for a layered maze.
    pub(super) fn new(numbers: Vec<Number>) -> Result<Self, Error> {
        let from_end = |back| numbers.iter().rev().nth(back).map_or(1, |number| number.value);
        let size = Size::layered(from_end(2), from_end(1), from_end(0));
        if let Some(zero) = numbers.iter().find(|number| number.value == 0) {
            let error = ErrorKind::Header.because(say!(header_zero));
            return Err(zero.line.blame(zero.index, error.advising(say!(header_zero_help))));
        }
        let header = Self { size, numbers };
        if size.cells() > MAX_SHEET_CELLS {
            let error =
                ErrorKind::TooLarge.because(say!(header_too_large, cells = MAX_SHEET_CELLS));
            return Err(header.blame(error.advising(say!(header_too_large_help))));
        }
        Ok(header)
    }

    pub(super) fn is_layered(&self) -> bool {
        self.numbers.len() == 3
    }

    pub(super) fn total_rows(&self) -> usize {
        self.size.levels * self.size.rows
    }

    /// Places `error` at the header's first number.
    pub(super) fn blame(&self, error: Error) -> Error {
        self.numbers[0].line.blame(self.numbers[0].index, error)
    }

    /// The error for a regular maze of the size `found`, which is not the header's.
    pub(super) fn contradicted(&self, found: Size) -> Error {
        let names = axes(self.is_layered());
        let actual = &[found.levels, found.rows, found.columns][3 - names.len()..];
        let claimed: Vec<usize> = self.numbers.iter().map(|number| number.value).collect();
        let wrong: Vec<usize> = (0..names.len()).filter(|&it| claimed[it] != actual[it]).collect();
        let of_wrong = |part: &dyn Fn(usize) -> Message| {
            let parts = wrong.iter().map(|&axis| part(axis));
            parts.reduce(|first, second| say!(both, first, second)).unwrap_or("".into())
        };
        let sorted = |values: &[usize]| {
            let mut values = values.to_vec();
            values.sort_unstable();
            values
        };
        let mended = Message::list(" ", actual.iter().copied());
        let is_swapped = sorted(actual) == sorted(&claimed);
        let short = wrong.first().filter(|&&axis| wrong.len() == 1 && actual[axis] < claimed[axis]);
        let [found, claimed] = [actual, &claimed]
            .map(|values| of_wrong(&|axis| say!(extent, count = values[axis], axis = names[axis])));
        let (cause, help) = if is_swapped {
            let swapped = of_wrong(&|axis| say!(axis, axis = names[axis]));
            let help = say!(header_swapped_help, axes = order(self.is_layered()), mended);
            (say!(header_swapped, swapped, found, claimed), help)
        } else if let Some(&axis) = short {
            let help = say!(header_exceeds_help, axis = say!(axis, axis = names[axis]), mended);
            (say!(header_differs, found, claimed), help)
        } else {
            (say!(header_differs, found, claimed), say!(header_differs_help, mended))
        };
        let lacks_rows = short.is_some_and(|axis| axis + 1 < names.len());
        let kind = if lacks_rows { ErrorKind::RowCount } else { ErrorKind::Header };
        let number = &self.numbers[wrong.first().copied().unwrap_or(0)];
        number.line.blame(number.index, kind.because(cause).advising(help))
    }
}
