//! What a search is asked, in the terms that the kernels work in.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::{Grid, Move, Pos, Route};

/// A grid has at most `u32::MAX` cells, so no shortest route is longer.
pub(super) const NO_LIMIT: u32 = u32::MAX - 1;

/// Where a search ends. A [`Pos`] converts into one, and so does a borrowed slice, array or vector of them.
///
/// ```
/// use grid_core::{Goal, Grid, Pos, Search, Size};
///
/// let hall = Grid::from_fn(Size::new(9, 9), |_| true);
/// let (mut search, start) = (Search::new(), [Pos::new(4, 4)]);
/// let (near, far) = (Pos::new(4, 6), Pos::new(8, 8));
/// assert_eq!(search.distance(&hall, &start, &[far, near]), Some(2));
/// assert_eq!(search.distance(&hall, &start, &vec![far]), Some(8));
/// assert_eq!(search.distance(&hall, &start, Goal::Border), Some(4));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Goal<'a> {
    /// One cell.
    Cell(Pos),
    /// The nearest of these cells.
    AnyOf(&'a [Pos]),
    /// The nearest cell in the first or last row or column of a level.
    Border,
}

impl Goal<'_> {
    /// The cells, if they are listed.
    #[inline]
    pub(super) fn cells(&self) -> Option<&[Pos]> {
        match self {
            Self::Cell(cell) => Some(std::slice::from_ref(cell)),
            Self::AnyOf(cells) => Some(cells),
            Self::Border => None,
        }
    }

    #[inline]
    pub(super) fn only_cell(self) -> Option<Pos> {
        match self {
            Self::Cell(cell) | Self::AnyOf(&[cell]) => Some(cell),
            _ => None,
        }
    }

    /// Shows `visit` the open cells. Some may come twice.
    #[inline]
    pub(super) fn for_each_open(self, grid: &Grid, visit: impl FnMut(Pos)) {
        match self.cells() {
            Some(cells) => cells.iter().copied().filter(|&cell| grid.get(cell)).for_each(visit),
            None => grid.open_on_border().for_each(visit),
        }
    }
}

impl From<Pos> for Goal<'_> {
    fn from(cell: Pos) -> Self {
        Self::Cell(cell)
    }
}

impl<'a> From<&'a [Pos]> for Goal<'a> {
    fn from(cells: &'a [Pos]) -> Self {
        Self::AnyOf(cells)
    }
}

impl<'a, const N: usize> From<&'a [Pos; N]> for Goal<'a> {
    fn from(cells: &'a [Pos; N]) -> Self {
        Self::AnyOf(cells)
    }
}

impl<'a> From<&'a Vec<Pos>> for Goal<'a> {
    fn from(cells: &'a Vec<Pos>) -> Self {
        Self::AnyOf(cells)
    }
}

/// One part of a journey, for [`Search::two_legs`](crate::Search::two_legs).
#[derive(Clone, Copy, Debug)]
pub struct Leg<'a> {
    grid: &'a Grid,
    start: Pos,
    goal: Goal<'a>,
}

impl<'a> Leg<'a> {
    /// The way from `start` to `goal` on `grid`.
    pub fn new(grid: &'a Grid, start: Pos, goal: impl Into<Goal<'a>>) -> Self {
        Self { grid, start, goal: goal.into() }
    }

    pub(super) fn query(&self) -> Query<'_> {
        Query::new(self.grid, std::slice::from_ref(&self.start), self.goal)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Query<'a> {
    pub(super) grid: &'a Grid,
    pub(super) starts: &'a [Pos],
    pub(super) goal: Goal<'a>,
    /// The most moves that an answer may have.
    pub(super) limit: u32,
    pub(super) wants_route: bool,
    /// Once this is set, a kernel may stop with any answer.
    pub(super) abandoned: Option<&'a AtomicBool>,
}

impl<'a> Query<'a> {
    #[inline]
    pub(super) fn new(grid: &'a Grid, starts: &'a [Pos], goal: Goal<'a>) -> Self {
        Self { grid, starts, goal, limit: NO_LIMIT, wants_route: false, abandoned: None }
    }

    /// The sources and the targets of a search from `origin`.
    #[inline]
    pub(super) fn ends(&self, origin: Origin) -> (Goal<'a>, Goal<'a>) {
        match origin {
            Origin::Starts => (Goal::AnyOf(self.starts), self.goal),
            Origin::Goal => (self.goal, Goal::AnyOf(self.starts)),
        }
    }

    #[inline]
    pub(super) fn is_abandoned(&self) -> bool {
        self.abandoned.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}

/// The answer to a query whose goal can be reached.
#[derive(Debug)]
pub(super) struct Found {
    pub(super) distance: u32,
    /// Present if the query wants it.
    pub(super) route: Option<Route>,
}

/// A kernel breaks off with the answer, or lets the search continue without one.
pub(super) type Progress = ControlFlow<Option<Found>>;

/// The end that a kernel sets out from. It calls those cells *sources*, and the others *targets*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    #[default]
    Starts,
    /// Such a search undoes moves, so it climbs where a route would fall.
    Goal,
}

impl Origin {
    /// Whether the levels allow a way from `source` to `target`.
    pub(super) fn may_lead(self, source: Pos, target: Pos) -> bool {
        match self {
            Self::Starts => source.level <= target.level,
            Self::Goal => source.level >= target.level,
        }
    }

    /// The route of a search that made `moves` from `source` to `target`, given last move first.
    pub(super) fn route(self, source: Pos, target: Pos, mut moves: Vec<Move>) -> Route {
        if self == Self::Starts {
            moves.reverse();
            return Route::new(source, target, moves);
        }
        moves.iter_mut().for_each(|step| *step = step.opposite().unwrap_or(Move::Fall));
        Route::new(target, source, moves)
    }
}
