//! The numbers that split the price of each wall among those who cross it.
//!
//! Any values give a true bound, as long as no toll is negative and no wall's shares add up to
//! more than 1. [`Ascent`](super::Ascent) looks for the values that give the highest.

use std::ops::{Index, Range};

use super::choices::{Choices, Scope};
use super::deadlock::{Group, MOST_GROUPS};
use crate::solve::model::{Board, Cell, SIDES};

/// One row of numbers for each wall that may be blasted. The methods give indices into `values`.
#[derive(Clone)]
pub(crate) struct Tolls {
    mice: usize,
    row_starts: Vec<u32>,
    pub(super) values: Vec<f64>,
    pub(super) groups: Vec<Group>,
}

impl Tolls {
    /// Equal shares, and credits so low that walking on from a blast never beats fetching.
    pub(crate) fn new(board: &Board, choices: &Choices) -> Self {
        let mut tolls = Self::zero(board, choices);
        for &wall in choices.walls() {
            for side in choices.parent_sides(wall) {
                let depth = choices.least_depth[board.neighbour(wall, side)];
                let credit = tolls.credit(wall, side);
                tolls.values[credit] = -(board.step as f64) * f64::from(depth);
            }
        }
        tolls
    }

    fn zero(board: &Board, choices: &Choices) -> Self {
        let (mice, mut row_starts) = (board.mice.len(), board.table(0));
        for (row, &wall) in choices.walls().iter().enumerate() {
            row_starts[wall] = (row * Self::width(mice)) as u32;
        }
        let values = vec![0.0; choices.walls().len() * Self::width(mice)];
        Self { mice, row_starts, values, groups: Vec::new() }
    }

    /// The same tolls without the rows of walls that have been ruled out.
    pub(crate) fn compact(&self, board: &Board, choices: &Choices) -> Self {
        let mut tolls = Self { groups: self.groups.clone(), ..Self::zero(board, choices) };
        for &wall in choices.walls() {
            let row = tolls.row(wall);
            tolls.values[row].copy_from_slice(&self.values[self.row(wall)]);
        }
        tolls
    }

    /// About how much memory this takes.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.values[..])
            + size_of_val(&self.row_starts[..])
            + 9 * MOST_GROUPS * self.mice
    }

    pub(super) const fn width(mice: usize) -> usize {
        5 * mice + MOST_GROUPS + 5
    }

    pub(super) fn row(&self, wall: Cell) -> Range<usize> {
        let start = self.row_starts[wall] as usize;
        start..start + Self::width(self.mice)
    }

    /// The part of the wall's price that `mouse` pays if its way home leaves the wall by `side`.
    pub(super) fn share(&self, wall: Cell, side: usize, mouse: usize) -> usize {
        self.row(wall).start + side * self.mice + mouse
    }

    pub(super) fn shares(&self, wall: Cell, side: usize) -> Range<usize> {
        self.share(wall, side, 0)..self.share(wall, side, self.mice)
    }

    /// What the walk to `mouse` pays to cross the wall.
    pub(super) fn walk(&self, wall: Cell, mouse: usize) -> usize {
        self.row(wall).start + 4 * self.mice + mouse
    }

    /// What the first way into a [`Group`] pays to cross the wall.
    pub(super) fn group(&self, wall: Cell, group: usize) -> usize {
        self.walk(wall, self.mice) + group
    }

    /// The tolls of every walk and group. These come off the price before it is shared.
    pub(super) fn flat(&self, wall: Cell) -> Range<usize> {
        self.walk(wall, 0)..self.group(wall, self.groups.len())
    }

    /// What a walk is paid for starting at the parent on `side`, which saves an empty return.
    pub(super) fn credit(&self, wall: Cell, side: usize) -> usize {
        self.group(wall, MOST_GROUPS) + side
    }

    /// Holds no toll. In a table of traffic, it is how much of the wall's price is paid.
    pub(super) fn paid(&self, wall: Cell) -> usize {
        self.credit(wall, SIDES.end)
    }

    /// Gives each wall wholly to the mice that may still cross it.
    pub(super) fn share_out(&mut self, choices: &Choices) {
        for &wall in choices.walls() {
            for side in choices.parent_sides(wall) {
                let range = self.shares(wall, side);
                let shares = &mut self.values[range];
                for (share, ways) in shares.iter_mut().zip(&choices.ways) {
                    let may_cross = ways[wall].allows(Scope::Possible, side);
                    *share = if may_cross { share.max(1e-9) } else { 0.0 };
                }
                let total = shares.iter().sum::<f64>().max(1e-9);
                shares.iter_mut().for_each(|share| *share /= total);
            }
        }
    }
}

impl Index<usize> for Tolls {
    type Output = f64;

    fn index(&self, index: usize) -> &f64 {
        &self.values[index]
    }
}
