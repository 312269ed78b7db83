//! The cheapest empty walk to one mouse: from the entrance, or from beside a wall just blasted.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::iter;

use grid_core::Move;

use super::market::Market;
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
    pub(super) fn survey(&mut self, market: &Market<'_>) -> Result<(), Stopped> {
        let (graph, choices, tolls) = (market.graph, &market.choices, &market.tolls);
        let starts = choices.walls().iter().flat_map(|&wall| {
            let start = move |side| (graph.neighbour(wall, side), -tolls[tolls.credit(wall, side)]);
            choices.parent_sides(wall).map(start)
        });
        let step = |next| choices.may_open(next).then_some(market.empty_step);
        self.toll_free.run(market, iter::once((ENTRANCE, 0.0)).chain(starts), step)
    }

    /// Searches back from the mouse, most hopeful cell first, until no cheaper start can be left.
    pub(super) fn cheapest(
        &mut self,
        market: &Market<'_>,
        mouse: usize,
    ) -> Result<Option<Route>, Stopped> {
        let Self { toll_free, to_mouse, heap, .. } = self;
        let goal = market.graph.mice[mouse];
        // Counted from here, no hope is negative, and so their bits sort as they do.
        let floor = toll_free.cost[goal] - 1.0;
        to_mouse.clear();
        to_mouse.lower(goal, 0.0, None);
        heap.clear();
        heap.push(Reverse((0, goal as u32)));
        let (mut least, mut best, mut turn) = (f64::INFINITY, None, 0);
        while let Some(Reverse((hope, cell))) = heap.pop()
            && f64::from_bits(hope) + floor < least
        {
            market.stop.check_sometimes(turn)?;
            turn += 1;
            let (cell, cost) = (cell as Cell, to_mouse.cost[cell as Cell]);
            if let Some((price, start)) = cheapest_start(market, mouse, cell, least - cost) {
                (least, best) = (cost + price, Some((cell, start)));
            }
            for next in market.graph.neighbours(cell) {
                if let Some(step) = stepping(market, mouse, next)
                    && cost + step < to_mouse.cost[next]
                {
                    to_mouse.lower(next, cost + step, Some(cell as u32));
                    let hope = cost + step + toll_free.cost[next] - floor;
                    heap.push(Reverse((hope.to_bits(), next as u32)));
                }
            }
        }
        Ok(best.map(|(first, start)| {
            let cells =
                iter::successors(Some(first), |&at| to_mouse.before[at].map(|to| to as Cell));
            let fare = market.empty_step * (cells.clone().count() - 1) as f64;
            let walls = cells.filter(|&cell| market.graph.is_wall(cell));
            Route { fare, crossings: walls.map(Crossing::of).collect(), start }
        }))
    }

    /// After [`Self::excesses`], about the excess of starting at the parent of `wall` on `side`.
    pub(super) fn start_excess(
        &self,
        market: &Market<'_>,
        mouse: usize,
        wall: Cell,
        side: Move,
    ) -> f64 {
        let onward = self.to_mouse.cost[market.graph.neighbour(wall, side)];
        let cheapest = self.from_starts.cost[market.graph.mice[mouse]];
        onward - market.tolls[market.tolls.credit(wall, side)] - cheapest
    }

    /// For each cell, how much dearer than the cheapest a walk through it is.
    pub(super) fn excesses(
        &mut self,
        market: &Market<'_>,
        mouse: usize,
        excess: &mut [f64],
    ) -> Result<(), Stopped> {
        let (goal, step) = (market.graph.mice[mouse], |next| stepping(market, mouse, next));
        self.to_mouse.run(market, [(goal, 0.0)], step)?;
        let starts = self.to_mouse.reached.iter().filter_map(|&cell| {
            let (price, _) = cheapest_start(market, mouse, cell, f64::INFINITY)?;
            Some((cell, price + toll(market, mouse, cell)))
        });
        self.from_starts.run(market, starts, step)?;
        excess.fill(f64::INFINITY);
        for &cell in &self.from_starts.reached {
            let through = self.from_starts.cost[cell] + self.to_mouse.cost[cell];
            excess[cell] =
                (through - toll(market, mouse, cell) - self.from_starts.cost[goal]).max(0.0);
        }
        Ok(())
    }
}

/// The cheapest reason for a walk to start on `cell`, if its price is below `to_beat`.
fn cheapest_start(
    market: &Market<'_>,
    mouse: usize,
    cell: Cell,
    mut to_beat: f64,
) -> Option<(f64, Start)> {
    // A walk after a blast from the entrance is just a fetch.
    if cell == ENTRANCE {
        return (0.0 < to_beat).then_some((0.0, Start::Entrance));
    }
    let mut best = None;
    for (direction, wall) in market.graph.sides(cell) {
        let side = opposite(direction);
        // The credit alone settles most cases, and is quicker to look up than the whole price.
        if market.graph.is_wall(wall)
            && market.choices.may_have_parent(wall, side)
            && -market.tolls[market.tolls.credit(wall, side)] < to_beat
            && let price = market.starting(wall, side, mouse)
            && price < to_beat
        {
            (to_beat, best) = (price, Some((price, Start::Blast { wall, side })));
        }
    }
    best
}

fn toll(market: &Market<'_>, mouse: usize, cell: Cell) -> f64 {
    if market.graph.is_wall(cell) { market.tolls[market.tolls.walk(cell, mouse)] } else { 0.0 }
}

/// What the walk to `mouse` pays for a step onto `cell`, if it may go there.
fn stepping(market: &Market<'_>, mouse: usize, cell: Cell) -> Option<f64> {
    let may_walk = market.choices.may_walk(mouse, cell);
    may_walk.then(|| market.empty_step + toll(market, mouse, cell))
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
        market: &Market<'_>,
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
            market.stop.check_sometimes(turn)?;
            turn += 1;
            if cost > self.cost[cell] {
                continue;
            }
            for next in market.graph.neighbours(cell) {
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
