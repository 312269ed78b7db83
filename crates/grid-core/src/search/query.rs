//! What a search is asked, in the terms that the kernels work in.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::layout::Layout;
use crate::{Grid, Pos};

/// Where a search ends. A [`Pos`] or a slice of them converts into one.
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

    pub(super) fn query(self) -> Query<'a> {
        Query::new(self.grid, &[self.start], self.goal)
    }
}

/// A kernel did not apply, or ran out of budget. It says nothing about the answer.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct GaveUp;

pub(super) struct Query<'a> {
    pub(super) layout: Layout,
    /// The grid's bit plane.
    pub(super) open: &'a [u8],
    /// The indices of the open starts, each once.
    pub(super) starts: Vec<usize>,
    grid: &'a Grid,
    goal: Goal<'a>,
    abandoned: Option<&'a AtomicBool>,
}

impl<'a> Query<'a> {
    pub(super) fn new(grid: &'a Grid, starts: &[Pos], goal: Goal<'a>) -> Self {
        let mut starts: Vec<usize> = open_indices(grid, starts).collect();
        starts.sort_unstable();
        starts.dedup();
        Self { layout: grid.layout(), open: grid.bytes(), starts, grid, goal, abandoned: None }
    }

    /// Lets a kernel stop with any answer once `flag` is set.
    pub(super) fn abandoned_on(self, flag: &'a AtomicBool) -> Self {
        Self { abandoned: Some(flag), ..self }
    }

    #[inline]
    pub(super) fn is_abandoned(&self) -> bool {
        self.abandoned.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    /// Whether a start is on the border that is the goal. On a thin grid the border is most of
    /// the cells, and this spares listing them.
    pub(super) fn starts_on_goal_border(&self) -> bool {
        let is_border = |&start: &usize| self.layout.size.is_border(self.layout.pos(start));
        matches!(self.goal, Goal::Border) && self.starts.iter().any(is_border)
    }

    /// The indices of the open cells of the goal.
    pub(super) fn goals(&self) -> Box<dyn Iterator<Item = usize> + '_> {
        match &self.goal {
            Goal::Cell(cell) => Box::new(open_indices(self.grid, std::slice::from_ref(cell))),
            Goal::AnyOf(cells) => Box::new(open_indices(self.grid, cells)),
            Goal::Border => Box::new(self.grid.open_on_border()),
        }
    }
}

fn open_indices(grid: &Grid, cells: &[Pos]) -> impl Iterator<Item = usize> {
    cells.iter().filter(|&&cell| grid.get(cell)).map(|&cell| grid.layout().index(cell))
}
