//! The one place that chooses a kernel.
//!
//! Nothing is predicted. The kernels that suit only some mazes go first, and each gives up early if
//! what it meets does not suit it:
//!
//! 1. `beeline` while the way is nearly direct;
//! 2. `corridors` while junctions are rare;
//! 3. `tiles` otherwise, or `plain` where the grid is too thin to fill a tile.

use super::beeline::{Beeline, Budget};
use super::corridors::Corridors;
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

#[derive(Debug, Default)]
pub(super) struct Kernels {
    pub(super) plain: Plain,
    beeline: Beeline,
    corridors: Corridors,
    tiles: TileSearch,
    scratch: Scratch,
}

impl Kernels {
    pub(super) fn distance(&mut self, query: &Query<'_>) -> Option<u32> {
        self.direct_distance(query).unwrap_or_else(|GaveUp| self.crooked_distance(query))
    }

    /// The distance, if it can be had without searching much of the grid.
    pub(super) fn direct_distance(&mut self, query: &Query<'_>) -> Result<Option<u32>, GaveUp> {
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
    pub(super) fn crooked_distance(&mut self, query: &Query<'_>) -> Option<u32> {
        query.goals().next()?;
        let size = query.layout.size;
        match self.corridors.distance(query, &mut self.scratch, patience(size)) {
            Ok(distance) => distance,
            Err(GaveUp) if fills_tiles(size) => self.tiles.distance(query, &mut self.scratch),
            Err(GaveUp) => self.plain.distance(query),
        }
    }

    /// `beeline` keeps no record of how it got anywhere, so it has no part in this.
    pub(super) fn route(&mut self, query: &Query<'_>) -> Option<Route> {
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
