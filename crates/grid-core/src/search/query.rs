//! What a search is asked, in the terms that the kernels work in.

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

pub(super) struct Query<'a> {
    pub(super) layout: Layout,
    /// The grid's bit plane.
    pub(super) open: &'a [u8],
    /// The indices of the open starts, each once.
    pub(super) starts: Vec<usize>,
    grid: &'a Grid,
    goal: Goal<'a>,
}

impl<'a> Query<'a> {
    pub(super) fn new(grid: &'a Grid, starts: &[Pos], goal: Goal<'a>) -> Self {
        let mut starts: Vec<usize> = open_indices(grid, starts).collect();
        starts.sort_unstable();
        starts.dedup();
        Self { layout: grid.layout(), open: grid.bytes(), starts, grid, goal }
    }

    /// Calls `visit` with the index of each open cell of the goal.
    pub(super) fn for_each_goal(&self, visit: impl FnMut(usize)) {
        match self.goal {
            Goal::Cell(cell) => open_indices(self.grid, &[cell]).for_each(visit),
            Goal::AnyOf(cells) => open_indices(self.grid, cells).for_each(visit),
            Goal::Border => self.grid.for_each_on_border(visit),
        }
    }
}

fn open_indices(grid: &Grid, cells: &[Pos]) -> impl Iterator<Item = usize> {
    cells.iter().filter(|&&cell| grid.get(cell)).map(|&cell| grid.layout().index(cell))
}
