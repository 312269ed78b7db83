//! The distance of every cell.

use std::fmt;

use super::query::{Goal, Origin, Query};
use super::trail;
use crate::{Pos, Route, Size};

// Walls are written among the distances, so that one look tells whether to enter a cell.
pub(super) const UNREACHED: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;

/// How many moves each cell is from the nearest start. See [`Search::distances`](crate::Search::distances).
#[derive(Clone)]
pub struct Distances {
    grid_size: Size,
    /// The first cell and the size of the box that holds all within the limit.
    corner: Pos,
    size: Size,
    /// The box, with a wall after each row and a row of wall around each level.
    cells: Vec<u32>,
}

impl Distances {
    pub(super) fn unreached(query: &Query<'_>) -> Self {
        let (grid, reach) = (query.grid, query.limit as usize);
        let (mut first, mut last) = ([usize::MAX; 3], [0; 3]);
        Goal::AnyOf(query.starts).for_each_open(grid, |Pos { level, row, column }| {
            for (axis, at) in [level, row, column].into_iter().enumerate() {
                first[axis] = first[axis].min(at.saturating_sub(reach));
                last[axis] = last[axis].max(at.saturating_add(reach).saturating_add(1));
            }
        });
        let Size { levels, rows, columns } = grid.size();
        // Its rows start on a byte of the grid.
        let corner = Pos::layered(first[0], first[1], first[2] / 8 * 8);
        let size = Size::layered(
            last[0].min(levels).saturating_sub(corner.level),
            last[1].min(rows).saturating_sub(corner.row),
            last[2].min(columns).saturating_sub(corner.column),
        );
        let stride = size.columns + 1;
        let mut cells = Vec::with_capacity((size.levels * (size.rows + 1) + 1) * stride + 8);
        cells.resize(stride, WALL);
        for level in corner.level..corner.level + size.levels {
            for row in corner.row..corner.row + size.rows {
                let first = grid.layout().index(Pos::layered(level, row, corner.column)) / 8;
                let end = cells.len() + size.columns;
                let bytes = &grid.bytes()[first..][..size.columns.div_ceil(8)];
                cells.extend(bytes.iter().flat_map(|&byte| UNPACKED[usize::from(byte)]));
                cells.truncate(end);
                cells.push(WALL);
            }
            cells.resize(cells.len() + stride, WALL);
        }
        Self { grid_size: grid.size(), corner, size, cells }
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        let level = pos.level.checked_sub(self.corner.level)?;
        let row = pos.row.checked_sub(self.corner.row)?;
        let column = pos.column.checked_sub(self.corner.column)?;
        let is_inside = self.size.contains(Pos::layered(level, row, column));
        is_inside
            .then(|| (level * (self.size.rows + 1) + row + 1) * (self.size.columns + 1) + column)
    }

    /// Returns where the cell is among `cells_mut`.
    pub(super) fn set(&mut self, pos: Pos, moves: u32) -> Option<usize> {
        self.index(pos).inspect(|&index| self.cells[index] = moves)
    }

    /// The cells, and how far apart two rows and two levels are among them.
    pub(super) fn cells_mut(&mut self) -> (&mut [u32], usize, usize) {
        let stride = self.size.columns + 1;
        (&mut self.cells, stride, (self.size.rows + 1) * stride)
    }

    /// The distance of a cell, if it can be reached.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<u32> {
        Some(self.cells[self.index(pos)?]).filter(|&moves| moves < WALL)
    }

    /// The cells that can be reached, in reading order, each with its distance.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, u32)> {
        let Pos { level, row, column } = self.corner;
        self.size.positions().filter_map(move |pos| {
            let pos = Pos::layered(level + pos.level, row + pos.row, column + pos.column);
            Some((pos, self.get(pos)?))
        })
    }

    /// A shortest route from the nearest start to a cell, if it can be reached. This takes no
    /// further search.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Search};
    ///
    /// let grid = Grid::from_text(".#.\n...", |_, symbol| symbol == '.')?;
    /// let field = Search::new().distances(&grid, &[Pos::new(0, 0)]);
    /// assert_eq!(field.route_to(Pos::new(0, 2)).unwrap().to_string(), "DRRU");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn route_to(&self, end: Pos) -> Option<Route> {
        let distance = self.get(end)? as usize;
        Some(trail::retrace(Origin::Starts, end, distance, |pos, moves| {
            self.get(pos) == Some(moves as u32)
        }))
    }
}

/// Fields are equal if their grids have one size, and they give each cell the same distance.
impl PartialEq for Distances {
    fn eq(&self, other: &Self) -> bool {
        self.grid_size == other.grid_size && self.iter().eq(other.iter())
    }
}

impl Eq for Distances {}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

/// The eight cells of each byte of a grid.
static UNPACKED: [[u32; 8]; 256] = {
    let (mut table, mut index) = ([[WALL; 8]; 256], 0);
    while index < 8 * 256 {
        if (index / 8) >> (index % 8) & 1 == 1 {
            table[index / 8][index % 8] = UNREACHED;
        }
        index += 1;
    }
    table
};
