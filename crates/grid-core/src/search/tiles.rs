//! [A*](https://en.wikipedia.org/wiki/A*_search_algorithm) on 8×8 tiles, each in one word.
//!
//! A cell's *total* is its distance plus the estimate of what remains. As in Hadlock's search, a
//! move towards the target keeps the total and a detour adds two. So three lists are the whole
//! priority queue, and shifts move all of a tile's cells with one total at once.
//!
//! A tile is cut from the grid when it is first reached, and only those reached are cleared
//! afterwards, so nothing takes time for the rest of the grid.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};

use super::compass::{Compass, manhattan};
use super::frontier::{CLOSED, Frontier, State};
use super::query::{Found, Origin, Progress, Query};
use super::tiling::Cutter;
use super::trail::{self, Labels};
use crate::buffer::Buffer;
use crate::{Grid, Pos};

/// A search for one target that can be paused. Its states are zero but for the tiles in its lists.
#[derive(Debug, Default)]
pub(super) struct TileSearch {
    origin: Origin,
    compass: Compass,
    cutter: Cutter,
    states: Buffer,
    /// For each tile that has been cut, where it lies from the target.
    bearings: Vec<u8>,
    /// The total of each settled cell.
    labels: Labels,
    /// The tiles in which cells wait, for each total modulo 3, and how many there are.
    waiting: [Vec<u32>; 3],
    lens: [usize; 3],
    /// The total, the tile and the bit of each cell to set out from, the least total last.
    sources: Vec<(u32, u32, u64)>,
    total: usize,
    first_total: usize,
    /// The estimate at the tile that has come nearest to the target.
    least_estimate: usize,
}

impl TileSearch {
    pub(super) fn begin(&mut self, query: &Query<'_>, origin: Origin, target: Pos) {
        let states: &mut [State] = bytemuck::cast_slice_mut(&mut self.states);
        let waiting = self
            .waiting
            .iter()
            .zip(std::mem::take(&mut self.lens))
            .flat_map(|(tiles, len)| &tiles[..len]);
        waiting.chain(self.cutter.tiles()).for_each(|&tile| states[tile as usize] = [0; 4]);
        self.labels.clear(self.cutter.tiles());

        let tiling = self.cutter.begin(query.grid);
        (self.origin, self.compass) = (origin, Compass::towards(target));
        self.states.reserve(size_of::<State>() * tiling.len);
        self.labels.begin(query, tiling);
        if self.bearings.len() < tiling.len {
            self.bearings = vec![0; tiling.len];
        }
        self.sources.clear();
        query.ends(origin).0.for_each_open(query.grid, |source| {
            if origin.may_lead(source, target) {
                let (tile, cell) = tiling.locate(source);
                self.sources.push((manhattan(source, target) as u32, tile as u32, cell));
            }
        });
        self.sources.sort_unstable_by_key(|&(total, ..)| Reverse(total));
        self.total = self.sources.last().map_or(0, |&(total, ..)| total as usize);
        (self.first_total, self.least_estimate) = (self.total, self.total);
    }

    /// The moves that detours have added so far, and how many nearer to the target that has got it.
    pub(super) fn loss_and_gain(&self) -> (usize, usize) {
        (self.total - self.first_total, self.first_total - self.least_estimate)
    }

    /// Says that much of the grid is about to be searched.
    pub(super) fn expect_more(&mut self) {
        self.states.prepare(size_of::<State>() * self.cutter.tiling.len);
    }

    /// Visits at most so many tiles.
    pub(super) fn advance(&mut self, query: &Query<'_>, mut visits: usize) -> Progress {
        let most_added = self.sources.len().saturating_add(visits.saturating_mul(6));
        for (tiles, len) in self.waiting.iter_mut().zip(self.lens) {
            let room = self.cutter.tiling.len.min(most_added.saturating_add(len)) + 1;
            tiles.resize(tiles.len().max(room), 0);
        }
        while visits > 0 {
            let step = (0..3).find(|step| self.lens[(self.total + step) % 3] > 0);
            let nearest_source =
                self.sources.last().map_or(usize::MAX, |&(total, ..)| total as usize);
            let total = step.map_or(nearest_source, |step| nearest_source.min(self.total + step));
            if total > query.limit as usize {
                return Break(None);
            }
            self.total = total;
            if self.settle(query.grid, &mut visits) {
                let route = query.wants_route.then(|| {
                    let (target, has_total) =
                        (self.compass.target, self.labels.reader(self.cutter.tiling));
                    trail::retrace(self.origin, target, total, |pos, moves| {
                        has_total(pos, moves + manhattan(pos, target))
                    })
                });
                return Break(Some(Found { distance: total as u32, route }));
            }
        }
        Continue(())
    }

    /// Settles the cells of the current total while visits last, and tells if the target is one.
    #[inline(always)]
    fn settle(&mut self, grid: &Grid, visits: &mut usize) -> bool {
        let Self { compass, cutter, waiting, lens, sources, .. } = self;
        let (tiling, target) = (cutter.tiling, compass.target);
        let (target_tile, target_cell) = tiling.locate(target);
        let target_level = target.level * tiling.per_level;
        let states: &mut [State] = &mut bytemuck::cast_slice_mut(&mut self.states)[..tiling.len];
        let (bearings, mut labels) =
            (&mut self.bearings[..tiling.len], self.labels.writer(self.total));
        let slots = [self.total % 3, (self.total + 2) % 3];
        let [now, later] = waiting.get_disjoint_mut(slots).expect("a detour changes the slot");
        let mut now = Frontier { tiles: now, len: lens[slots[0]], slot: slots[0] };
        let mut later = Frontier { tiles: later, len: lens[slots[1]], slot: slots[1] };
        while let Some((_, tile, cell)) = sources.pop_if(|source| source.0 as usize == self.total) {
            now.offer(&mut states[tile as usize], tile as usize, cell);
        }
        let mut is_reached = false;
        // The tile that joined last goes first, so where the way is open it dives for the target.
        while now.len > 0 && *visits > 0 && !is_reached {
            (now.len, *visits) = (now.len - 1, *visits - 1);
            let tile = now.tiles[now.len] as usize;
            let state = &mut states[tile];
            if state[CLOSED] == 0 {
                let (corner, open) = cutter.cut(grid, tile);
                (state[CLOSED], bearings[tile]) = (!open, compass.bearing(corner));
                self.least_estimate = self.least_estimate.min(manhattan(corner, target));
            }
            let cells = std::mem::take(&mut state[now.slot % 4]) & !state[CLOSED];
            if cells == 0 {
                continue;
            }
            let cells = now.spread(
                &mut later,
                states,
                [tile, tiling.across],
                cells,
                compass,
                bearings[tile],
            );
            if tile.wrapping_sub(target_level) >= tiling.per_level {
                now.cross(&mut later, true, states, tiling.next_level(tile, self.origin), cells);
            }
            if let Some(labels) = &mut labels {
                labels(tile, cells);
            }
            is_reached = tile == target_tile && cells & target_cell != 0;
        }
        (lens[now.slot], lens[later.slot]) = (now.len, later.len);
        is_reached
    }
}
