//! A grid of values.

use std::ops::{Index, IndexMut};

use crate::{Pos, Size};

/// A value for each cell of a flat or layered grid. Indexing panics on a cell that is off the grid.
///
/// ```
/// use grid_core::{Matrix, Pos, Size};
///
/// let mut heights = Matrix::from_fn(Size::new(2, 3), |pos| pos.row + pos.column);
/// heights[Pos::new(0, 0)] = 9;
/// assert_eq!(heights.cells(), [9, 1, 2, 1, 2, 3]);
/// assert_eq!(heights.get(Pos::new(0, 3)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Matrix<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Matrix<T> {
    /// The same value everywhere.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.cells()] }
    }

    /// Asks for each cell's value, in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Pos) -> T) -> Self {
        Self { size, cells: size.positions().map(value).collect() }
    }

    /// The extent of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value of a cell, unless it is off the grid.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.size.contains(pos).then(|| &self.cells[self.size.index(pos)])
    }

    /// The values in reading order, which is that of [`Size::index`].
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The same, to change.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }
}

impl<T> Index<Pos> for Matrix<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.size.checked_index(pos)]
    }
}

impl<T> IndexMut<Pos> for Matrix<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.checked_index(pos)]
    }
}
