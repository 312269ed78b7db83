//! Bounds and reductions for a maze of any size, in time close to linear.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::graph::dijkstra;

use super::potential::Potential;
use crate::solve::model::{Cell, ENTRANCE, Graph, Site};
use crate::solve::options::{Stop, Stopped};

/// The dual ascent visits each cell about twice, and this many more.
const LEAST_EFFORT: usize = 1 << 18;

/// The cost of fetching every mouse if there were no walls. No wall's price is below 0.
pub(crate) fn fetching(graph: &Graph) -> u64 {
    graph.mice.iter().map(|&mouse| graph.fetching(graph.least_depth[mouse])).sum()
}

/// A bound that adds what each mouse must pay to cross walls or to go round them.
///
/// The mice take turns, furthest first. Each finds its cheapest way home at what is left of the
/// walls' prices, and uses up just enough of each price to keep every other way as dear. No price
/// is used twice, so the walls of any plan cost at least what the mice paid for them.
pub(crate) struct DualAscent {
    pub(crate) bound: u64,
    /// The reduced costs: what is left of each wall's price.
    unpaid: Vec<u64>,
}

impl DualAscent {
    pub(crate) fn new(
        graph: &Graph,
        potential: Potential,
        stop: Stop<'_>,
    ) -> Result<Self, Stopped> {
        let depth = &graph.least_depth;
        // No step of a mouse costs less than its second.
        let rate = potential.mouse(graph, 2) - potential.mouse(graph, 1);
        let untouched = Site::new(graph);
        let mut unpaid = graph.table(0);
        graph.walls().for_each(|wall| unpaid[wall] = potential.wall(graph, depth[wall]));
        let mut bound: u64 =
            graph.mice.iter().map(|&mouse| potential.mouse(graph, depth[mouse])).sum();

        let has_straight_way = |cell: Cell| untouched.depth(cell) == depth[cell];
        let mut mice: Vec<Cell> =
            graph.mice.iter().copied().filter(|&m| !has_straight_way(m)).collect();
        mice.sort_unstable_by_key(|&mouse| Reverse(mouse));
        // Mice that the effort does not stretch to pay nothing more, which is still a bound.
        let mut effort = 2 * graph.cells() + LEAST_EFFORT;
        // `dijkstra` would clear a table of all the cells for each mouse, however few it visits.
        let (mut arrival, mut reached) = (graph.table(u64::MAX), Vec::new());
        for mouse in mice {
            // Costs are counted above the straight way home, so only a step outwards has one.
            let mut heap = BinaryHeap::from([Reverse((0, mouse))]);
            let mut paid = 0;
            while let Some(Reverse((cost, cell))) = heap.pop() {
                paid = cost;
                if has_straight_way(cell) || effort == 0 {
                    break;
                }
                effort -= 1;
                stop.check_sometimes(effort)?;
                for next in graph.neighbours(cell).into_iter().filter(|&next| next != graph.cells())
                {
                    let cost = cost + if depth[next] > depth[cell] { 2 * rate } else { 0 };
                    if cost < arrival[next] {
                        arrival[next] = cost;
                        reached.push(next);
                        heap.push(Reverse((cost + unpaid[next], next)));
                    }
                }
            }
            bound += paid;
            for cell in reached.drain(..) {
                unpaid[cell] = unpaid[cell].saturating_sub(paid.saturating_sub(arrival[cell]));
                arrival[cell] = u64::MAX;
            }
        }
        Ok(Self { bound, unpaid })
    }

    /// Marks the cells that a plan below `cutoff` can enter.
    ///
    /// It blasts some way to each, and pays on top of the bound what is unpaid of those walls.
    /// Nor can it stray far. Against [`fetching`], under [`Potential::RISING`], a trip that goes
    /// deeper than its mouse would lie without walls wastes each further step, there and back.
    pub(crate) fn useful_cells(
        &self,
        graph: &Graph,
        cutoff: u64,
        stop: Stop<'_>,
    ) -> Result<Vec<bool>, Stopped> {
        let deepest = graph.mice.iter().map(|&mouse| graph.least_depth[mouse]).max().unwrap_or(0);
        let range = u64::from(deepest) + cutoff.saturating_sub(fetching(graph)) / (2 * graph.step);
        let is_in_range =
            |&cell: &Cell| cell != graph.cells() && u64::from(graph.least_depth[cell]) <= range;
        let onward = |cell| {
            graph.neighbours(cell).into_iter().filter(is_in_range).map(|to| (to, self.unpaid[to]))
        };
        let search = dijkstra(graph.cells(), [ENTRANCE], onward);
        let mut is_useful = vec![false; graph.cells()];
        for (turn, visit) in search.take_while(|it| self.bound + it.distance < cutoff).enumerate() {
            stop.check_sometimes(turn)?;
            is_useful[visit.node] = true;
        }
        Ok(is_useful)
    }
}
