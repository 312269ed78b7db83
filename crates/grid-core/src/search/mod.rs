//! Shortest paths. `plain` is the definition, the other kernels must agree with it, and `choice`
//! picks among them: `elbow`, `jumps`, `tiles`, `waves` and `corridors` for a goal, and `field` for
//! every cell. The other files are their parts.

mod agenda;
mod choice;
mod compass;
mod corridors;
mod distances;
mod elbow;
mod field;
mod frontier;
mod jumps;
mod parallel;
mod plain;
mod query;
mod runner;
mod sample;
mod sweep;
#[cfg(test)]
mod tests;
mod tiles;
mod tiling;
mod trail;
mod waves;
mod within;

pub use distances::Distances;
pub use query::{Goal, Leg};
pub use within::Within;

use crate::{Grid, Pos, Route};
use choice::Choice;

/// Finds shortest paths, and keeps its buffers from one search to the next.
///
/// A search may have several starts, and ends at the nearest cell of its [`Goal`]. Starts and goals
/// that are closed or off the grid are ignored. Nothing is remembered of a grid, so it may change
/// between searches.
///
/// # Complexity
/// A distance or a route takes time in step with what the search explores, and with the lists of
/// starts and goals. The buffers are linear in the grid's cells, so keep one `Search` for many
/// queries: a nearby goal then costs the same on any grid, and allocates only its route.
#[derive(Debug, Default)]
pub struct Search {
    choice: Choice,
}

impl Search {
    /// A search that finds the fastest way for each grid.
    pub fn new() -> Self {
        Self::default()
    }

    /// A search by an ordinary queue, one cell at a time, to check or time the other against.
    pub fn plain() -> Self {
        Self { choice: Choice::plain() }
    }

    /// The fewest moves from any of the starts to the goal, if it can be reached.
    ///
    /// ```
    /// use grid_core::{Goal, Grid, Pos, Search, Size};
    ///
    /// let hall = Grid::from_fn(Size::new(9, 9), |_| true);
    /// let mut search = Search::new();
    /// assert_eq!(search.distance(&hall, &[Pos::new(0, 0)], Pos::new(8, 8)), Some(16));
    /// assert_eq!(search.distance(&hall, &[Pos::new(4, 3)], Goal::Border), Some(3));
    /// ```
    pub fn distance<'a>(
        &mut self,
        grid: &Grid,
        starts: &[Pos],
        goal: impl Into<Goal<'a>>,
    ) -> Option<u32> {
        self.within(u32::MAX).distance(grid, starts, goal)
    }

    /// The distances of a journey in two legs: `None` if the first cannot be made, and otherwise
    /// its length and that of the second. In a large maze, two threads search them at once.
    ///
    /// ```
    /// use grid_core::{Goal, Grid, Leg, Pos, Search, Size};
    ///
    /// let hall = Grid::from_fn(Size::new(9, 9), |_| true);
    /// let (start, key) = (Pos::new(4, 4), Pos::new(4, 6));
    /// let legs = Search::new().two_legs(Leg::new(&hall, start, key), Leg::new(&hall, key, Goal::Border));
    /// assert_eq!(legs, Some((2, Some(2))));
    /// ```
    pub fn two_legs(&mut self, first: Leg<'_>, second: Leg<'_>) -> Option<(u32, Option<u32>)> {
        let (first, second) = self.choice.two_legs(first.query(), second.query())?;
        Some((first.distance, second.map(|found| found.distance)))
    }

    /// A shortest route from any of the starts to the goal, if it can be reached. Which of several
    /// equally short ones it is may change between releases.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Search, Size};
    ///
    /// let shaft = Grid::from_fn(Size::layered(3, 1, 2), |pos| pos.level == 0 || pos.column == 1);
    /// let route = Search::new().route(&shaft, &[Pos::new(0, 0)], Pos::layered(2, 0, 1));
    /// assert_eq!(route.unwrap().to_string(), "RFF");
    /// ```
    pub fn route<'a>(
        &mut self,
        grid: &Grid,
        starts: &[Pos],
        goal: impl Into<Goal<'a>>,
    ) -> Option<Route> {
        self.within(u32::MAX).route(grid, starts, goal)
    }

    /// The distance of every cell from the nearest start.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Search, Size};
    ///
    /// let parted = Grid::from_fn(Size::new(1, 5), |pos| pos.column != 3);
    /// let distances = Search::new().distances(&parted, &[Pos::new(0, 0)]);
    /// assert_eq!(distances.get(Pos::new(0, 2)), Some(2));
    /// assert_eq!(distances.get(Pos::new(0, 4)), None);
    /// ```
    pub fn distances(&mut self, grid: &Grid, starts: &[Pos]) -> Distances {
        self.within(u32::MAX).distances(grid, starts)
    }

    /// Which of `goals` is nearest to a start, as its index, and how many moves away it is. Which
    /// of several equally near ones it is may change between releases.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Search};
    ///
    /// let grid = Grid::from_text("...#.\n.....", |_, symbol| symbol == '.')?;
    /// let wells = [Pos::new(0, 4), Pos::new(1, 0)];
    /// assert_eq!(Search::new().nearest(&grid, &[Pos::new(0, 2)], &wells), Some((1, 3)));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn nearest(&mut self, grid: &Grid, starts: &[Pos], goals: &[Pos]) -> Option<(usize, u32)> {
        self.within(u32::MAX).nearest(grid, starts, goals)
    }

    /// This search, looking no further than so many `moves` from the starts.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Search, Size};
    ///
    /// let hall = Grid::from_fn(Size::new(99, 99), |_| true);
    /// let (mut search, guard) = (Search::new(), [Pos::new(50, 50)]);
    /// assert_eq!(search.within(5).distance(&hall, &guard, Pos::new(52, 53)), Some(5));
    /// assert_eq!(search.within(5).distance(&hall, &guard, Pos::new(53, 53)), None);
    /// assert_eq!(search.within(2).distances(&hall, &guard).iter().count(), 13);
    /// ```
    #[inline]
    pub fn within(&mut self, moves: u32) -> Within<'_> {
        Within::new(&mut self.choice, moves)
    }
}
