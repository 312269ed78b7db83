//! Positions, sizes and moves. A flat grid is a layered grid with one level.

use std::fmt;

use crate::say;
use crate::text::Message;

/// A cell, counted from zero at the top left of the top level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// The level; always 0 on a flat grid.
    pub level: usize,
    /// The row.
    pub row: usize,
    /// The column.
    pub column: usize,
}

impl Pos {
    /// A cell of a flat grid.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { level: 0, row, column }
    }

    /// A cell of a layered grid.
    pub const fn layered(level: usize, row: usize, column: usize) -> Self {
        Self { level, row, column }
    }

    #[inline]
    pub(crate) fn step(self, step: Move) -> Option<Self> {
        let [levels, rows, columns] = step.offset();
        Some(Self {
            level: self.level.checked_add_signed(levels)?,
            row: self.row.checked_add_signed(rows)?,
            column: self.column.checked_add_signed(columns)?,
        })
    }
}

/// `row R, column C` for people, so counted from 1. The level is left to the caller.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

impl From<Pos> for Message {
    fn from(pos: Pos) -> Self {
        say!(cell, row = pos.row + 1, column = pos.column + 1)
    }
}

/// One move to an adjacent cell. Nothing climbs: levels are only ever left downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// To the row above, written `U`.
    Up,
    /// To the row below, written `D`.
    Down,
    /// To the previous column, written `L`.
    Left,
    /// To the next column, written `R`.
    Right,
    /// Through the floor to the next level, written `F`.
    Fall,
}

impl Move {
    /// The four moves that stay on a level.
    pub const FLAT: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) const ALL: [Self; 5] = [Self::Up, Self::Down, Self::Left, Self::Right, Self::Fall];

    /// The letter that stands for this move in a route.
    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Fall => 'F',
        }
    }

    /// What this move adds to the level, the row and the column.
    pub const fn offset(self) -> [isize; 3] {
        [[0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1], [1, 0, 0]][self as usize]
    }

    /// The move that a capital letter stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.letter() == letter)
    }

    /// The move that undoes this one. A fall has none.
    pub const fn opposite(self) -> Option<Self> {
        match self {
            Self::Up => Some(Self::Down),
            Self::Down => Some(Self::Up),
            Self::Left => Some(Self::Right),
            Self::Right => Some(Self::Left),
            Self::Fall => None,
        }
    }
}

/// The extent of a grid. It also numbers the cells densely, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of levels; 1 for a flat grid.
    pub levels: usize,
    /// The number of rows on each level.
    pub rows: usize,
    /// The number of cells in each row.
    pub columns: usize,
}

impl Size {
    /// The size of a flat grid.
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { levels: 1, rows, columns }
    }

    /// The size of a layered grid.
    pub const fn layered(levels: usize, rows: usize, columns: usize) -> Self {
        Self { levels, rows, columns }
    }

    /// The number of cells, or `usize::MAX` where that overflows.
    pub const fn cells(self) -> usize {
        self.levels.saturating_mul(self.rows).saturating_mul(self.columns)
    }

    /// Whether `pos` is on the grid.
    pub const fn contains(self, pos: Pos) -> bool {
        pos.level < self.levels && pos.row < self.rows && pos.column < self.columns
    }

    /// Whether `pos` is in the first or last row or column of its level.
    pub const fn is_border(self, pos: Pos) -> bool {
        self.contains(pos)
            && (pos.row == 0
                || pos.column == 0
                || pos.row + 1 == self.rows
                || pos.column + 1 == self.columns)
    }

    /// The dense number, below [`cells`](Self::cells), of a cell on the grid.
    pub const fn index(self, pos: Pos) -> usize {
        (pos.level * self.rows + pos.row) * self.columns + pos.column
    }

    #[inline]
    pub(crate) fn checked_index(self, pos: Pos) -> usize {
        assert!(self.contains(pos), "{pos:?} is off a grid of {self}");
        self.index(pos)
    }

    /// The cell with a dense number.
    ///
    /// # Panics
    /// If the grid has no rows or no columns.
    pub const fn pos(self, index: usize) -> Pos {
        let line = index / self.columns;
        Pos::layered(line / self.rows, line % self.rows, index % self.columns)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let mut next = Pos::default();
        (0..self.cells()).map(move |_| {
            let pos = next;
            next = match pos {
                Pos { column, .. } if column + 1 < self.columns => {
                    Pos { column: column + 1, ..pos }
                }
                Pos { level, row, .. } if row + 1 < self.rows => Pos::layered(level, row + 1, 0),
                Pos { level, .. } => Pos::layered(level + 1, 0, 0),
            };
            pos
        })
    }

    /// Where a move from `from` lands, unless that is off the grid.
    #[inline]
    pub fn step(self, from: Pos, step: Move) -> Option<Pos> {
        from.step(step).filter(|&to| self.contains(to))
    }

    /// The cells one move from `from`, each with its move.
    pub fn neighbours(self, from: Pos) -> impl Iterator<Item = (Move, Pos)> {
        Move::ALL.into_iter().filter_map(move |step| Some((step, self.step(from, step)?)))
    }
}

/// `ROWSxCOLUMNS`, or `LEVELSxROWSxCOLUMNS` unless there is just one level.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.levels != 1 {
            write!(f, "{}x", self.levels)?;
        }
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
