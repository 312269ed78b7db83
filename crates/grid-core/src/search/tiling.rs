//! Cuts a grid into 8×8 tiles, each of which fits one word: bit `8 * row + column` is that cell.

use std::ops::{BitAnd, BitOr};

use super::query::Origin;
use crate::{Grid, Pos, Size};

pub(super) const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
pub(super) const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

/// Numbers the tiles. As in `Layout`, closed ones lie around each level.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tiling {
    pub(super) across: usize,
    pub(super) per_level: usize,
    pub(super) len: usize,
}

impl Tiling {
    #[inline]
    pub(super) fn new(size: Size) -> Self {
        let across = size.columns.div_ceil(8) + 1;
        let per_level = (size.rows.div_ceil(8) + 1) * across;
        Self { across, per_level, len: size.levels * per_level + across }
    }

    /// The tile of a cell, and its bit there.
    #[inline]
    pub(super) fn locate(self, pos: Pos) -> (usize, u64) {
        let tile = pos.level * self.per_level + (pos.row / 8 + 1) * self.across + pos.column / 8;
        (tile, 1 << (pos.row % 8 * 8 + pos.column % 8))
    }

    /// The first of `cells` in a tile. For the tiles around a level, it is off the grid.
    #[inline]
    pub(super) fn pos(self, tile: usize, cells: u64) -> Pos {
        // Dividing 32 bits is several times quicker than 64.
        let divide = |tile: usize, by: usize| {
            ((tile as u32 / by as u32) as usize, (tile as u32 % by as u32) as usize)
        };
        let (level, on_level) =
            if tile < self.per_level { (0, tile) } else { divide(tile, self.per_level) };
        let ((row, column), bit) = (divide(on_level, self.across), cells.trailing_zeros() as usize);
        let row = row.checked_sub(1).unwrap_or(self.per_level);
        Pos::layered(level, 8 * row + bit / 8, 8 * column + bit % 8)
    }

    /// The tile that a search from `origin` leaves the level for. Past the last, it is not below `len`.
    #[inline]
    pub(super) fn next_level(self, tile: usize, origin: Origin) -> usize {
        if origin == Origin::Starts {
            tile + self.per_level
        } else {
            tile.wrapping_sub(self.per_level)
        }
    }
}

/// Cuts tiles as a search reaches them, and remembers which.
#[derive(Debug, Default)]
pub(super) struct Cutter {
    pub(super) tiling: Tiling,
    tiles: Vec<u32>,
}

impl Cutter {
    pub(super) fn begin(&mut self, grid: &Grid) -> Tiling {
        self.tiles.clear();
        self.tiling = Tiling::new(grid.size());
        self.tiling
    }

    pub(super) fn tiles(&self) -> &[u32] {
        &self.tiles
    }

    /// The first cell of a tile, and its open cells.
    #[inline(never)]
    pub(super) fn cut(&mut self, grid: &Grid, tile: usize) -> (Pos, u64) {
        self.tiles.push(tile as u32);
        let corner = self.tiling.pos(tile, 1);
        (corner, open_cells(grid, corner))
    }
}

/// The 8×8 cells from `corner`, whose column is a multiple of 8.
#[inline(always)]
pub(super) fn open_cells(grid: &Grid, corner: Pos) -> u64 {
    let (layout, size) = (grid.layout(), grid.size());
    if !size.contains(corner) {
        return 0;
    }
    let (bytes, row_bytes) = (&grid.bytes()[layout.index(corner) / 8..], layout.stride / 8);
    let row = |row: usize| u64::from(bytes[row * row_bytes]) << (8 * row);
    match size.rows - corner.row {
        8.. => (0..8).map(row).sum(),
        rows => (0..rows).map(row).sum(),
    }
}

/// The cells to the left and right of some, within their tile.
#[inline(always)]
pub(super) fn sideways(cells: u64) -> u64 {
    (cells & !LAST_COLUMN) << 1 | (cells & !FIRST_COLUMN) >> 1
}

/// The bits that are set in two or more of the words.
#[inline(always)]
pub(super) fn at_least_two<T: Copy + BitAnd<Output = T> + BitOr<Output = T>>(
    [up, down, left, right]: [T; 4],
) -> T {
    up & down | left & right | (up | down) & (left | right)
}
