//! What stands on the ground, or is carried.

use grid_core::Pos;
use grid_text::Message;

use crate::palette::Tone;

/// A kind of thing that stands on the map or is carried.
#[derive(Debug)]
pub struct Piece {
    pub name: fn() -> Message,
    /// What stands for it in a terminal, one column wide. No other piece has the same.
    pub symbol: char,
    /// A filled SVG path within a circle that fills a 24 by 24 box.
    pub icon: &'static str,
    pub tone: Tone,
}

impl Piece {
    /// An icon for whoever walks.
    pub const PERSON: &'static str =
        "M12 4.2a3.5 3.5 0 1 1 0 7a3.5 3.5 0 1 1 0-7zM5.8 18.4c0-8 12.4-8 12.4 0z";

    /// An exclamation mark.
    pub const ALERT: &'static str =
        "M10.3 4.5h3.4l-.6 10h-2.2zM12 16a1.8 1.8 0 1 1 0 3.6a1.8 1.8 0 1 1 0-3.6z";
}

/// A piece in the hero's hands.
#[derive(Debug)]
pub struct Load {
    pub piece: &'static Piece,
    /// Says so, as in "carrying the lamp".
    pub caption: fn() -> Message,
}

/// A piece at a place.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub pos: Pos,
    pub piece: &'static Piece,
    /// A number to write on it, which ties it to the table.
    pub number: Option<usize>,
    pub presence: Presence,
}

impl Mark {
    pub fn new(pos: Pos, piece: &'static Piece, presence: Presence) -> Self {
        Self { pos, piece, number: None, presence }
    }
}

/// When a mark is on the map, by the number of steps taken since the start of the first stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Always,
    /// It is gone once this many steps have been taken.
    Until(usize),
    /// It appears once this many steps have been taken.
    From(usize),
    /// Like `From`, and the obstacle under it falls at that moment.
    Breach(usize),
}
