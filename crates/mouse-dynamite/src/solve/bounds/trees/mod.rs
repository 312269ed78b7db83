//! The cheapest trees of ways home, by the Dreyfus–Wagner recursion over subsets of mice.
//!
//! Under a [`Potential`] a plan costs at least its tree. The table holds, for a wall, its depth and
//! a set of mice, the least that the tree below the wall can cost if just those mice are in it.
//! Depth grows at each step, so it is filled from the deepest layer up.
//!
//! Reduced costs keep it small. The rest of a tree costs at least the tolls of those mice as far as
//! the wall, plus the cheapest ways of the other mice. If that is too much, the entry is left out.

mod costs;
mod entries;
mod layers;

use std::collections::HashMap;
use std::{array, iter, mem};

use super::levels::EmptyReturns;
use super::potential::Potential;
use super::relaxation::Relaxation;
use crate::solve::model::{Cell, ENTRANCE, Graph};
use crate::solve::options::{Stop, Stopped};
pub(crate) use costs::Costs;
use costs::POTENTIALS;
pub(crate) use entries::Mice;
use entries::{Entries, members};
use layers::{Layer, layers, spend};

/// What looking at a pair of sets, and keeping an entry, count as.
const PAIRS_PER_WORK: usize = 4;
const ENTRY_WORK: usize = 8;
/// The most entries at one depth.
const LAYER_ENTRIES: usize = 1 << 19;

pub(crate) struct Trees<'a> {
    graph: &'a Graph,
    /// What every plan costs beyond its tree.
    pub(crate) constant: Costs,
    /// The parts of a wall and of a mouse at each depth from 1.
    parts: Vec<[Costs; 2]>,
    /// For the walls and the entrance, at each depth. Sorted by set.
    table: HashMap<(Cell, u32), Vec<(Mice, Costs)>>,
}

impl<'a> Trees<'a> {
    pub(crate) fn suits(graph: &Graph, cutoff: u64) -> bool {
        graph.mice.len() <= Mice::BITS as usize && cutoff < Costs::MOST
    }

    /// Covers every tree of the domains that costs at most `most_cost`. No wall may be required,
    /// and the walks must not be priced. Counts down `work`, and is out of memory at 0.
    pub(super) fn new(
        mut relaxation: Relaxation<'a>,
        most_cost: u64,
        work: &mut usize,
    ) -> Result<Self, Stopped> {
        let mut ways = Vec::new();
        let bound = relaxation.evaluate(|mouse, way| ways.push((mouse, way)))?;
        let (lagrangian, margin) = (&relaxation.lagrangian, most_cost as f64 - bound);
        let (graph, least_depth) = (lagrangian.graph, &lagrangian.domains.least_depth);
        let deepest = graph.mice.iter().map(|&mouse| least_depth[mouse]).max().unwrap_or(0);
        let own = lagrangian.duals.potential.expect("the walks are not priced");
        let others = Potential::range::<{ POTENTIALS - 1 }>(deepest);
        let potentials = array::from_fn(|index| if index == 0 { own } else { others[index - 1] });
        let under_each = |part: &dyn Fn(Potential) -> u64| Costs::new(potentials.map(part));
        let returns = EmptyReturns::new(graph, least_depth);
        let parts = (1..=graph.cells() as u32).map(|depth| {
            [under_each(&|it| it.wall(graph, depth)), under_each(&|it| it.mouse(graph, depth))]
        });
        let constant = under_each(&|it| returns.cost(graph, it));
        let mut trees = Self { graph, constant, parts: parts.collect(), table: HashMap::new() };
        if margin >= 0.0 {
            let cheapest = Vec::from_iter(ways.iter().map(|(it, way)| way.cost(lagrangian, *it)));
            let layers = layers(lagrangian, &cheapest, margin, work)?;
            trees.fill(&layers, margin, most_cost, work, lagrangian.stop)?;
        }
        Ok(trees)
    }

    fn fill(
        &mut self,
        layers: &[Layer],
        margin: f64,
        most_cost: u64,
        work: &mut usize,
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let graph = self.graph;
        let mut entries = Entries::new(graph.mice.len());
        let (mut below, mut done) = (graph.table(Vec::new()), &[][..]);
        for (depth, layer) in layers.iter().enumerate().rev() {
            let (depth, mut filled, mut room) = (depth as u32, Vec::new(), LAYER_ENTRIES);
            for (&cell, tolls) in iter::zip(&layer.cells, layer.tolls.chunks(graph.mice.len())) {
                let is_wanted = |mice: Mice, costs: Costs| {
                    let above: f64 = members(mice).map(|mouse| tolls[mouse]).sum();
                    costs.first() + above <= margin && (costs + self.constant).bound() <= most_cost
                };
                let mut offer = |mice, costs| {
                    if is_wanted(mice, costs) {
                        entries.lower(mice, costs);
                    }
                };
                if let Some(mouse) = graph.mice.iter().position(|&mouse| mouse == cell) {
                    offer(1 << mouse, self.mouse(depth));
                }
                for next in graph.neighbours(cell) {
                    let price =
                        if graph.is_wall(next) { self.wall(depth + 1) } else { Costs::default() };
                    below[next].iter().for_each(|&(mice, costs)| offer(mice, costs + price));
                    spend(work, below[next].len())?;
                }
                // Floor is free, so ways that part on it may as well part at the wall before.
                if graph.is_wall(cell) || depth == 0 {
                    spend(work, entries.unite(is_wanted) / PAIRS_PER_WORK)?;
                }
                let list = entries.take();
                spend(work, list.len() * if graph.is_wall(cell) { ENTRY_WORK } else { 0 })?;
                spend(&mut room, list.len())?;
                filled.push((cell, list));
            }
            stop.check()?;
            for &cell in mem::replace(&mut done, &layer.cells) {
                let list = mem::take(&mut below[cell]);
                if graph.is_wall(cell) && !list.is_empty() {
                    self.keep(cell, depth + 1, list);
                }
            }
            filled.into_iter().for_each(|(cell, list)| below[cell] = list);
        }
        self.keep(ENTRANCE, 0, mem::take(&mut below[ENTRANCE]));
        Ok(())
    }

    fn keep(&mut self, cell: Cell, depth: u32, mut list: Vec<(Mice, Costs)>) {
        list.sort_unstable_by_key(|entry| entry.0);
        self.table.insert((cell, depth), list);
    }

    pub(crate) fn wall(&self, depth: u32) -> Costs {
        self.parts[self.parts.len().min(depth as usize) - 1][0]
    }

    pub(crate) fn mouse(&self, depth: u32) -> Costs {
        self.parts[self.parts.len().min(depth as usize) - 1][1]
    }

    /// Each set of mice that can lie below `cell` at `depth`, with the least cost of its tree.
    pub(crate) fn below(&self, cell: Cell, depth: u32) -> &[(Mice, Costs)] {
        self.table.get(&(cell, depth)).map_or(&[], Vec::as_slice)
    }
}
