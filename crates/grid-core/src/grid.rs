//! A grid of open and closed cells, one bit each.

use bitvec::slice::BitSlice;
use bitvec::view::BitView;

use crate::buffer::Buffer;
use crate::layout::Layout;
use crate::{Pos, Size};

/// Which cells of a flat or layered grid can be walked on, at one bit a cell.
///
/// ```
/// use grid_core::{Grid, Pos, Size};
///
/// let mut grid = Grid::from_fn(Size::new(3, 4), |pos| pos.column != 2);
/// grid.set(Pos::new(1, 2), true);
/// assert!(grid.get(Pos::new(1, 2)));
/// assert_eq!(grid.open_cells().count(), 10);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    layout: Layout,
    plane: Buffer,
}

impl Grid {
    /// A grid with every cell closed.
    ///
    /// # Panics
    /// If it would have more than `u32::MAX` cells, since distances are `u32`.
    pub fn new(size: Size) -> Self {
        assert!(u32::try_from(size.cells()).is_ok(), "a grid of {size} has too many cells");
        let layout = Layout::new(size);
        Self::from_bytes(layout, Buffer::sparse(layout.bytes()))
    }

    /// A grid whose open cells are those for which `is_open` holds, asked in reading order.
    ///
    /// # Panics
    /// As [`Grid::new`] does.
    pub fn from_fn(size: Size, mut is_open: impl FnMut(Pos) -> bool) -> Self {
        let mut grid = Self::new(size);
        let layout = grid.layout;
        let bits = grid.bits_mut();
        for level in 0..size.levels {
            for row in 0..size.rows {
                let first = layout.index(Pos::layered(level, row, 0));
                for column in 0..size.columns {
                    bits.set(first + column, is_open(Pos::layered(level, row, column)));
                }
            }
        }
        grid
    }

    /// `bytes` must follow `layout`, with all of its padding clear.
    pub(crate) fn from_bytes(layout: Layout, bytes: Buffer) -> Self {
        debug_assert_eq!(bytes.len(), layout.bytes());
        Self { layout, plane: bytes }
    }

    /// The extent of the grid.
    pub fn size(&self) -> Size {
        self.layout.size
    }

    /// Whether `pos` is open. A cell off the grid is not.
    pub fn get(&self, pos: Pos) -> bool {
        self.size().contains(pos) && self.bits()[self.layout.index(pos)]
    }

    /// Opens or closes a cell.
    ///
    /// # Panics
    /// If `pos` is off the grid.
    pub fn set(&mut self, pos: Pos, open: bool) {
        assert!(self.size().contains(pos), "{pos:?} is off a grid of {}", self.size());
        let index = self.layout.index(pos);
        self.bits_mut().set(index, open);
    }

    /// The open cells, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Pos> {
        self.bits().iter_ones().map(|index| self.layout.pos(index))
    }

    /// The indices of the open cells on the border of a level. Some may come twice.
    pub(crate) fn open_on_border(&self) -> impl Iterator<Item = usize> {
        let Size { levels, rows, columns } = self.size();
        let levels = if self.size().cells() == 0 { 0 } else { levels };
        (0..levels).flat_map(move |level| {
            let first = move |row| self.layout.index(Pos::layered(level, row, 0));
            let across = move |first: usize| {
                self.bits()[first..][..columns].iter_ones().map(move |column| first + column)
            };
            let sides =
                (1..rows - 1).map(first).flat_map(move |first| [first, first + columns - 1]);
            let open_sides = sides.filter(|&cell| self.bits()[cell]);
            across(first(0)).chain(open_sides).chain(across(first(rows - 1)))
        })
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.plane
    }

    fn bits(&self) -> &BitSlice<u8> {
        self.plane.view_bits()
    }

    fn bits_mut(&mut self) -> &mut BitSlice<u8> {
        self.plane.view_bits_mut()
    }
}
