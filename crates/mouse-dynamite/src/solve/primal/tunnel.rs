//! The cheapest ways from the entrance when walls can be crossed at a price.

use std::iter;

use grid_core::graph::dijkstra;

use crate::solve::model::{Cell, ENTRANCE, Graph};
use crate::solve::options::{Stop, Stopped};

/// For each cell reached, the one before it on the way from the entrance.
pub(super) struct Tunnels(Vec<Option<u32>>);

impl Tunnels {
    /// Spreads from the entrance until `is_enough` says so of a cell. `price` is that of
    /// entering a cell.
    pub(super) fn dig(
        graph: &Graph,
        mut price: impl FnMut(Cell) -> u64,
        mut is_enough: impl FnMut(Cell) -> bool,
        stop: Stop<'_>,
    ) -> Result<Self, Stopped> {
        let mut before = graph.table(None);
        let mut is_done = false;
        // Prices are on cells, so the first way into a cell is the cheapest.
        let edges = |cell: Cell| {
            let enter = |next: Cell| {
                if is_done || before[next].is_some() || next == ENTRANCE || next == graph.cells() {
                    return None;
                }
                before[next] = Some(cell as u32);
                is_done = is_enough(next);
                (!is_done).then(|| (next, price(next)))
            };
            graph.neighbours(cell).map(enter).into_iter().flatten()
        };
        let search = dijkstra(graph.cells(), [ENTRANCE], edges);
        search.enumerate().try_for_each(|(turn, _)| stop.check_sometimes(turn))?;
        Ok(Self(before))
    }

    /// The cells from `from` back to the entrance.
    pub(super) fn way_home(&self, from: Cell) -> impl Iterator<Item = Cell> {
        iter::successors(Some(from), |&cell| self.0[cell].map(|before| before as Cell))
    }
}
