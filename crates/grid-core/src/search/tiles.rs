//! Breadth-first search on 8×8 tiles, each in one word.
//!
//! Four shifts move every cell of the wave in a tile at once, and a list of the tiles that the wave
//! is in keeps the work in step with its length. A square tile holds as much of a wave whichever way
//! it runs, which a word along a row does not.

use super::query::Query;
use super::scratch::Scratch;
use super::trail;
use crate::buffer::Buffer;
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

/// The cells not yet seen, and those that the next wave has reached so far. They share a cache line.
type Fronts = [u64; 2];

#[derive(Debug, Default)]
pub(super) struct TileSearch {
    /// A word for each tile.
    goals: Buffer,
    /// Spares most tiles a look at `goals`, which would take a fifth of the time.
    holds_goal: Vec<bool>,
    /// The tiles in which the next wave has reached any cell.
    active: Vec<usize>,
    wave: Vec<(usize, u64)>,
}

struct NextWave<'a> {
    tiles: &'a mut [Fronts],
    /// The first `count` are in use, and there is room for every tile that the wave may enter.
    active: &'a mut [usize],
    count: usize,
}

impl NextWave<'_> {
    /// Without a branch, because whether a wave goes on within its tile is hard to predict.
    #[inline(always)]
    fn enter(&mut self, index: usize, cells: u64) {
        let [unseen, reached] = &mut self.tiles[index];
        let new = cells & *unseen;
        self.active[self.count] = index;
        self.count += usize::from((new != 0) & (*reached == 0));
        *unseen ^= new;
        *reached |= new;
    }

    /// With a branch, because a wave seldom crosses any one side.
    #[inline(always)]
    fn cross_into(&mut self, index: usize, cells: u64) {
        let [unseen, _] = self.tiles[index];
        if cells & unseen != 0 {
            self.enter(index, cells);
        }
    }
}

impl TileSearch {
    pub(super) fn distance(&mut self, query: &Query<'_>, scratch: &mut Scratch) -> Option<u32> {
        self.search(query, scratch, |_, _, _| ()).map(|(_, distance)| distance)
    }

    pub(super) fn route(&mut self, query: &Query<'_>, scratch: &mut Scratch) -> Option<Route> {
        let layout = query.layout;
        let tiling = Tiling::new(layout);
        let mut labels = vec![[0u64; 2]; tiling.len()];
        let (end, distance) = self.search(query, scratch, |tile, cells, distance| {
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

    /// Shows `visit` each tile's part of each wave, and returns the first goal with its distance.
    fn search(
        &mut self,
        query: &Query<'_>,
        scratch: &mut Scratch,
        mut visit: impl FnMut(usize, u64, u32),
    ) -> Option<(usize, u32)> {
        let tiling = Tiling::new(query.layout);
        let tiles = cut(query, tiling, scratch);
        self.place_ends(query, tiling, tiles);
        let Self { goals, holds_goal, active, wave } = self;
        let (goals, holds_goal): (&[u64], &[bool]) = (bytemuck::cast_slice(goals), holds_goal);
        let (mut count, mut distance) = (active.len(), 0);
        while count > 0 && !query.is_abandoned() {
            wave.clear();
            wave.extend(active[..count].iter().map(|&tile| {
                let [_, reached] = &mut tiles[tile];
                (tile, std::mem::take(reached))
            }));
            if active.len() < 6 * count {
                active.resize(6 * count, 0);
            }
            let mut next = NextWave { tiles, active, count: 0 };
            for &(tile, cells) in wave.iter() {
                visit(tile, cells, distance);
                if holds_goal[tile] && cells & goals[tile] != 0 {
                    return Some((tiling.cell(tile, cells & goals[tile]), distance));
                }
                let sideways = (cells & !LAST_COLUMN) << 1 | (cells & !FIRST_COLUMN) >> 1;
                next.enter(tile, sideways | cells << 8 | cells >> 8);
                next.cross_into(tile - 1, (cells & FIRST_COLUMN) << 7);
                next.cross_into(tile + 1, (cells & LAST_COLUMN) >> 7);
                next.cross_into(tile - tiling.across, cells << 56);
                next.cross_into(tile + tiling.across, cells >> 56);
                if tile + tiling.per_level < next.tiles.len() {
                    next.enter(tile + tiling.per_level, cells);
                }
            }
            (count, distance) = (next.count, distance + 1);
        }
        None
    }

    fn place_ends(&mut self, query: &Query<'_>, tiling: Tiling, tiles: &mut [Fronts]) {
        self.goals = Buffer::sparse(8 * tiling.len());
        let goals: &mut [u64] = bytemuck::cast_slice_mut(&mut self.goals);
        self.holds_goal.clear();
        self.holds_goal.resize(tiling.len(), false);
        query.goals().for_each(|goal| {
            let (tile, bit) = tiling.locate(goal);
            goals[tile] |= bit;
            self.holds_goal[tile] = true;
        });
        self.active.resize(query.starts.len(), 0);
        let mut first = NextWave { tiles, active: &mut self.active, count: 0 };
        for (tile, bit) in query.starts.iter().map(|&start| tiling.locate(start)) {
            first.enter(tile, bit);
        }
        let count = first.count;
        self.active.truncate(count);
    }
}

/// Cuts the grid into tiles, in `scratch`.
fn cut<'a>(query: &Query<'_>, tiling: Tiling, scratch: &'a mut Scratch) -> &'a mut [Fronts] {
    let Tiling { layout, across, per_level } = tiling;
    let tiles = scratch.lend(2 * tiling.len(), 2 * tiling.len()).as_chunks_mut().0;
    for level in 0..layout.size.levels {
        let bands = tiles[level * per_level + across..].chunks_exact_mut(across);
        for (top, band) in (0..layout.size.rows).step_by(8).zip(bands) {
            // Rows past the last one are all taken from the closed row below it.
            let rows: [&[u8]; 8] = std::array::from_fn(|offset| {
                let row = (top + offset).min(layout.size.rows);
                &query.open[layout.index(Pos::layered(level, row, 0)) / 8..][..band.len()]
            });
            for (byte, [unseen, _]) in band.iter_mut().enumerate() {
                *unseen = u64::from_le_bytes(rows.map(|row| row[byte]));
            }
        }
    }
    tiles
}
