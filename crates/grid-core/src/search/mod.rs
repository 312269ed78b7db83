//! Shortest paths. `plain` is the definition, the other kernels must agree with it, and `choice`
//! picks among them.

mod agenda;
mod beeline;
mod choice;
mod corridors;
mod distances;
mod plain;
mod query;
mod runner;
mod scratch;
#[cfg(test)]
mod tests;
mod tiles;
mod trail;

pub use distances::Distances;
pub use query::{Goal, Leg};

use crate::{Grid, Pos, Route};
use choice::Choice;
use query::Query;

/// Finds shortest paths, and keeps its buffers from one search to the next.
///
/// A search may have several starts, and ends at the nearest cell of its [`Goal`]. Starts and goals
/// that are closed or off the grid are ignored. Time and memory are linear in the grid's cells.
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
        self.choice.distance(&Query::new(grid, starts, goal.into()))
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
        self.choice.two_legs(first.query(), second.query())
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
        self.choice.route(&Query::new(grid, starts, goal.into()))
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
        self.choice.distances(&Query::new(grid, starts, Goal::AnyOf(&[])))
    }
}
