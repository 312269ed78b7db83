//! A grid of open and closed cells, one bit each.

use std::fmt::{self, Write};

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
#[derive(Clone, PartialEq, Eq)]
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
    #[inline]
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

    /// The open cells on the border of a level. Some may come twice.
    pub(crate) fn open_on_border(&self) -> impl Iterator<Item = Pos> {
        self.open_on_border_near(Pos::default(), usize::MAX)
    }

    /// Those of them that lie no more than `reach` levels below `centre`, or rows or columns from it.
    pub(crate) fn open_on_border_near(
        &self,
        centre: Pos,
        reach: usize,
    ) -> impl Iterator<Item = Pos> {
        let Size { levels, rows, columns } = self.size();
        let near = |at: usize, len: usize| {
            at.saturating_sub(reach).min(len)..at.saturating_add(reach).saturating_add(1).min(len)
        };
        let levels = if self.size().cells() == 0 {
            0..0
        } else {
            centre.level..near(centre.level, levels).end
        };
        let (near_rows, near_columns) = (near(centre.row, rows), near(centre.column, columns));
        levels.flat_map(move |level| {
            let (top, left) = (near_rows.start, near_columns.start);
            let (height, width) = (near_rows.len(), near_columns.len());
            let ends = |len: usize, first, count| {
                [0, len - 1].into_iter().filter(move |end| (first..first + count).contains(end))
            };
            let across = ends(rows, top, height).flat_map(move |row| {
                let first = self.layout.index(Pos::layered(level, row, left));
                self.bits()[first..][..width]
                    .iter_ones()
                    .map(move |it| Pos::layered(level, row, left + it))
            });
            let sides = ends(columns, left, width).flat_map(move |column| {
                (top..top + height)
                    .map(move |row| Pos::layered(level, row, column))
                    .filter(|&cell| self.get(cell))
            });
            across.chain(sides)
        })
    }

    /// Opens the cells that are open in `other`, which has the same size.
    pub(crate) fn open_all(&mut self, other: &Self) {
        self.plane.iter_mut().zip(other.bytes()).for_each(|(cells, more)| *cells |= more);
    }

    #[inline]
    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    #[inline]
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

/// Draws the grid under its size: `.` is open, `#` is closed, and a blank line parts the levels.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid {}", self.size())?;
        self.size().positions().try_for_each(|pos| {
            match pos {
                Pos { level: 1.., row: 0, column: 0 } => f.write_str("\n\n")?,
                Pos { column: 0, .. } => f.write_char('\n')?,
                _ => {}
            }
            f.write_char(if self.get(pos) { '.' } else { '#' })
        })
    }
}
