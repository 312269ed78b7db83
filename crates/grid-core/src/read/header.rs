//! The sizes that a file claims, however they are spelt.

use super::alphabet::Glyphs;
use super::lines::Line;
use super::{Error, ErrorKind, Format, counted};
use crate::Size;

/// One size, and where it is written.
#[derive(Clone)]
pub(super) struct Number {
    value: usize,
    pub(super) line: Line,
    index: usize,
}

pub(super) struct Header {
    pub(super) size: Size,
    numbers: Vec<Number>,
}

/// The names of a header's numbers, in order.
pub(super) fn axes(layered: bool) -> &'static [&'static str] {
    if layered { &["levels", "rows", "columns"] } else { &["rows", "columns"] }
}

/// Whether a character other than white space may stand between two sizes.
pub(super) fn is_separator(character: char) -> bool {
    ",;*xX×хХ".contains(character)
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
            (None, _) if glyphs.is_blank(character) => {}
            (None, _) => return None,
        }
        in_number = digit.is_some();
    }
    let number = |(value, index)| Number { value, line: line.clone(), index };
    (!found.is_empty()).then(|| found.into_iter().map(number).collect())
}

/// `line` should be a header, but is not.
pub(super) fn malformed(line: &Line, found: Option<usize>, layered: bool) -> Error {
    let (needed, names) = (axes(layered).len(), axes(layered).join(", "));
    let message = match found {
        Some(found) => format!("the header has {}, but needs {needed}", counted(found, "number")),
        None => format!("the header must be {needed} whole numbers and nothing else"),
    };
    let example = if layered { "2 3 4" } else { "3 4" };
    let error = Error::new(ErrorKind::Header, message);
    line.blame_whole(error.with_help(format!("write the number of {names}, as in `{example}`")))
}

impl Header {
    /// From two numbers, or three for a layered maze.
    pub(super) fn new(numbers: Vec<Number>) -> Result<Self, Error> {
        let from_end = |back| numbers.iter().rev().nth(back).map_or(1, |number| number.value);
        let size = Size::layered(from_end(2), from_end(1), from_end(0));
        if let Some(zero) = numbers.iter().find(|number| number.value == 0) {
            let error = Error::new(ErrorKind::Header, "the header gives a size of 0");
            return Err(zero.line.blame(zero.index, error.with_help("every size is at least 1")));
        }
        let header = Self { size, numbers };
        if size.cells() > Format::MAX_CELLS {
            let message = format!(
                "the header's sizes are past the size limit of {} cells",
                Format::MAX_CELLS
            );
            let error = Error::new(ErrorKind::TooLarge, message);
            return Err(header.blame(error.with_help("check the sizes, or use a smaller maze")));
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
        let describe = |values: &[usize]| {
            let part = |&axis: &usize| counted(values[axis], names[axis].trim_end_matches('s'));
            wrong.iter().map(part).collect::<Vec<_>>().join(" and ")
        };
        let sorted = |values: &[usize]| {
            let mut values = values.to_vec();
            values.sort_unstable();
            values
        };
        let mut message = format!(
            "the maze has {}, but the header says {}",
            describe(actual),
            describe(&claimed)
        );
        let mended = actual.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let (mut kind, mut help) = (ErrorKind::Header, format!("write `{mended}`"));
        if sorted(actual) == sorted(&claimed) {
            let swapped: Vec<&str> = wrong.iter().map(|&axis| names[axis]).collect();
            message = format!("{} look swapped: {message}", swapped.join(" and "));
            help = format!("the order is {}, so {help}", names.join(", "));
        } else if let [axis] = wrong[..]
            && actual[axis] < claimed[axis]
        {
            help = format!("add the missing {}, or {help}", names[axis]);
            if axis + 1 < names.len() {
                kind = ErrorKind::RowCount;
            }
        }
        let number = &self.numbers[wrong.first().copied().unwrap_or(0)];
        number.line.blame(number.index, Error::new(kind, message).with_help(help))
    }
}
