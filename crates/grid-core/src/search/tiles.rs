//! Breadth-first search on 8×8 tiles, each in one word.
//!
//! Four shifts move every cell of the wave in a tile at once, and a list of the tiles that the wave
//! is in keeps the work in step with its length. A square tile holds as much of a wave whichever way
//! it runs, which a word along a row does not.

use super::query::Query;
use super::trail;
use crate::layout::Layout;
use crate::{Pos, Route, bits};

/// Bit `8 * row + column` of a tile is that cell.
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

/// Where each tile is. As in `Layout`, closed tiles lie around each level.
#[derive(Clone, Copy)]
struct Tiling {
    layout: Layout,
    across: usize,
    per_level: usize,
}

impl Tiling {
    fn new(layout: Layout) -> Self {
        let across = layout.stride / 8;
        Self { layout, across, per_level: (layout.size.rows.div_ceil(8) + 1) * across }
    }

    fn len(self) -> usize {
        self.layout.size.levels * self.per_level + self.across
    }

    /// The tile of the cell with this index, and its bit there.
    fn locate(self, cell: usize) -> (usize, u64) {
        let Pos { level, row, column } = self.layout.pos(cell);
        let tile = level * self.per_level + (row / 8 + 1) * self.across + column / 8;
        (tile, 1 << (row % 8 * 8 + column % 8))
    }

    /// The index of the first of `cells` in a tile.
    fn cell(self, tile: usize, cells: u64) -> usize {
        let (bit, on_level) = (cells.trailing_zeros() as usize, tile % self.per_level);
        let row = (on_level / self.across - 1) * 8 + bit / 8;
        let column = on_level % self.across * 8 + bit % 8;
        self.layout.index(Pos::layered(tile / self.per_level, row, column))
    }
}

#[derive(Debug, Default)]
pub(super) struct Tiles {
    unseen: Vec<u64>,
    goals: Vec<u64>,
    /// The cells that the next wave has reached so far, and the tiles that hold any.
    reached: Vec<u64>,
    reached_tiles: Vec<usize>,
    wave: Vec<(usize, u64)>,
}

impl Tiles {
    pub(super) fn distance(&mut self, query: &Query<'_>) -> Option<u32> {
        self.search(query, |_, _, _| ()).map(|(_, distance)| distance)
    }

    pub(super) fn route(&mut self, query: &Query<'_>) -> Option<Route> {
        let layout = query.layout;
        let tiling = Tiling::new(layout);
        let mut labels = vec![[0u64; 2]; tiling.len()];
        let (end, distance) = self.search(query, |tile, cells, distance| {
            let label = u64::from(trail::label(distance));
            labels[tile][0] |= cells * (label & 1);
            labels[tile][1] |= cells * (label >> 1);
        })?;
        let label_at = |cell: usize| {
            if !bits::get(query.open, cell) {
                return 0;
            }
            let (tile, bit) = tiling.locate(cell);
            u8::from(labels[tile][0] & bit != 0) | u8::from(labels[tile][1] & bit != 0) << 1
        };
        Some(trail::retrace(layout, end, distance, label_at))
    }

    fn search(
        &mut self,
        query: &Query<'_>,
        mut visit: impl FnMut(usize, u64, u32),
    ) -> Option<(usize, u32)> {
        let tiling = Tiling::new(query.layout);
        self.load(query, tiling);
        let Self { unseen, goals, reached, reached_tiles, wave } = self;
        let mut distance = 0;
        while !reached_tiles.is_empty() {
            wave.clear();
            wave.extend(
                reached_tiles.drain(..).map(|tile| (tile, std::mem::take(&mut reached[tile]))),
            );
            for &(tile, cells) in wave.iter() {
                visit(tile, cells, distance);
                if cells & goals[tile] != 0 {
                    return Some((tiling.cell(tile, cells & goals[tile]), distance));
                }
                let mut enter = |tile: usize, cells: u64| {
                    let new = unseen.get(tile).map_or(0, |unseen| cells & unseen);
                    if new != 0 {
                        unseen[tile] ^= new;
                        if reached[tile] == 0 {
                            reached_tiles.push(tile);
                        }
                        reached[tile] |= new;
                    }
                };
                let sideways = (cells & !LAST_COLUMN) << 1 | (cells & !FIRST_COLUMN) >> 1;
                enter(tile, sideways | cells << 8 | cells >> 8);
                enter(tile - 1, (cells & FIRST_COLUMN) << 7);
                enter(tile + 1, (cells & LAST_COLUMN) >> 7);
                enter(tile - tiling.across, cells << 56);
                enter(tile + tiling.across, cells >> 56);
                enter(tile + tiling.per_level, cells);
            }
            distance += 1;
        }
        None
    }

    fn load(&mut self, query: &Query<'_>, tiling: Tiling) {
        for plane in [&mut self.unseen, &mut self.goals, &mut self.reached] {
            bits::reset(plane, tiling.len());
        }
        let size = query.layout.size;
        for level in 0..size.levels {
            for row in 0..size.rows {
                let first = query.layout.index(Pos::layered(level, row, 0));
                let tiles =
                    &mut self.unseen[level * tiling.per_level + (row / 8 + 1) * tiling.across..];
                for (tile, &byte) in tiles.iter_mut().zip(&query.open[first / 8..][..tiling.across])
                {
                    *tile |= u64::from(byte) << (row % 8 * 8);
                }
            }
        }
        query.for_each_goal(|goal| {
            let (tile, bit) = tiling.locate(goal);
            self.goals[tile] |= bit;
        });
        self.reached_tiles.clear();
        for (tile, bit) in query.starts.iter().map(|&start| tiling.locate(start)) {
            if self.reached[tile] == 0 {
                self.reached_tiles.push(tile);
            }
            self.reached[tile] |= bit;
            self.unseen[tile] ^= bit;
        }
    }
}
