//! The cheapest empty walk to one mouse: from the entrance, or from beside a wall just blasted.

use std::collections::VecDeque;
use std::iter;

use super::choices::Scope;
use super::relaxation::Market;
use crate::solve::model::{Board, Cell, ENTRANCE, opposite};
use crate::solve::options::Stopped;

pub(super) struct Walk {
    pub(super) cost: f64,
    start: Cell,
    /// The wall whose blast it follows, and the side of that wall where it starts.
    pub(super) after: Option<(Cell, usize)>,
}

pub(super) struct Walks {
    to_mouse: Spread,
    from_starts: Spread,
}

impl Walks {
    pub(super) fn new(board: &Board) -> Self {
        Self { to_mouse: Spread::new(board), from_starts: Spread::new(board) }
    }

    pub(super) fn cheapest(
        &mut self,
        market: &Market<'_>,
        mouse: usize,
        scope: Scope,
    ) -> Result<Option<Walk>, Stopped> {
        self.to_mouse.run(market, mouse, scope, [(market.board.mice[mouse], 0.0)])?;
        let mut best: Option<Walk> = None;
        for &start in &self.to_mouse.reached {
            let cost = self.to_mouse.cost[start];
            let to_beat = best.as_ref().map_or(f64::INFINITY, |walk| walk.cost) - cost;
            if let Some((price, after)) = cheapest_start(market, mouse, start, to_beat) {
                best = Some(Walk { cost: cost + price, start, after });
            }
        }
        Ok(best)
    }

    /// The cells of the walk just found.
    pub(super) fn cells(&self, walk: &Walk) -> impl Iterator<Item = Cell> {
        iter::successors(Some(walk.start), |&cell| self.to_mouse.before[cell].map(|to| to as Cell))
    }

    /// For each cell, how much dearer than the cheapest a walk through it is.
    pub(super) fn excesses(
        &mut self,
        market: &Market<'_>,
        mouse: usize,
        excess: &mut [f64],
    ) -> Result<(), Stopped> {
        excess.fill(f64::INFINITY);
        let Some(cheapest) = self.cheapest(market, mouse, Scope::Possible)? else { return Ok(()) };
        let starts = self.to_mouse.reached.iter().filter_map(|&cell| {
            let (price, _) = cheapest_start(market, mouse, cell, f64::INFINITY)?;
            Some((cell, price + toll(market, mouse, cell)))
        });
        self.from_starts.run(market, mouse, Scope::Possible, starts)?;
        for &cell in &self.to_mouse.reached {
            let through = self.from_starts.cost[cell] + self.to_mouse.cost[cell];
            excess[cell] = (through - toll(market, mouse, cell) - cheapest.cost).max(0.0);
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
) -> Option<(f64, Option<(Cell, usize)>)> {
    // A walk after a blast from the entrance is just a fetch.
    if cell == ENTRANCE {
        return (0.0 < to_beat).then_some((0.0, None));
    }
    let mut best = None;
    for (direction, wall) in market.board.neighbours(cell).into_iter().enumerate() {
        let side = opposite(direction);
        // The credit alone settles most cases, and is quicker to look up than the whole price.
        if market.board.is_wall(wall)
            && market.choices.may_have_parent(wall, side)
            && -market.tolls[market.tolls.credit(wall, side)] < to_beat
            && let price = market.starting(wall, side, mouse)
            && price < to_beat
        {
            (to_beat, best) = (price, Some((price, Some((wall, side)))));
        }
    }
    best
}

fn toll(market: &Market<'_>, mouse: usize, cell: Cell) -> f64 {
    if market.board.is_wall(cell) { market.tolls[market.tolls.walk(cell, mouse)] } else { 0.0 }
}

/// Least costs along one mouse's lanes. Most steps cost the same, so a plain queue that revisits
/// the odd cell is quicker than a heap.
struct Spread {
    cost: Vec<f64>,
    before: Vec<Option<u32>>,
    reached: Vec<Cell>,
    queue: VecDeque<(Cell, f64)>,
}

impl Spread {
    fn new(board: &Board) -> Self {
        let (cost, before) = (board.table(f64::INFINITY), board.table(None));
        Self { cost, before, reached: Vec::new(), queue: VecDeque::new() }
    }

    fn run(
        &mut self,
        market: &Market<'_>,
        mouse: usize,
        scope: Scope,
        sources: impl IntoIterator<Item = (Cell, f64)>,
    ) -> Result<(), Stopped> {
        self.reached.drain(..).for_each(|cell| self.cost[cell] = f64::INFINITY);
        sources.into_iter().for_each(|(cell, cost)| self.lower(cell, cost, None));
        let (lanes, step) = (&market.choices.walks[mouse], market.board.step as f64);
        let mut turn = 0;
        while let Some((cell, cost)) = self.queue.pop_front() {
            market.stop.check_sometimes(turn)?;
            turn += 1;
            if cost > self.cost[cell] {
                continue;
            }
            for next in market.board.neighbours(cell) {
                if lanes[next].allows(scope, 0) {
                    let cost = cost + step + toll(market, mouse, next);
                    if cost < self.cost[next] {
                        self.lower(next, cost, Some(cell as u32));
                    }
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
        self.queue.push_back((cell, cost));
    }
}
