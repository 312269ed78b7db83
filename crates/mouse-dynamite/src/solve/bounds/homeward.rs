//! The cheapest way home for one mouse, where a wall's toll grows with its depth.
//!
//! The search runs outwards from the entrance, one depth at a time. Arriving later is never
//! cheaper from there on, so a cell gets a new label only when it is reached for less.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use grid_core::Move;

use super::lagrangian::Lagrangian;
use super::routes::{Crossing, Route, Start};
use crate::solve::model::{Cell, ENTRANCE, FAR, Graph, opposite};
use crate::solve::options::Stopped;

/// A search that needs more labels than this is given up, to keep within memory.
pub(super) const MOST_LABELS: usize = 1 << 22;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Label {
    cost: f64,
    cell: u32,
    depth: u32,
    /// The label that this one was reached from, and the side of the cell that it is on.
    parent: u32,
    side: Move,
    /// The same cell's label at a lesser depth.
    earlier: u32,
}

pub(super) struct Homeward {
    labels: Vec<Label>,
    /// For each cell, its deepest label and that label's cost.
    latest: Vec<u32>,
    cost: Vec<f64>,
}

impl Homeward {
    pub(super) fn new(graph: &Graph) -> Self {
        Self { labels: Vec::new(), latest: graph.table(NONE), cost: graph.table(f64::INFINITY) }
    }

    /// The least cost from the entrance to `mouse`. Ways up to `margin` dearer are labelled too.
    fn search(
        &mut self,
        lagrangian: &Lagrangian<'_>,
        mouse: usize,
        margin: f64,
    ) -> Result<f64, Stopped> {
        for label in self.labels.drain(..) {
            self.latest[label.cell as Cell] = NONE;
            self.cost[label.cell as Cell] = f64::INFINITY;
        }
        self.keep(Label {
            cost: lagrangian.fare(0),
            cell: 0,
            depth: 0,
            parent: NONE,
            side: Move::Up,
            earlier: NONE,
        });
        let (graph, domains) = (lagrangian.graph, &lagrangian.domains);
        let goal = graph.mice[mouse];
        let (lanes, mut layer) = (domains.lanes(mouse), 0..1);
        for depth in 1.. {
            if layer.is_empty() {
                break;
            } else if layer.end > MOST_LABELS {
                return Err(Stopped::OutOfMemory);
            }
            let (fare, prices) = (lagrangian.fare(depth - 1), lagrangian.at_depth(depth));
            let step = lagrangian.fare(depth) - fare;
            for parent in layer.clone() {
                lagrangian.stop.check_sometimes(parent)?;
                let Label { cost, cell, .. } = self.labels[parent];
                let (parent, cell) = (parent as u32, cell as Cell);
                let rest = lagrangian.fare(depth - 1 + graph.straight_distance(cell, goal)) - fare;
                if cell == goal || cost + rest > self.cost[goal] + margin {
                    continue;
                }
                for direction in Move::FLAT {
                    let (next, side) = (graph.neighbour(cell, direction), opposite(direction));
                    let mut cost = cost + step;
                    if cost < self.cost[next]
                        && lanes(next, side)
                        && depth <= domains.most_depth[next]
                    {
                        if graph.is_wall(next) {
                            cost += lagrangian.share_at(mouse, next, side, prices);
                        }
                        if cost < self.cost[next] {
                            let (cell, earlier) = (next as u32, self.latest[next]);
                            self.keep(Label { cost, cell, depth, parent, side, earlier });
                        }
                    }
                }
            }
            layer = layer.end..self.labels.len();
        }
        Ok(self.cost[goal])
    }

    fn keep(&mut self, label: Label) {
        self.cost[label.cell as Cell] = label.cost;
        match self.labels.get_mut(label.earlier as usize) {
            Some(same) if same.depth == label.depth => {
                *same = Label { earlier: same.earlier, ..label }
            }
            _ => {
                self.latest[label.cell as Cell] = self.labels.len() as u32;
                self.labels.push(label);
            }
        }
    }

    pub(super) fn cheapest(
        &mut self,
        lagrangian: &Lagrangian<'_>,
        mouse: usize,
    ) -> Result<Option<Route>, Stopped> {
        self.search(lagrangian, mouse, 0.0)?;
        let graph = lagrangian.graph;
        Ok(self.labels_of(graph.mice[mouse]).next().map(|(_, last)| {
            let way = iter::successors(Some(last), |label| self.labels.get(label.parent as usize));
            let crossings = way.filter(|label| graph.is_wall(label.cell as Cell)).map(|label| {
                Crossing { wall: label.cell as Cell, side: label.side, depth: label.depth }
            });
            let fare = lagrangian.fare(last.depth);
            Route { fare, crossings: crossings.collect(), start: Start::Entrance }
        }))
    }

    fn labels_of(&self, cell: Cell) -> impl Iterator<Item = (usize, &Label)> {
        let find = |index: u32| Some((index as usize, self.labels.get(index as usize)?));
        iter::successors(find(self.latest[cell]), move |(_, label)| find(label.earlier))
    }

    /// For each cell and side, a bound on how much dearer than the cheapest a way home through
    /// it is. Any figure above `margin` says only that the way is more than `margin` dearer.
    ///
    /// A second search runs back from the mouse over the labels. A way that arrives between two
    /// labels of a cell goes on as from the earlier, which can only understate its cost.
    pub(super) fn excesses(
        &mut self,
        lagrangian: &Lagrangian<'_>,
        mouse: usize,
        margin: f64,
        excess: &mut [[f64; 4]],
    ) -> Result<(), Stopped> {
        let cheapest = self.search(lagrangian, mouse, margin)?;
        let (graph, domains) = (lagrangian.graph, &lagrangian.domains);
        excess.fill([f64::INFINITY; 4]);
        let mut next_depth = vec![FAR; self.labels.len()];
        for label in self.labels.iter().filter(|label| label.earlier != NONE) {
            next_depth[label.earlier as usize] = label.depth;
        }
        let mut onward = vec![f64::INFINITY; self.labels.len()];
        // Costs are not negative, so their bits sort as they do.
        let mut heap = BinaryHeap::new();
        for (index, _) in self.labels_of(graph.mice[mouse]) {
            onward[index] = 0.0;
            heap.push(Reverse((0, index)));
        }
        let mut turn = 0;
        while let Some(Reverse((bits, index))) = heap.pop() {
            lagrangian.stop.check_sometimes(turn)?;
            turn += 1;
            let (label, rest) = (self.labels[index], onward[index]);
            let cell = label.cell as Cell;
            if bits > rest.to_bits() || cell == ENTRANCE {
                continue;
            }
            let depths = label.depth..next_depth[index].min(domains.most_depth[cell] + 1);
            for (side, parent) in graph.sides(cell) {
                if !domains.may_leave(mouse, cell, side) {
                    continue;
                }
                for (before, from) in self.labels_of(parent) {
                    if !depths.contains(&(from.depth + 1)) {
                        continue;
                    }
                    let cost = rest + entering(lagrangian, mouse, cell, side, from.depth + 1);
                    let through = (from.cost + cost - cheapest).max(0.0);
                    let least = &mut excess[cell][side as usize];
                    *least = least.min(through);
                    if cost < onward[before] && through <= margin {
                        onward[before] = cost;
                        heap.push(Reverse((cost.to_bits(), before)));
                    }
                }
            }
        }
        Ok(())
    }
}

/// What `mouse` pays for the step between `cell`, at `depth`, and its parent on `side`.
#[inline(always)]
fn entering(lagrangian: &Lagrangian<'_>, mouse: usize, cell: Cell, side: Move, depth: u32) -> f64 {
    let step = lagrangian.fare(depth) - lagrangian.fare(depth - 1);
    if !lagrangian.graph.is_wall(cell) {
        return step;
    }
    step + lagrangian.share_of(mouse, Crossing { wall: cell, side, depth })
}
