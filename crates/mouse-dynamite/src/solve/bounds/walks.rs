//! The cheapest empty walk to one mouse: from the entrance, or from beside a wall just blasted.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::iter;

use grid_core::Move;

use super::lagrangian::Lagrangian;
use super::routes::{Crossing, Route, Start};
use crate::solve::model::{Cell, ENTRANCE, Graph, opposite};
use crate::solve::options::Stopped;

pub(super) struct Walks {
    /// From the best start, were there no tolls. No walk to a cell is cheaper.
    toll_free: Spread,
    to_mouse: Spread,
    from_starts: Spread,
    heap: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Walks {
    pub(super) fn new(graph: &Graph) -> Self {
        let [toll_free, to_mouse, from_starts] = [(); 3].map(|()| Spread::new(graph));
        Self { toll_free, to_mouse, from_starts, heap: BinaryHeap::new() }
    }

    /// Prepares for [`Self::cheapest`] at the present tolls.
    pub(super) fn survey(&mut self, lagrangian: &Lagrangian<'_>) -> Result<(), Stopped> {
        let (graph, domains, duals) = (lagrangian.graph, &lagrangian.domains, &lagrangian.duals);
        let starts = domains.walls().iter().flat_map(|&wall| {
            let start = move |side| (graph.neighbour(wall, side), -duals[duals.credit(wall, side)]);
            domains.parent_sides(wall).map(start)
        });
        let step = |next| domains.may_open(next).then_some(lagrangian.empty_step);
        self.toll_free.run(lagrangian, iter::once((ENTRANCE, 0.0)).chain(starts), step)
    }

    /// Searches back from the mouse, most promising cell first, until no cheaper start can be left.
    pub(super) fn cheapest(
        &mut self,
        lagrangian: &Lagrangian<'_>,
        mouse: usize,
    ) -> Result<Option<Route>, Stopped> {
        let Self { toll_free, to_mouse, heap, .. } = self;
        let goal = lagrangian.graph.mice[mouse];
        // Counted from here, no estimate is negative, and so their bits sort as they do.
        let floor = toll_free.cost[goal] - 1.0;
        to_mouse.clear();
        to_mouse.lower(goal, 0.0, None);
        heap.clear();
        heap.push(Reverse((0, goal as u32)));
        let (mut least, mut best, mut turn) = (f64::INFINITY, None, 0);
        while let Some(Reverse((estimate, cell))) = heap.pop()
            && f64::from_bits(estimate) + floor < least
        {
            lagrangian.stop.check_sometimes(turn)?;
            turn += 1;
            let (cell, cost) = (cell as Cell, to_mouse.cost[cell as Cell]);
            if let Some((price, start)) = cheapest_start(lagrangian, mouse, cell, least - cost) {
                (least, best) = (cost + price, Some((cell, start)));
            }
            for next in lagrangian.graph.neighbours(cell) {
                if let Some(step) = stepping(lagrangian, mouse, next)
                    && cost + step < to_mouse.cost[next]
                {
                    to_mouse.lower(next, cost + step, Some(cell as u32));
                    let estimate = cost + step + toll_free.cost[next] - floor;
                    heap.push(Reverse((estimate.to_bits(), next as u32)));
                }
            }
        }
        Ok(best.map(|(first, start)| {
            let cells =
                iter::successors(Some(first), |&at| to_mouse.before[at].map(|to| to as Cell));
            let fare = lagrangian.empty_step * (cells.clone().count() - 1) as f64;
            let walls = cells.filter(|&cell| lagrangian.graph.is_wall(cell));
            Route { fare, crossings: walls.map(Crossing::of).collect(), start }
        }))
    }

    /// After [`Self::excesses`], about the excess of starting at the parent of `wall` on `side`.
    pub(super) fn start_excess(
        &self,
        lagrangian: &Lagrangian<'_>,
        mouse: usize,
        wall: Cell,
        side: Move,
    ) -> f64 {
        let onward = self.to_mouse.cost[lagrangian.graph.neighbour(wall, side)];
        let cheapest = self.from_starts.cost[lagrangian.graph.mice[mouse]];
        onward - lagrangian.duals[lagrangian.duals.credit(wall, side)] - cheapest
    }

    /// For each cell, how much dearer than the cheapest a walk through it is.
    pub(super) fn excesses(
        &mut self,
        lagrangian: &Lagrangian<'_>,
        mouse: usize,
        excess: &mut [f64],
    ) -> Result<(), Stopped> {
        let (goal, step) = (lagrangian.graph.mice[mouse], |next| stepping(lagrangian, mouse, next));
        self.to_mouse.run(lagrangian, [(goal, 0.0)], step)?;
        let starts = self.to_mouse.reached.iter().filter_map(|&cell| {
            let (price, _) = cheapest_start(lagrangian, mouse, cell, f64::INFINITY)?;
            Some((cell, price + toll(lagrangian, mouse, cell)))
        });
        self.from_starts.run(lagrangian, starts, step)?;
        excess.fill(f64::INFINITY);
        for &cell in &self.from_starts.reached {
            let through = self.from_starts.cost[cell] + self.to_mouse.cost[cell];
            excess[cell] =
                (through - toll(lagrangian, mouse, cell) - self.from_starts.cost[goal]).max(0.0);
        }
        Ok(())
    }
}

/// The cheapest reason for a walk to start on `cell`, if its price is below `to_beat`.
fn cheapest_start(
    lagrangian: &Lagrangian<'_>,
    mouse: usize,
    cell: Cell,
    mut to_beat: f64,
) -> Option<(f64, Start)> {
    // A walk after a blast from the entrance is just a fetch.
    if cell == ENTRANCE {
        return (0.0 < to_beat).then_some((0.0, Start::Entrance));
    }
    let mut best = None;
    for (direction, wall) in lagrangian.graph.sides(cell) {
        let side = opposite(direction);
        // The credit alone settles most cases, and is quicker to look up than the whole price.
        if lagrangian.graph.is_wall(wall)
            && lagrangian.domains.may_have_parent(wall, side)
            && -lagrangian.duals[lagrangian.duals.credit(wall, side)] < to_beat
            && let price = lagrangian.starting(wall, side, mouse)
            && price < to_beat
        {
            (to_beat, best) = (price, Some((price, Start::Blast { wall, side })));
        }
    }
    best
}

fn toll(lagrangian: &Lagrangian<'_>, mouse: usize, cell: Cell) -> f64 {
    if lagrangian.graph.is_wall(cell) {
        lagrangian.duals[lagrangian.duals.walk(cell, mouse)]
    } else {
        0.0
    }
}

/// What the walk to `mouse` pays for a step onto `cell`, if it may go there.
fn stepping(lagrangian: &Lagrangian<'_>, mouse: usize, cell: Cell) -> Option<f64> {
    let may_walk = lagrangian.domains.may_walk(mouse, cell);
    may_walk.then(|| lagrangian.empty_step + toll(lagrangian, mouse, cell))
}

/// Least costs from some sources. Most steps cost the same, so a plain queue that revisits the odd
/// cell is quicker than the heap of `dijkstra`, whose costs are also whole numbers.
struct Spread {
    cost: Vec<f64>,
    before: Vec<Option<u32>>,
    reached: Vec<Cell>,
    queue: VecDeque<(Cell, f64)>,
}

impl Spread {
    fn new(graph: &Graph) -> Self {
        let (cost, before) = (graph.table(f64::INFINITY), graph.table(None));
        Self { cost, before, reached: Vec::new(), queue: VecDeque::new() }
    }

    fn clear(&mut self) {
        self.reached.drain(..).for_each(|cell| self.cost[cell] = f64::INFINITY);
    }

    fn run(
        &mut self,
        lagrangian: &Lagrangian<'_>,
        sources: impl IntoIterator<Item = (Cell, f64)>,
        step: impl Fn(Cell) -> Option<f64>,
    ) -> Result<(), Stopped> {
        self.clear();
        for (cell, cost) in sources {
            if cost < self.cost[cell] {
                self.lower(cell, cost, None);
            }
        }
        self.queue.extend(self.reached.iter().map(|&cell| (cell, self.cost[cell])));
        let mut turn = 0;
        while let Some((cell, cost)) = self.queue.pop_front() {
            lagrangian.stop.check_sometimes(turn)?;
            turn += 1;
            if cost > self.cost[cell] {
                continue;
            }
            for next in lagrangian.graph.neighbours(cell) {
                if let Some(step) = step(next)
                    && cost + step < self.cost[next]
                {
                    self.lower(next, cost + step, Some(cell as u32));
                    self.queue.push_back((next, cost + step));
                }
            }
        }
        Ok(())
    }

    fn lower(&mut self, cell: Cell, cost: f64, before: Option<u32>) {
        if self.cost[cell] == f64::INFINITY {
            self.reached.push(cell);
        }
        (self.cost[cell], self.before[cell]) = (cost, before);
    }
}
