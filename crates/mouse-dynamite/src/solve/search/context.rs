//! What every job is given.

use crate::solve::model::{Graph, Rooms};
use crate::solve::options::Stop;

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) graph: &'a Graph,
    pub(super) rooms: &'a Rooms,
    pub(super) stop: Stop<'a>,
    /// Only plans that cost less are of interest.
    pub(super) cutoff: u64,
}

/// From this many cells on, annealing is too slow, and the local search reroutes instead.
const BIG_CELLS: usize = 3000;
/// From this size on, an epoch takes seconds.
const SLOW_SIZE: usize = 1 << 20;

impl Context<'_> {
    /// What it takes to evaluate the relaxation: a search of the cells for each mouse.
    pub(super) fn size(&self) -> usize {
        self.graph.cells().saturating_mul(self.graph.mice.len())
    }

    pub(super) fn is_big(&self) -> bool {
        self.graph.cells() >= BIG_CELLS
    }

    pub(super) fn is_slow(&self) -> bool {
        self.size() >= SLOW_SIZE
    }
}
