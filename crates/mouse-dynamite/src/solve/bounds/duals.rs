//! The Lagrange multipliers, or *tolls*: the numbers that split the price of each wall among those
//! who cross it.
//!
//! Any values give a true bound, as long as no toll is negative and no wall's shares add up to
//! more than 1. [`Ascent`](super::Ascent) looks for the values that give the highest.

use std::ops::{Index, Range};

use grid_core::Move;

use super::domains::Domains;
use super::group::Group;
use super::potential::Potential;
use crate::solve::model::{Cell, Graph};

pub(super) const MOST_GROUPS: usize = 18;
/// The part of each price that walks start with.
const FIRST_WALK_TOLLS: f64 = 0.15;

/// One row of numbers for each wall that may be blasted. The methods give indices into `values`.
#[derive(Clone, Default)]
pub(super) struct Duals {
    mice: usize,
    row_starts: Vec<u32>,
    pub(super) values: Vec<f64>,
    /// What stands in for the walks, until they are priced. Till then there are no groups either,
    /// and every number but the shares is 0.
    pub(super) potential: Option<Potential>,
    pub(super) groups: Vec<Group>,
}

impl Duals {
    /// Equal shares, without walks.
    pub(super) fn new(graph: &Graph, domains: &Domains, potential: Option<Potential>) -> Self {
        let (mice, mut row_starts) = (graph.mice.len(), graph.table(0));
        for (row, &wall) in domains.walls().iter().enumerate() {
            row_starts[wall] = (row * Self::width(mice)) as u32;
        }
        let values = vec![0.0; domains.walls().len() * Self::width(mice)];
        Self { mice, row_starts, values, potential, groups: Vec::new() }
    }

    pub(super) fn has_walks(&self) -> bool {
        self.potential.is_none()
    }

    /// Starts to price walks, with the credits that the potential gave them. The
    /// walks take over a little of each price, in proportion to the shares.
    pub(super) fn add_walks(&mut self, graph: &Graph, domains: &Domains) {
        let Some(potential) = self.potential.take() else { return };
        for &wall in domains.walls() {
            let mut price = f64::INFINITY;
            let mut shares = vec![0.0; self.mice];
            for side in domains.parent_sides(wall) {
                let steps = domains.least_depth[graph.neighbour(wall, side)];
                let credit = self.credit(wall, side);
                self.values[credit] = -(graph.step as f64) * potential.at(steps) as f64;
                price = price.min(graph.blasting(steps + 1) as f64 + self[credit]);
                for (most, share) in shares.iter_mut().zip(self.shares(wall, side)) {
                    *most = self[share].max(*most);
                }
            }
            let rate = FIRST_WALK_TOLLS * price / shares.iter().sum::<f64>().max(1.0);
            for (mouse, share) in shares.into_iter().enumerate() {
                let walk = self.walk(wall, mouse);
                self.values[walk] = rate * share;
            }
        }
    }

    /// Removes `group`, and puts the last in its place.
    pub(super) fn remove_group(&mut self, group: usize, walls: &[Cell]) {
        self.groups.swap_remove(group);
        for &wall in walls {
            let (removed, last) = (self.group(wall, group), self.group(wall, self.groups.len()));
            self.values[removed] = self[last];
            self.values[last] = 0.0;
        }
    }

    /// The same tolls without the rows of walls that have been ruled out.
    pub(super) fn compact(&self, graph: &Graph, domains: &Domains) -> Self {
        let mut duals = Self::new(graph, domains, self.potential);
        duals.groups.clone_from(&self.groups);
        for &wall in domains.walls() {
            let row = duals.row(wall);
            duals.values[row].copy_from_slice(&self.values[self.row(wall)]);
        }
        duals
    }

    /// About how much memory this takes.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.values[..])
            + size_of_val(&self.row_starts[..])
            + 9 * MOST_GROUPS * self.mice
    }

    pub(super) const fn width(mice: usize) -> usize {
        5 * mice + MOST_GROUPS + Move::FLAT.len()
    }

    pub(super) fn row(&self, wall: Cell) -> Range<usize> {
        let start = self.row_starts[wall] as usize;
        start..start + Self::width(self.mice)
    }

    /// The part of the wall's price that `mouse` pays if its way home leaves the wall by `side`.
    pub(super) fn share(&self, wall: Cell, side: Move, mouse: usize) -> usize {
        self.row(wall).start + side as usize * self.mice + mouse
    }

    pub(super) fn shares(&self, wall: Cell, side: Move) -> Range<usize> {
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
    pub(super) fn credit(&self, wall: Cell, side: Move) -> usize {
        self.group(wall, MOST_GROUPS) + side as usize
    }

    /// Gives each wall wholly to the mice that may still cross it.
    pub(super) fn share_out(&mut self, domains: &Domains) {
        for &wall in domains.walls() {
            for side in domains.parent_sides(wall) {
                let range = self.shares(wall, side);
                let shares = &mut self.values[range];
                for (mouse, share) in shares.iter_mut().enumerate() {
                    let may_cross = domains.may_leave(mouse, wall, side);
                    *share = if may_cross { share.max(1e-9) } else { 0.0 };
                }
                let total = shares.iter().sum::<f64>().max(1e-9);
                shares.iter_mut().for_each(|share| *share /= total);
            }
        }
    }
}

impl Index<usize> for Duals {
    type Output = f64;

    fn index(&self, index: usize) -> &f64 {
        &self.values[index]
    }
}
