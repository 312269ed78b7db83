//! A maze as a block of symbols, easy to draw on and to cut.

use std::ops::{Deref, DerefMut, Range};

use grid_core::random::Rng;
use grid_core::{Matrix, Pos, Size};

/// A free cell of a pattern.
pub const FLOOR: u8 = b'.';
/// A blocked cell of a pattern.
pub const WALL: u8 = b'#';

/// A direction in which a maze can be sliced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Level,
    Row,
    Column,
}

impl Axis {
    pub const ALL: [Self; 3] = [Self::Level, Self::Row, Self::Column];

    /// The number of slices.
    pub fn length(self, size: Size) -> usize {
        self.of(Pos::layered(size.levels, size.rows, size.columns))
    }

    /// The slice that a cell is in.
    pub fn of(self, pos: Pos) -> usize {
        [pos.level, pos.row, pos.column][self as usize]
    }

    /// The same cell in another slice.
    pub fn moved(self, pos: Pos, slice: usize) -> Pos {
        match self {
            Self::Level => Pos { level: slice, ..pos },
            Self::Row => Pos { row: slice, ..pos },
            Self::Column => Pos { column: slice, ..pos },
        }
    }
}

/// One ASCII symbol for each cell. Nothing says that it is a valid maze.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sketch(Matrix<u8>);

impl Sketch {
    pub fn filled(size: Size, symbol: u8) -> Self {
        Self(Matrix::filled(size, symbol))
    }

    /// Asks for each cell's symbol, in reading order.
    pub fn from_fn(size: Size, symbol: impl FnMut(Pos) -> u8) -> Self {
        Self(Matrix::from_fn(size, symbol))
    }

    /// Reads rows parted by `/` and levels parted by `|`. Short rows are padded with spaces.
    pub fn from_picture(picture: &str) -> Self {
        let levels: Vec<Vec<&str>> =
            picture.split('|').map(|level| level.split('/').collect()).collect();
        let columns = levels.iter().flatten().map(|row| row.len()).max().unwrap_or(0);
        Self::from_fn(Size::layered(levels.len(), levels[0].len(), columns), |pos| {
            levels[pos.level][pos.row].as_bytes().get(pos.column).copied().unwrap_or(b' ')
        })
    }

    /// Every cell with a symbol, in reading order.
    pub fn all(&self, symbol: u8) -> impl Iterator<Item = Pos> + '_ {
        self.iter().filter(move |&(_, &cell)| cell == symbol).map(|(pos, _)| pos)
    }

    pub fn find(&self, symbol: u8) -> Option<Pos> {
        self.all(symbol).next()
    }

    /// One of the cells with a symbol, at random.
    ///
    /// # Panics
    /// If there is none.
    pub fn any(&self, symbol: u8, rng: &mut Rng) -> Pos {
        rng.pick(&Vec::from_iter(self.all(symbol)))
    }

    /// Makes a random cell with one symbol change places with a random cell with another.
    pub fn swap_any(&mut self, one: u8, other: u8, rng: &mut Rng) {
        let (from, to) = (self.any(one, rng), self.any(other, rng));
        (self[from], self[to]) = (other, one);
    }

    /// The cell of a symbol that must be there.
    ///
    /// # Panics
    /// If it is not.
    pub fn marker(&self, symbol: u8) -> Pos {
        self.find(symbol).unwrap_or_else(|| panic!("the maze has no {}", char::from(symbol)))
    }

    /// The rows as lines without trailing spaces, with a blank line between levels.
    pub fn lines(&self) -> String {
        let mut text = String::with_capacity(self.cells().len() + self.size().rows);
        for (index, row) in self.cells().chunks(self.size().columns.max(1)).enumerate() {
            if index > 0 && index % self.size().rows == 0 {
                text.push('\n');
            }
            text.push_str(String::from_utf8_lossy(row).trim_end());
            text.push('\n');
        }
        text
    }

    pub fn replaced(mut self, old: u8, new: u8) -> Self {
        self.cells_mut().iter_mut().filter(|cell| **cell == old).for_each(|cell| *cell = new);
        self
    }

    /// Copies a smaller sketch in, with its first cell at `corner`.
    pub fn paste(&mut self, corner: Pos, piece: &Self) {
        for (Pos { level, row, column }, &symbol) in piece.iter() {
            self[Pos::layered(corner.level + level, corner.row + row, corner.column + column)] =
                symbol;
        }
    }

    /// A flat sketch with a frame of one cell around it.
    pub fn framed(&self, symbol: u8) -> Self {
        let mut framed =
            Self::filled(Size::new(self.size().rows + 2, self.size().columns + 2), symbol);
        framed.paste(Pos::new(1, 1), self);
        framed
    }

    pub fn transposed(&self) -> Self {
        let size = Size { rows: self.size().columns, columns: self.size().rows, ..self.size() };
        Self::from_fn(size, |pos| self[Pos { row: pos.column, column: pos.row, ..pos }])
    }

    /// With its slices in reverse order.
    pub fn mirrored(&self, axis: Axis) -> Self {
        let last = axis.length(self.size()).saturating_sub(1);
        Self::from_fn(self.size(), |pos| self[axis.moved(pos, last - axis.of(pos))])
    }

    /// One of the eight ways to turn and mirror every level; 0 changes nothing.
    pub fn turned(&self, way: usize) -> Self {
        let mut turned = if way & 4 == 0 { self.clone() } else { self.transposed() };
        for (bit, axis) in [(1, Axis::Column), (2, Axis::Row)] {
            if way & bit != 0 {
                turned = turned.mirrored(axis);
            }
        }
        turned
    }

    /// With some slices cut out.
    pub fn without(&self, axis: Axis, cut: Range<usize>) -> Self {
        let end = Pos::layered(self.size().levels, self.size().rows, self.size().columns);
        let end = axis.moved(end, axis.of(end) - cut.len());
        Self::from_fn(Size::layered(end.level, end.row, end.column), |pos| {
            let slice = axis.of(pos);
            self[axis.moved(pos, if slice < cut.start { slice } else { slice + cut.len() })]
        })
    }
}

impl Deref for Sketch {
    type Target = Matrix<u8>;

    fn deref(&self) -> &Matrix<u8> {
        &self.0
    }
}

impl DerefMut for Sketch {
    fn deref_mut(&mut self) -> &mut Matrix<u8> {
        &mut self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_along_each_axis() {
        let block = Sketch::from_picture("abc/def|ghi/jkl");
        assert_eq!(block.without(Axis::Level, 0..1).lines(), "ghi\njkl\n");
        assert_eq!(block.without(Axis::Row, 1..2).lines(), "abc\n\nghi\n");
        assert_eq!(block.without(Axis::Column, 0..2).lines(), "c\nf\n\ni\nl\n");
    }

    #[test]
    fn turns_in_eight_ways() {
        let square = Sketch::from_picture("ab/cd");
        let ways: Vec<_> = (0..8).map(|way| square.turned(way).lines().replace('\n', "")).collect();
        assert_eq!(ways, ["abcd", "badc", "cdab", "dcba", "acbd", "cadb", "bdac", "dbca"]);
    }
}
