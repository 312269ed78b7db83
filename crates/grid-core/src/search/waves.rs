//! [Bidirectional](https://en.wikipedia.org/wiki/Bidirectional_search) breadth-first search on 8×8 tiles.
//!
//! Four shifts move every cell of a wave in a tile at once. One wave leaves the starts and another
//! the goal, and the shorter of them moves next, so an end that is walled in soon runs dry. As in
//! `tiles`, nothing takes time for the tiles that are not reached.

use std::ops::ControlFlow::{Break, Continue};

use super::query::{Found, Origin, Progress, Query};
use super::tiling::{Cutter, FIRST_COLUMN, LAST_COLUMN, sideways};
use super::trail::{self, Labels};
use crate::buffer::Buffer;
use crate::{Pos, Route};

const ORIGINS: [Origin; 2] = [Origin::Starts, Origin::Goal];

/// For each origin, the cells that are seen or known to be walls, and those of them in its wave.
type State = [[u64; 2]; 2];

/// A search that can be paused. Its states are zero but for the tiles in its lists.
#[derive(Debug, Default)]
pub(super) struct WaveSearch {
    cutter: Cutter,
    states: Buffer,
    is_cut: Vec<bool>,
    waves: [Wave; 2],
    /// The wave that is moving, as tiles and their cells.
    moving: Vec<(usize, u64)>,
}

#[derive(Debug, Default)]
struct Wave {
    distance: u32,
    /// It is in the first `len` of these.
    tiles: Vec<u32>,
    len: usize,
    labels: Labels,
}

struct NextWave<'a> {
    states: &'a mut [State],
    side: usize,
    /// The first `len` are in use, and there is room for every tile that the wave may enter.
    tiles: &'a mut [u32],
    len: usize,
}

impl NextWave<'_> {
    /// Without a branch, because whether a wave goes on within its tile is hard to predict.
    #[inline(always)]
    fn enter(&mut self, tile: usize, cells: u64) {
        let [seen, reached] = &mut self.states[tile][self.side];
        let new = cells & !*seen;
        self.tiles[self.len] = tile as u32;
        self.len += usize::from((new != 0) & (*reached == 0));
        *seen |= new;
        *reached |= new;
    }

    /// With a branch, because a wave seldom crosses any one side.
    #[inline(always)]
    fn cross_into(&mut self, tile: usize, cells: u64) {
        if cells & !self.states[tile][self.side][0] != 0 {
            self.enter(tile, cells);
        }
    }
}

impl WaveSearch {
    pub(super) fn begin(&mut self, query: &Query<'_>) {
        let states: &mut [State] = bytemuck::cast_slice_mut(&mut self.states);
        let waiting = self.waves.iter().flat_map(|wave| &wave.tiles[..wave.len]);
        for &tile in waiting.chain(self.cutter.tiles()) {
            (states[tile as usize], self.is_cut[tile as usize]) = (State::default(), false);
        }
        self.waves.iter_mut().for_each(|wave| wave.labels.clear(self.cutter.tiles()));
        let tiling = self.cutter.begin(query.grid);
        self.states.reserve(size_of::<State>() * tiling.len);
        if self.is_cut.len() < tiling.len {
            self.is_cut = vec![false; tiling.len];
        }
        let states: &mut [State] = bytemuck::cast_slice_mut(&mut self.states);
        for (side, wave) in self.waves.iter_mut().enumerate() {
            wave.tiles.clear();
            query.ends(ORIGINS[side]).0.for_each_open(query.grid, |source| {
                let (tile, cell) = tiling.locate(source);
                if states[tile][side][0] == 0 {
                    wave.tiles.push(tile as u32);
                }
                states[tile][side] = [states[tile][side][0] | cell; 2];
            });
            (wave.distance, wave.len) = (0, wave.tiles.len());
            wave.labels.begin(query, tiling);
        }
    }

    /// Says that much of the grid is about to be searched.
    pub(super) fn expect_more(&mut self) {
        self.states.prepare(size_of::<State>() * self.cutter.tiling.len);
    }

    /// Moves the waves until they have visited so many tiles.
    pub(super) fn advance(&mut self, query: &Query<'_>, mut visits: usize) -> Progress {
        while visits > 0 {
            let [forward, backward] = &self.waves;
            if backward.len <= forward.len {
                self.run::<1>(query, &mut visits)?
            } else {
                self.run::<0>(query, &mut visits)?
            }
        }
        Continue(())
    }

    /// Moves one wave until it is clearly the longer: changing over at each move would cost more.
    #[inline(never)]
    fn run<const SIDE: usize>(&mut self, query: &Query<'_>, visits: &mut usize) -> Progress {
        let Self { cutter, moving, waves, .. } = self;
        let (tiling, longest, other_distance) =
            (cutter.tiling, 3 * waves[1 - SIDE].len / 2 + 2, waves[1 - SIDE].distance);
        let states: &mut [State] = &mut bytemuck::cast_slice_mut(&mut self.states)[..tiling.len];
        let (is_cut, wave) = (&mut self.is_cut[..tiling.len], &mut waves[SIDE]);
        while *visits > 0 && wave.len <= longest {
            let distance = wave.distance + other_distance;
            if wave.len == 0 || distance > query.limit {
                return Break(None);
            }
            if wave.tiles.len() <= 6 * wave.len {
                wave.tiles.resize(12 * wave.len, 0);
            }
            if moving.len() < wave.len {
                moving.resize(2 * wave.len, (0, 0));
            }
            let moving = &mut moving[..wave.len];
            for (moving, &tile) in moving.iter_mut().zip(&wave.tiles) {
                let (tile, state) = (tile as usize, &mut states[tile as usize]);
                if !is_cut[tile] {
                    let open = cutter.cut(query.grid, tile).1;
                    state.iter_mut().for_each(|[seen, reached]| {
                        (*seen, *reached) = (*seen | !open, *reached & open)
                    });
                    is_cut[tile] = true;
                }
                let cells = std::mem::take(&mut state[SIDE][1]);
                if let shared @ 1.. = cells & state[1 - SIDE][0] {
                    let route = query.wants_route.then(|| self.retrace(tiling.pos(tile, shared)));
                    return Break(Some(Found { distance, route }));
                }
                *moving = (tile, cells);
            }
            if let Some(mut labels) = wave.labels.writer(wave.distance as usize) {
                moving.iter().for_each(|&(tile, cells)| labels(tile, cells));
            }
            let mut next = NextWave { states, side: SIDE, tiles: &mut wave.tiles, len: 0 };
            // The tiles around a level are all wall, and have no neighbours to look at.
            for &(tile, cells) in moving.iter().filter(|&&(_, cells)| cells != 0) {
                next.enter(tile, sideways(cells) | cells << 8 | cells >> 8);
                next.cross_into(tile - 1, (cells & FIRST_COLUMN) << 7);
                next.cross_into(tile + 1, (cells & LAST_COLUMN) >> 7);
                next.cross_into(tile - tiling.across, cells << 56);
                next.cross_into(tile + tiling.across, cells >> 56);
                let beyond = tiling.next_level(tile, ORIGINS[SIDE]);
                if beyond < next.states.len() {
                    next.enter(beyond, cells);
                }
            }
            *visits = visits.saturating_sub(wave.len);
            (wave.len, wave.distance) = (next.len, wave.distance + 1);
        }
        Continue(())
    }

    fn retrace(&self, meeting: Pos) -> Route {
        let half = |side: usize| {
            let Wave { labels, distance, .. } = &self.waves[side];
            trail::retrace(
                ORIGINS[side],
                meeting,
                *distance as usize,
                labels.reader(self.cutter.tiling),
            )
        };
        let (first, second) = (half(0), half(1));
        let (start, mut moves) = (first.start(), first.into_moves());
        moves.extend(second.moves());
        Route::new(start, second.end(), moves)
    }
}
