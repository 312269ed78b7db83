//! Bounds for a maze of any size, in time close to linear.
//!
//! An empty walk from depth `a` to depth `b` has at least `b − a` steps, and at least `a − b`.
//! Either fact splits the cost of a plan into a part for each mouse, which grows with its depth in
//! the finished maze, and a part for each wall blasted.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::solve::model::{Cell, Graph, Site};
use crate::solve::options::{Stop, Stopped};

/// Which of the two facts is used, and so who pays for the empty walks.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Charge {
    /// Each mouse pays for the walk out to it; each blast is refunded the walk to its wall.
    Mice,
    /// Each blast pays for the walk home; each mouse is refunded that walk.
    Walls,
}

impl Charge {
    pub(crate) const BOTH: [Self; 2] = [Self::Mice, Self::Walls];

    /// What a mouse pays for each step of its depth.
    fn rate(self, graph: &Graph) -> u64 {
        match self {
            Self::Mice => graph.loaded_step + graph.step,
            Self::Walls => graph.loaded_step - graph.step,
        }
    }

    fn price(self, graph: &Graph, wall: Cell) -> u64 {
        let depth = graph.least_depth[wall];
        match self {
            Self::Mice => graph.blasting(depth) - graph.step * u64::from(depth - 1),
            Self::Walls => graph.blasting(depth) + graph.returning(depth),
        }
    }
}

/// The cost of fetching every mouse if there were no walls. No wall's price is below 0.
pub(crate) fn fetching(graph: &Graph) -> u64 {
    graph.mice.iter().map(|&mouse| graph.fetching(graph.least_depth[mouse])).sum()
}

/// Adds what each mouse must pay to cross walls or to go round them.
///
/// The mice take turns, furthest first. Each finds its cheapest way home at what is left of the
/// walls' prices, and uses up just enough of each price to keep every other way as dear. No price
/// is used twice, so the walls of any plan cost at least what the mice paid for them.
pub(crate) fn with_walls(graph: &Graph, charge: Charge, stop: Stop<'_>) -> Result<u64, Stopped> {
    let (rate, depth) = (charge.rate(graph), &graph.least_depth);
    let untouched = Site::new(graph);
    let mut unpaid = graph.table(0);
    graph.walls().for_each(|wall| unpaid[wall] = charge.price(graph, wall));
    let mut total: u64 = graph.mice.iter().map(|&mouse| rate * u64::from(depth[mouse])).sum();

    let has_straight_way = |cell: Cell| untouched.depth(cell) == depth[cell];
    let mut mice: Vec<Cell> =
        graph.mice.iter().copied().filter(|&m| !has_straight_way(m)).collect();
    mice.sort_unstable_by_key(|&mouse| Reverse(mouse));
    // Mice that the effort does not stretch to pay nothing more, which is still a bound.
    let mut effort = 2 * graph.cells() + (1 << 18);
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
            for next in graph.neighbours(cell).into_iter().filter(|&next| next != graph.cells()) {
                let cost = cost + if depth[next] > depth[cell] { 2 * rate } else { 0 };
                if cost < arrival[next] {
                    arrival[next] = cost;
                    reached.push(next);
                    heap.push(Reverse((cost + unpaid[next], next)));
                }
            }
        }
        total += paid;
        for cell in reached.drain(..) {
            unpaid[cell] = unpaid[cell].saturating_sub(paid.saturating_sub(arrival[cell]));
            arrival[cell] = u64::MAX;
        }
    }
    // Each mouse's last step is free.
    Ok(total.saturating_sub(graph.loaded_step * graph.mice.len() as u64))
}
