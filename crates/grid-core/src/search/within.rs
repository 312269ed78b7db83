//! The questions that a search answers, under a limit on the distance.

use super::choice::Choice;
use super::distances::Distances;
use super::query::{Goal, NO_LIMIT, Query};
use crate::{Grid, Pos, Route};

/// A [`Search`](crate::Search) to which all that is past a limit is out of reach. See
/// [`Search::within`](crate::Search::within).
#[derive(Debug)]
#[must_use = "the limit holds only for what is asked through this"]
pub struct Within<'s> {
    choice: &'s mut Choice,
    limit: u32,
}

impl<'s> Within<'s> {
    #[inline]
    pub(super) fn new(choice: &'s mut Choice, limit: u32) -> Self {
        Self { choice, limit: limit.min(NO_LIMIT) }
    }

    /// As [`Search::distance`](crate::Search::distance).
    pub fn distance<'a>(
        &mut self,
        grid: &Grid,
        starts: &[Pos],
        goal: impl Into<Goal<'a>>,
    ) -> Option<u32> {
        let query = Query { limit: self.limit, ..Query::new(grid, starts, goal.into()) };
        self.choice.find(&query).map(|found| found.distance)
    }

    /// As [`Search::route`](crate::Search::route).
    pub fn route<'a>(
        &mut self,
        grid: &Grid,
        starts: &[Pos],
        goal: impl Into<Goal<'a>>,
    ) -> Option<Route> {
        let query =
            Query { limit: self.limit, wants_route: true, ..Query::new(grid, starts, goal.into()) };
        self.choice.find(&query)?.route
    }

    /// As [`Search::nearest`](crate::Search::nearest).
    pub fn nearest(&mut self, grid: &Grid, starts: &[Pos], goals: &[Pos]) -> Option<(usize, u32)> {
        let route = self.route(grid, starts, goals)?;
        Some((goals.iter().position(|&goal| goal == route.end())?, route.moves().len() as u32))
    }

    /// As [`Search::distances`](crate::Search::distances). It takes time and memory only for the
    /// rectangle that the limit spans around the starts.
    pub fn distances(&mut self, grid: &Grid, starts: &[Pos]) -> Distances {
        self.choice
            .distances(&Query { limit: self.limit, ..Query::new(grid, starts, Goal::AnyOf(&[])) })
    }
}
