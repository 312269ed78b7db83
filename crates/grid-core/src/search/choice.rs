//! The one place that chooses a kernel.
//!
//! Nothing is predicted. The kernels that suit only some mazes go first, and each gives up early if
//! what it meets does not suit it:
//!
//! 1. `beeline` while the way is nearly direct;
//! 2. `corridors` while junctions are rare;
//! 3. `tiles` otherwise, or `plain` where the grid is too thin to fill a tile.

use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

use super::beeline::{Beeline, Budget};
use super::corridors::Corridors;
use super::distances::Distances;
use super::plain::Plain;
use super::query::{GaveUp, Query};
use super::scratch::Scratch;
use super::tiles::TileSearch;
use crate::{Route, Size};

/// Below this many cells, the plain search is over before another has been set up.
const FEWEST_CELLS: usize = 256;
/// A side shorter than this would leave most of each tile empty.
const SHORTEST_TILED_SIDE: usize = 4;
/// Scattered obstacles force a few detours. A maze forces hundreds, and has shown so by this many.
const MOST_DETOURS: usize = 16;
/// A search of fewer cells is over before a second thread would have helped.
const FEWEST_CELLS_FOR_A_THREAD: usize = 1 << 17;

#[derive(Debug, Default)]
pub(super) struct Choice {
    plain_only: bool,
    kernels: Kernels,
    second_leg: Kernels,
}

impl Choice {
    pub(super) fn plain() -> Self {
        Self { plain_only: true, ..Self::default() }
    }

    pub(super) fn distance(&mut self, query: &Query<'_>) -> Option<u32> {
        if self.plain_only {
            self.kernels.plain.distance(query)
        } else {
            self.kernels.distance(query)
        }
    }

    pub(super) fn route(&mut self, query: &Query<'_>) -> Option<Route> {
        if self.plain_only { self.kernels.plain.route(query) } else { self.kernels.route(query) }
    }

    pub(super) fn distances(&mut self, query: &Query<'_>) -> Distances {
        self.kernels.plain.distances(query)
    }

    pub(super) fn two_legs(
        &mut self,
        first: Query<'_>,
        second: Query<'_>,
    ) -> Option<(u32, Option<u32>)> {
        let is_pointless = AtomicBool::new(false);
        let second = second.abandoned_on(&is_pointless);
        if self.plain_only || first.layout.size.cells() < FEWEST_CELLS_FOR_A_THREAD {
            return Some((self.distance(&first)?, self.distance(&second)));
        }
        if let Ok(distance) = self.kernels.direct_distance(&first) {
            return Some((distance?, self.distance(&second)));
        }
        let Self { kernels, second_leg, .. } = self;
        // A new thread tends to queue behind its parent. Meeting once puts them on two processors.
        let started = Barrier::new(2);
        thread::scope(|scope| {
            let helper = thread::Builder::new().spawn_scoped(scope, || {
                started.wait();
                second_leg.crooked_distance(&second)
            });
            if helper.is_ok() {
                started.wait();
            }
            let distance = kernels.crooked_distance(&first);
            is_pointless.store(distance.is_none(), Ordering::Relaxed);
            let onward = match helper {
                Ok(helper) => helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
                // Not every platform or sandbox has threads.
                Err(_) => kernels.distance(&second),
            };
            Some((distance?, onward))
        })
    }
}

#[derive(Debug, Default)]
struct Kernels {
    plain: Plain,
    beeline: Beeline,
    corridors: Corridors,
    tiles: TileSearch,
    scratch: Scratch,
}

impl Kernels {
    fn distance(&mut self, query: &Query<'_>) -> Option<u32> {
        self.direct_distance(query).unwrap_or_else(|GaveUp| self.crooked_distance(query))
    }

    /// The distance, if it can be had without searching much of the grid.
    fn direct_distance(&mut self, query: &Query<'_>) -> Result<Option<u32>, GaveUp> {
        let cells = query.layout.size.cells();
        if query.starts_on_goal_border() {
            Ok(Some(0))
        } else if query.goals().next().is_none() {
            Ok(None)
        } else if cells < FEWEST_CELLS {
            Ok(self.plain.distance(query))
        } else {
            // That is six looks at each word: less than `tiles` needs for open ground.
            let budget = Budget { detours: MOST_DETOURS, words: cells / 64 * 6 };
            self.beeline.distance(query, &mut self.scratch, budget)
        }
    }

    /// The distance, in a maze where `direct_distance` has given up.
    fn crooked_distance(&mut self, query: &Query<'_>) -> Option<u32> {
        query.goals().next()?;
        let size = query.layout.size;
        match self.corridors.distance(query, &mut self.scratch, patience(size)) {
            Ok(distance) => distance,
            Err(GaveUp) if fills_tiles(size) => self.tiles.distance(query, &mut self.scratch),
            Err(GaveUp) => self.plain.distance(query),
        }
    }

    /// `beeline` keeps no record of how it got anywhere, so it has no part in this.
    fn route(&mut self, query: &Query<'_>) -> Option<Route> {
        let size = query.layout.size;
        query.goals().next()?;
        if size.cells() < FEWEST_CELLS {
            return self.plain.route(query);
        }
        match self.corridors.route(query, &mut self.scratch, patience(size)) {
            Ok(route) => route,
            Err(GaveUp) if fills_tiles(size) => self.tiles.route(query, &mut self.scratch),
            Err(GaveUp) => self.plain.route(query),
        }
    }
}

/// The junctions that `corridors` may waste: a few percent of the time of a whole search.
fn patience(size: Size) -> usize {
    size.cells() / 4096 + 8
}

fn fills_tiles(size: Size) -> bool {
    size.rows.min(size.columns) >= SHORTEST_TILED_SIDE
}
