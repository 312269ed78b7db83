//! The one place that chooses a kernel.
//!
//! Nothing dear is done until the search has already cost as much, or is sure to:
//!
//! 1. `elbow` looks for a way along straight lines.
//! 2. Then come turns that double in length. A turn goes to `jumps` while the ground is open, to
//!    `tiles` while the way is nearly direct, and otherwise to `waves`.
//! 3. `waves` also has a small share of every turn, in which it finds out if an end is walled in.
//! 4. Before `waves` takes over a long search among corridors, the dead ends are filled, and
//!    `corridors` has one try.

use std::mem;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering};

use super::corridors::Corridors;
use super::distances::Distances;
use super::jumps::JumpSearch;
use super::query::{Found, Goal, Origin, Progress, Query};
use super::sample::Sample;
use super::sweep::fill_dead_ends;
use super::tiles::TileSearch;
use super::tiling::Tiling;
use super::waves::WaveSearch;
use super::{elbow, field, parallel, plain};
use crate::Pos;

/// In jump points or visits to tiles, which cost about the same. It is enough for a nearby goal.
const FIRST_TURN: usize = 32;
/// An abandoned search goes on for no longer than this.
const LONGEST_TURN: usize = 1 << 14;
/// While another kernel has the turns, `waves` gets one part in so many.
const LESSER_SHARE: usize = 32;
/// One pass over so many cells costs about as much as a visit to a tile.
const CELLS_PER_VISIT: usize = 4096;
/// Jumps from different sources cross the same cells, so many sources are left to `tiles`.
const MOST_SOURCES: usize = 16;
/// An exit within so many moves is found without listing the whole border.
const NEAR: usize = 16;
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

    #[inline]
    pub(super) fn find(&mut self, query: &Query<'_>) -> Option<Found> {
        if self.plain_only { plain::find(query) } else { self.kernels.find(query) }
    }

    pub(super) fn distances(&mut self, query: &Query<'_>) -> Distances {
        if self.plain_only { plain::distances(query) } else { field::flood(query) }
    }

    /// The second leg is of no use unless the first can be made.
    pub(super) fn two_legs(
        &mut self,
        first: Query<'_>,
        second: Query<'_>,
    ) -> Option<(Found, Option<Found>)> {
        let cells = first.grid.size().cells();
        if self.plain_only || cells < FEWEST_CELLS_FOR_A_THREAD {
            return Some((self.find(&first)?, self.find(&second)));
        }
        let Self { kernels, second_leg, .. } = self;
        // A nearly direct way is found sooner than a thread starts.
        if let Break(found) = kernels.search(&first, Effort::DirectOnly) {
            return Some((found?, kernels.find(&second)));
        }
        let is_pointless = AtomicBool::new(false);
        let second = Query { abandoned: Some(&is_pointless), ..second };
        let first_leg = || {
            let found = kernels.find(&first);
            is_pointless.store(found.is_none(), Ordering::Relaxed);
            found
        };
        let (found, onward) = parallel::join(first_leg, || second_leg.find(&second));
        Some((found?, onward.unwrap_or_else(|| kernels.find(&second))))
    }
}

#[derive(Debug, Default)]
struct Kernels {
    jumps: JumpSearch,
    tiles: TileSearch,
    waves: WaveSearch,
    corridors: Corridors,
    exits: Vec<Pos>,
}

/// Whether to stop, with no answer, at a way that turns out not to be nearly direct.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effort {
    DirectOnly,
    Any,
}

impl Kernels {
    #[inline]
    fn find(&mut self, query: &Query<'_>) -> Option<Found> {
        self.search(query, Effort::Any).break_value()?
    }

    #[inline]
    fn search(&mut self, query: &Query<'_>, effort: Effort) -> Progress {
        match (query.starts, query.goal, query.goal.only_cell()) {
            (&[start], Goal::Border, _) => return self.search_border(query, start, effort),
            (&[start], _, Some(goal)) if !query.grid.get(start) || !query.grid.get(goal) => {
                return Break(None);
            }
            (&[start], _, Some(goal)) => elbow::find(query, start, goal)?,
            _ => {}
        }
        self.take_turns(query, effort)
    }

    /// Tries the exits nearby first. If the border has few, they then make an ordinary list of goals.
    fn search_border(&mut self, query: &Query<'_>, start: Pos, effort: Effort) -> Progress {
        let mut exits = mem::take(&mut self.exits);
        exits.clear();
        exits.extend(query.grid.open_on_border_near(start, NEAR));
        let near =
            Query { goal: Goal::AnyOf(&exits), limit: query.limit.min(NEAR as u32), ..*query };
        let mut progress = Break(self.find(&near));
        if matches!(progress, Break(None)) && query.limit > near.limit {
            exits.clear();
            exits.extend(query.grid.open_on_border().take(MOST_SOURCES + 1));
            progress = match exits.len() {
                ..=MOST_SOURCES => {
                    self.search(&Query { goal: Goal::AnyOf(&exits), ..*query }, effort)
                }
                _ => self.take_turns(query, effort),
            };
        }
        self.exits = exits;
        progress
    }

    fn take_turns(&mut self, query: &Query<'_>, effort: Effort) -> Progress {
        let (grid, size) = (query.grid, query.grid.size());
        if size.cells() == 0
            || query.starts.is_empty()
            || query.goal.cells().is_some_and(<[Pos]>::is_empty)
        {
            return Break(None);
        }
        // A tall stack of tiny levels would be mostly empty tiles.
        if Tiling::new(size).len > size.cells() / 2 + 1024 {
            return Break(plain::find(query));
        }
        // An estimate needs a single target, and either end can be that.
        let origin = if query.goal.only_cell().is_some() { Origin::Starts } else { Origin::Goal };
        let (sources, targets) = query.ends(origin);
        let target = targets.only_cell().filter(|&target| grid.get(target));
        let are_few = sources.cells().is_some_and(|cells| cells.len() <= MOST_SOURCES);

        let Self { jumps, tiles, waves, corridors, .. } = self;
        let mut jumps = target.filter(|_| are_few && size.levels == 1).map(|target| {
            jumps.begin(query, origin, target);
            jumps
        });
        let mut jumps_are_stalled = give_turn(&mut jumps, query, 2 * FIRST_TURN, FIRST_TURN)?;
        waves.begin(query);
        waves.advance(query, FIRST_TURN / 8)?;
        // On open ground, a short search is over before the other kernels have been set up.
        if !jumps_are_stalled {
            jumps_are_stalled = give_turn(&mut jumps, query, 4 * FIRST_TURN, FIRST_TURN)?;
        }
        let Some(sample) = Sample::of(query) else { return Break(None) };
        let mut corridors = sample.is_narrow.then_some(corridors);
        let mut tiles = target.map(|target| {
            tiles.begin(query, origin, target);
            tiles
        });

        let (mut turn, visits_per_pass) = (FIRST_TURN, size.cells() / CELLS_PER_VISIT);
        let mut filled = None;
        while !query.is_abandoned() {
            // Only a long search repays work on the whole grid.
            let is_long =
                turn >= visits_per_pass.min(LONGEST_TURN) || sample.span > size.cells().isqrt() / 2;
            // On one level, corridors make any long way crooked.
            let is_maze = is_long && sample.is_narrow && size.levels == 1;
            tiles.take_if(|tiles| is_maze || !is_nearly_direct(tiles.loss_and_gain()));
            match &mut tiles {
                _ if !jumps_are_stalled => {}
                Some(tiles) => {
                    if is_long && turn > 2 * FIRST_TURN {
                        tiles.expect_more();
                    }
                    tiles.advance(query, turn)?;
                }
                None if effort == Effort::DirectOnly => break,
                None => {
                    let corridors = corridors.take_if(|_| is_long);
                    if corridors.is_some() && sample.has_dead_ends {
                        filled = Some(fill_dead_ends(query));
                    }
                    // The tiles that `waves` has cut keep their dead ends, which changes no distance.
                    let query = &Query { grid: filled.as_ref().unwrap_or(grid), ..*query };
                    if let Some(corridors) = corridors {
                        corridors.find(query, visits_per_pass + 8)?;
                    }
                    if is_long {
                        waves.expect_more();
                    }
                    waves.advance(query, turn)?;
                }
            }
            waves.advance(query, turn / LESSER_SHARE)?;
            turn = LONGEST_TURN.min(2 * turn);
            jumps_are_stalled = give_turn(&mut jumps, query, turn, turn.isqrt())?;
        }
        Continue(())
    }
}

/// Runs `jumps` if it applies, and tells whether it is stalled. A small `allowance` lets a stalled
/// one creep on, since it may yet reach open ground.
#[inline]
fn give_turn(
    jumps: &mut Option<&mut JumpSearch>,
    query: &Query<'_>,
    turn: usize,
    allowance: usize,
) -> ControlFlow<Option<Found>, bool> {
    let Some(jumps) = jumps else { return Continue(true) };
    jumps.allow(allowance);
    jumps.advance(query, turn)?;
    Continue(jumps.is_stalled())
}

/// A* pays while detours add little to the way that it has made. Any grid forces a few.
fn is_nearly_direct((loss, gain): (usize, usize)) -> bool {
    loss <= 32 + gain / 8
}
