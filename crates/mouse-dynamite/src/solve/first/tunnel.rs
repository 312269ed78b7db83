//! The cheapest ways from the entrance when walls can be crossed at a price.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use crate::solve::model::{Board, Cell, ENTRANCE};
use crate::solve::options::{Stop, Stopped};

/// For each cell reached, the one before it on the way from the entrance.
pub(super) struct Tunnels(Vec<Option<u32>>);

impl Tunnels {
    /// Spreads from the entrance until `is_enough` says so of a cell. `price` is that of
    /// entering a cell.
    pub(super) fn dig(
        board: &Board,
        mut price: impl FnMut(Cell) -> u64,
        mut is_enough: impl FnMut(Cell) -> bool,
        stop: Stop<'_>,
    ) -> Result<Self, Stopped> {
        let mut before = board.table(None);
        let mut heap = BinaryHeap::from([Reverse((0, ENTRANCE as u32))]);
        let mut turn = 0;
        while let Some(Reverse((cost, cell))) = heap.pop() {
            stop.check_sometimes(turn)?;
            turn += 1;
            for next in board.neighbours(cell as Cell) {
                // Prices are on cells, so the first way into a cell is the cheapest.
                if before[next].is_none() && next != ENTRANCE && next != board.cells() {
                    before[next] = Some(cell);
                    if is_enough(next) {
                        return Ok(Self(before));
                    }
                    heap.push(Reverse((cost + price(next), next as u32)));
                }
            }
        }
        Ok(Self(before))
    }

    /// The cells from `from` back to the entrance.
    pub(super) fn way_home(&self, from: Cell) -> impl Iterator<Item = Cell> {
        iter::successors(Some(from), |&cell| self.0[cell].map(|before| before as Cell))
    }
}
