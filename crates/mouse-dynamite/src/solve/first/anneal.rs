//! Local search over orders of walls: change a little, and keep what is not much worse.

use std::mem;

use super::random::Random;
use super::tunnel::Tunnels;
use crate::solve::model::{Board, Cell, FAR, Pricer, Rescue};
use crate::solve::options::{Stop, Stopped};

pub(crate) struct Annealer<'a> {
    board: &'a Board,
    stop: Stop<'a>,
    pricer: Pricer<'a>,
    random: Random,
}

impl<'a> Annealer<'a> {
    pub(crate) fn new(board: &'a Board, seed: u64, stop: Stop<'a>) -> Self {
        Self { board, stop, pricer: Pricer::new(board, stop), random: Random::new(seed) }
    }

    /// Whether there is memory to match the trips of `order` with the mice.
    pub(crate) fn fits(board: &Board, order: &[Cell]) -> bool {
        (order.len() + 1000).saturating_mul(board.mice.len()) <= 1 << 23
    }

    /// The best rescue met in a short search from `start`. Big boards get few changes, so that a
    /// gain is soon reported.
    pub(crate) fn improve(&mut self, start: &[Cell]) -> Result<Rescue, Stopped> {
        let (cells, trips) = (self.board.cells(), start.len() + 2);
        let changes = (30 * trips).min(cells).min((1 << 25) / cells / trips);
        let current = self.pricer.price(start.to_vec(), u64::MAX)?;
        let mut current = current.expect("the start frees every mouse");
        let mut best = current.clone();
        let typical_trip = current.cost / (self.board.mice.len() + start.len()) as u64;
        let heat = typical_trip as f64 * self.random.fraction();
        for left in (0..changes).rev() {
            self.stop.check()?;
            let mut order = current.order.clone();
            self.change(&mut order)?;
            let cooled = left as f64 / changes as f64;
            let allowance = (heat * cooled * cooled * self.random.fraction()) as u64;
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

    /// Makes a whole rescue of a hint that says, from 0 to 1, how much each wall is wanted.
    pub(crate) fn round(&mut self, wanted: impl Fn(Cell) -> f64) -> Result<Vec<Cell>, Stopped> {
        let mut order = self.board.walls().filter(|&wall| wanted(wall) > 0.55).collect();
        self.free_mice(&mut order, &|wall| 4.0 * (1.0 - wanted(wall)).max(0.0))?;
        self.drop_unused(&mut order);
        order.sort_by_key(|&wall| self.pricer.site.depth(wall));
        Ok(order)
    }

    fn change(&mut self, order: &mut Vec<Cell>) -> Result<(), Stopped> {
        let board = self.board;
        let index = self.random.below(order.len());
        let chosen = order.get(index).copied();
        let avoiding_chosen = |wall| if Some(wall) == chosen { 100.0 } else { 1.0 };
        match (chosen, self.random.below(10)) {
            (Some(wall), 0..2) => {
                order.remove(index);
                order.insert(self.random.below(order.len() + 1), wall);
            }
            (Some(wall), 2..5) => {
                let nearby = self.stroll(wall);
                if board.is_wall(nearby) && !order.contains(&nearby) {
                    order[index] = nearby;
                }
            }
            (Some(wall), 5..8) => {
                let radius = if self.random.one_in(2) { self.random.below(8) as u32 } else { 0 };
                order.retain(|&other| board.straight_distance(wall, other) > radius);
                if self.random.one_in(2) {
                    self.drop_unused(order);
                }
                self.free_mice(order, &avoiding_chosen)?;
                self.drop_unused(order);
            }
            _ => {
                let mouse = board.mice[self.random.below(board.mice.len())];
                self.tunnel_to(mouse, order, &avoiding_chosen)?;
                if self.random.one_in(2) {
                    self.drop_unused(order);
                }
            }
        }
        Ok(())
    }

    /// A cell a few random steps from `cell`.
    fn stroll(&mut self, mut cell: Cell) -> Cell {
        for _ in 0..=self.random.below(6) {
            let next = self.board.neighbour(cell, self.random.below(4));
            cell = if next == self.board.cells() { cell } else { next };
        }
        cell
    }

    /// Adds walls until every mouse can be reached.
    fn free_mice(
        &mut self,
        order: &mut Vec<Cell>,
        dislike: &impl Fn(Cell) -> f64,
    ) -> Result<(), Stopped> {
        loop {
            self.stop.check()?;
            let site = &mut self.pricer.site;
            site.reset(order.iter().copied());
            let mice = self.board.mice.iter().copied();
            let walled_in: Vec<Cell> = mice.filter(|&mouse| site.depth(mouse) == FAR).collect();
            let Some(mouse) = self.random.pick(&walled_in) else { return Ok(()) };
            self.tunnel_to(mouse, order, dislike)?;
        }
    }

    /// Adds the walls of a way to `mouse` that is cheapest at somewhat random prices.
    fn tunnel_to(
        &mut self,
        mouse: Cell,
        order: &mut Vec<Cell>,
        dislike: &impl Fn(Cell) -> f64,
    ) -> Result<(), Stopped> {
        let (board, random) = (self.board, &mut self.random);
        let mut is_chosen = board.table(false);
        order.iter().for_each(|&wall| is_chosen[wall] = true);
        let is_standing = |cell: Cell| board.is_wall(cell) && !is_chosen[cell];
        // A way that several trips will share is worth more blasts.
        let sharers = 1 + random.below(board.mice.len().min(6)) as u64;
        let step = sharers * (board.step + board.loaded_step);
        let price = |cell| {
            if !is_standing(cell) {
                return step;
            }
            let trip = board.blasting(board.least_depth[cell]) as f64;
            step + (trip * dislike(cell) * (0.7 + 0.6 * random.fraction())) as u64
        };
        let tunnels = Tunnels::dig(board, price, |cell| cell == mouse, self.stop)?;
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
        let mut is_used = self.board.table(false);
        for &mouse in &self.board.mice {
            site.way_home(mouse).find(|&cell| mem::replace(&mut is_used[cell], true));
        }
        order.retain(|&wall| is_used[wall]);
    }
}
