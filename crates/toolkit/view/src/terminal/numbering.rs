//! How the numbers on marks are written in squares of one or two characters.

use std::collections::HashSet;

use grid_core::Pos;

use grid_text::{Message, say};

use crate::piece::Mark;

const LETTERS_END: usize = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Numbering {
    Digits,
    /// 1 to 9 and then a to z, where digits would not fit or would run together as in "1110".
    Letters,
}

impl Numbering {
    pub(super) fn choose(marks: &[Mark], square_width: usize) -> Self {
        let numbered = || marks.iter().filter_map(|mark| Some((mark.pos, mark.number?)));
        let places: HashSet<Pos> = numbered().map(|(pos, _)| pos).collect();
        let is_cramped = |(pos, number): (Pos, usize)| {
            let has_neighbour = places.contains(&Pos { column: pos.column + 1, ..pos });
            number > 99 || (number > 9 && (square_width < 2 || has_neighbour))
        };
        if numbered().any(is_cramped) { Self::Letters } else { Self::Digits }
    }

    /// What stands for a mark: its number if that can be written, and else its symbol.
    pub(super) fn label(self, mark: &Mark) -> String {
        let letter = |number| char::from_digit(u32::try_from(number).ok()?, LETTERS_END as u32);
        match (self, mark.number) {
            (Self::Digits, Some(number)) => number.to_string(),
            (_, number) => number.and_then(letter).unwrap_or(mark.piece.symbol).to_string(),
        }
    }

    /// The legend's text for numbered marks.
    pub(super) fn key(self, name: Message, marks: &[Mark]) -> Message {
        let unlettered = marks.iter().find(|mark| mark.number >= Some(LETTERS_END));
        match (self, unlettered) {
            (Self::Digits, _) => name,
            (Self::Letters, None) => say!(lettered, name),
            (Self::Letters, Some(mark)) => {
                say!(partly_lettered, name, symbol = mark.piece.symbol)
            }
        }
    }
}
