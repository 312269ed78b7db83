//! Simulated annealing over orders of walls: change a little, and keep what is not much worse.

use std::mem;
use std::ops::Range;

use grid_core::Move;
use grid_core::random::Rng;

use super::tunnel::Tunnels;
use crate::solve::model::{Cell, FAR, Graph, Pricer, Rescue};
use crate::solve::options::{Stop, Stopped};

/// The walls that a bound suggests blasting, each with how much, from 0 to 1.
pub(crate) type Hint = Vec<(Cell, f64)>;

/// The most pairs of a trip and a mouse that there is memory to match, and how many trips the
/// changes may add.
const MOST_PAIRS: usize = 1 << 23;
const SPARE_TRIPS: usize = 1000;
/// The most changes in a search, times the cells and the trips.
const MOST_WORK: usize = 1 << 26;
/// A search counts at most one trip for this many cells.
const CELLS_PER_TRIP: usize = 16;
/// At first, a change is kept that costs up to this part of a typical trip.
const HEAT: f64 = 0.6;
/// A hint is followed for the walls that it wants by more than some amount in this range.
const ENOUGH: Range<f64> = 0.5..0.9;
/// A new tunnel multiplies the price of a wall by a random amount in this range, and by more if
/// the wall was just dropped, or the hint hardly wants it.
const NOISE: Range<f64> = 0.7..1.3;
const AVOIDED: f64 = 100.0;
const UNWANTED: f64 = 3.0;
const HARDLY_WANTED: f64 = 0.03;
/// How far a wall is moved, and how far around one others are dropped with it.
const LONGEST_STROLL: usize = 6;
const WIDEST_DROP: usize = 8;

/// Which walls a new tunnel prefers.
#[derive(Clone, Copy)]
struct Taste {
    is_hinted: bool,
    avoided: Option<Cell>,
}

pub(crate) struct Annealer<'a> {
    graph: &'a Graph,
    stop: Stop<'a>,
    pricer: Pricer<'a>,
    random: Rng,
    wanted: Vec<f64>,
}

impl<'a> Annealer<'a> {
    pub(crate) fn new(graph: &'a Graph, hint: &Hint, seed: u64, stop: Stop<'a>) -> Self {
        let mut wanted = graph.table(0.0);
        hint.iter().for_each(|&(wall, amount)| wanted[wall] = amount.min(1.0));
        Self { graph, stop, pricer: Pricer::new(graph, stop), random: Rng::new(seed), wanted }
    }

    /// Whether there is memory to match the trips of `order` with the mice.
    pub(crate) fn fits(graph: &Graph, order: &[Cell]) -> bool {
        (order.len() + SPARE_TRIPS).saturating_mul(graph.mice.len()) <= MOST_PAIRS
    }

    /// The best rescue met in a search from `start`, of about `effort` changes for each trip.
    /// Big graphs get few changes, so that a gain is soon reported.
    pub(crate) fn improve(&mut self, start: &[Cell], effort: usize) -> Result<Rescue, Stopped> {
        let (cells, trips) = (self.graph.cells(), start.len() + 2);
        let changes =
            (effort * trips.min(cells / CELLS_PER_TRIP + 1)).min(MOST_WORK / cells / trips).max(1);
        let current = self.pricer.price(start.to_vec(), u64::MAX)?;
        let mut current = current.expect("the start frees every mouse");
        let mut best = current.clone();
        let typical_trip = current.cost / (self.graph.mice.len() + start.len()) as u64;
        let heat = HEAT * typical_trip as f64 * fraction(&mut self.random);
        for left in (0..changes).rev() {
            self.stop.check()?;
            let mut order = current.order.clone();
            self.change(&mut order)?;
            let cooled = left as f64 / changes as f64;
            let allowance = (heat * cooled * cooled * fraction(&mut self.random)) as u64;
            if order != current.order
                && let Some(next) = self.pricer.price(order, current.cost + allowance + 1)?
            {
                current = next;
                if current.cost < best.cost {
                    best = current.clone();
                }
            }
        }
        Ok(best)
    }

    /// Walls that free every mouse and follow the hint as far as they can, nearest first.
    pub(crate) fn follow_hint(&mut self) -> Result<Vec<Cell>, Stopped> {
        let enough = within(ENOUGH, &mut self.random);
        let mut order = self.graph.walls().filter(|&wall| self.wanted[wall] > enough).collect();
        self.free_mice(&mut order, Taste { is_hinted: true, avoided: None })?;
        self.drop_unused(&mut order);
        order.sort_by_key(|&wall| self.pricer.site.depth(wall));
        Ok(order)
    }

    fn change(&mut self, order: &mut Vec<Cell>) -> Result<(), Stopped> {
        let graph = self.graph;
        let index = self.random.below(order.len());
        let chosen = order.get(index).copied();
        let taste = Taste { is_hinted: self.random.below(2) == 0, avoided: chosen };
        match (chosen, self.random.below(10)) {
            (Some(wall), 0..2) => {
                order.remove(index);
                order.insert(self.random.below(order.len() + 1), wall);
            }
            (Some(wall), 2..5) => {
                let nearby = self.stroll(wall);
                if graph.is_wall(nearby) && !order.contains(&nearby) {
                    order[index] = nearby;
                }
            }
            (Some(wall), 5..8) => {
                let radius = if self.random.below(2) == 0 {
                    self.random.below(WIDEST_DROP) as u32
                } else {
                    0
                };
                order.retain(|&other| graph.straight_distance(wall, other) > radius);
                if self.random.below(2) == 0 {
                    self.drop_unused(order);
                }
                self.free_mice(order, taste)?;
                self.drop_unused(order);
            }
            _ => {
                let mouse = graph.mice[self.random.below(graph.mice.len())];
                self.tunnel_to(mouse, order, taste)?;
                if self.random.below(2) == 0 {
                    self.drop_unused(order);
                }
            }
        }
        Ok(())
    }

    /// A cell a few random steps from `cell`.
    fn stroll(&mut self, mut cell: Cell) -> Cell {
        for _ in 0..=self.random.below(LONGEST_STROLL) {
            let next = self.graph.neighbour(cell, self.random.pick(&Move::FLAT));
            cell = if next == self.graph.cells() { cell } else { next };
        }
        cell
    }

    /// Adds walls until every mouse can be reached.
    fn free_mice(&mut self, order: &mut Vec<Cell>, taste: Taste) -> Result<(), Stopped> {
        loop {
            self.stop.check()?;
            let site = &mut self.pricer.site;
            site.reset(order.iter().copied());
            let mice = self.graph.mice.iter().copied();
            let walled_in: Vec<Cell> = mice.filter(|&mouse| site.depth(mouse) == FAR).collect();
            let Some(&mouse) = walled_in.get(self.random.below(walled_in.len())) else {
                return Ok(());
            };
            self.tunnel_to(mouse, order, taste)?;
        }
    }

    /// Adds the walls of a way to `mouse` that is cheapest at somewhat random prices.
    fn tunnel_to(
        &mut self,
        mouse: Cell,
        order: &mut Vec<Cell>,
        taste: Taste,
    ) -> Result<(), Stopped> {
        let (graph, random) = (self.graph, &mut self.random);
        let dislike = |wall: Cell| match self.wanted[wall] {
            _ if Some(wall) == taste.avoided => AVOIDED,
            _ if !taste.is_hinted => 1.0,
            ..HARDLY_WANTED => UNWANTED,
            wanted => 1.0 - wanted,
        };
        let mut is_chosen = graph.table(false);
        order.iter().for_each(|&wall| is_chosen[wall] = true);
        let is_standing = |cell: Cell| graph.is_wall(cell) && !is_chosen[cell];
        // A way that several trips will share is worth more blasts.
        let sharers = 1 + {
            let most = random.below(graph.mice.len());
            random.below(most + 1)
        } as u64;
        let step = sharers * (graph.step + graph.loaded_step);
        let price = |cell| {
            if !is_standing(cell) {
                return step;
            }
            let trip = graph.blasting(graph.least_depth[cell]) as f64;
            step + (trip * dislike(cell) * within(NOISE, random)) as u64
        };
        let tunnels = Tunnels::dig(graph, price, |cell| cell == mouse, self.stop)?;
        let mut walls: Vec<Cell> = tunnels.way_home(mouse).filter(|&at| is_standing(at)).collect();
        walls.reverse();
        let place = self.random.below(order.len() + 1);
        order.splice(place..place, walls);
        Ok(())
    }

    /// Drops the walls that are on no mouse's way home.
    fn drop_unused(&mut self, order: &mut Vec<Cell>) {
        let site = &mut self.pricer.site;
        site.reset(order.iter().copied());
        let mut is_used = self.graph.table(false);
        for &mouse in &self.graph.mice {
            site.way_home(mouse).find(|&cell| mem::replace(&mut is_used[cell], true));
        }
        order.retain(|&wall| is_used[wall]);
    }
}

/// A number from 0 up to, but not including, 1.
pub(crate) fn fraction(random: &mut Rng) -> f64 {
    random.below(1 << 24) as f64 / f64::from(1 << 24)
}

fn within(range: Range<f64>, random: &mut Rng) -> f64 {
    range.start + (range.end - range.start) * fraction(random)
}
