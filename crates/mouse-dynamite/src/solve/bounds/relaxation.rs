//! The main bound: every mouse finds its own cheapest ways, and pays tolls for the walls it crosses.
//!
//! Take any plan and its tree (see [`Choices`]). Depths only fall as walls open, so the plan costs
//! at least the sum of
//!
//! - for each wall: carrying dynamite to its depth, the blast, and the empty return unless a walk
//!   starts there (blasting from another side is two loaded steps dearer, and shortens a walk by
//!   at most two empty ones);
//! - for each mouse: its walk, and carrying it along its way home.
//!
//! Now move money between these parts. A walk takes a *credit* from the wall where it starts, so a
//! wall's *price* has the lesser of that credit and its empty return. The price is then collected
//! as tolls from whoever crosses the wall, and they add up to no more than the price. So the plan
//! costs at least what its walks and ways home pay, and that is at least what the cheapest ones
//! would pay, which shortest-path searches find.

use super::choices::{Choices, Scope};
use super::deadlock::{FirstWays, Rooms};
use super::homeward::{Homeward, MOST_LABELS};
use super::tolls::Tolls;
use super::walks::Walks;
use crate::solve::model::{Board, Cell};
use crate::solve::options::{Stop, Stopped};

/// What everything costs under some tolls.
pub(crate) struct Market<'a> {
    pub(super) board: &'a Board,
    pub(super) rooms: &'a Rooms,
    pub(super) stop: Stop<'a>,
    pub(crate) choices: Choices,
    pub(crate) tolls: Tolls,
    /// For each wall, the part of its price that is not shared among ways home.
    unshared: Vec<f64>,
}

impl Market<'_> {
    fn price(&self, wall: Cell, side: usize, depth: u32) -> f64 {
        let credit = self.tolls[self.tolls.credit(wall, side)];
        self.board.blasting(depth) as f64 + credit.min(self.board.returning(depth) as f64)
    }

    pub(super) fn least_depth(&self, wall: Cell, side: usize) -> u32 {
        self.choices.least_depth[self.board.neighbour(wall, side)] + 1
    }

    /// What the ways home share of a wall at `depth` whose parent is on `side`. Never negative.
    pub(super) fn shared(&self, wall: Cell, side: usize, depth: u32) -> f64 {
        self.price(wall, side, depth) - self.unshared[wall]
    }

    /// Whether a higher credit would raise the price of the wall.
    fn pays_credit(&self, wall: Cell, side: usize, depth: u32) -> bool {
        self.tolls[self.tolls.credit(wall, side)] < self.board.returning(depth) as f64
    }

    /// What the walk to `mouse` pays, beyond its steps, to start at the parent of `wall`.
    pub(super) fn starting(&self, wall: Cell, side: usize, mouse: usize) -> f64 {
        let tolls: f64 = self.group_tolls(wall, mouse).map(|toll| self.tolls[toll]).sum();
        tolls - self.tolls[self.tolls.credit(wall, side)]
    }

    /// The tolls for taking `mouse` home after the blast of `wall`: see [`super::deadlock`].
    fn group_tolls(&self, wall: Cell, mouse: usize) -> impl Iterator<Item = usize> {
        let groups = self.tolls.groups.iter().enumerate();
        let is_exempt = self.rooms.has_door(self.board, self.board.mice[mouse], wall);
        let owed = groups.filter(move |(_, group)| !is_exempt && group.contains(mouse));
        owed.map(move |(group, _)| self.tolls.group(wall, group))
    }
}

/// What the cheapest ways of one evaluation did, as amounts at indices of [`Tolls`].
#[derive(Default)]
pub(super) struct Traffic {
    pub(super) entries: Vec<(Cell, usize, f64)>,
    /// Each wall where a walk started, with the mouse.
    pub(super) starts: Vec<(Cell, usize)>,
}

pub(crate) struct Relaxation<'a> {
    pub(crate) market: Market<'a>,
    pub(super) traffic: Traffic,
    pub(super) homeward: Homeward,
    pub(super) walks: Walks,
    pub(super) first_ways: FirstWays,
    /// For each wall, the sum of the shares that were paid.
    paid: Vec<f64>,
}

impl<'a> Relaxation<'a> {
    /// `choices` must be settled.
    pub(crate) fn new(
        board: &'a Board,
        rooms: &'a Rooms,
        choices: Choices,
        mut tolls: Tolls,
        stop: Stop<'a>,
    ) -> Self {
        tolls.share_out(&choices);
        Self {
            market: Market { board, rooms, stop, choices, tolls, unshared: board.table(0.0) },
            traffic: Traffic::default(),
            homeward: Homeward::new(board),
            walks: Walks::new(board),
            first_ways: FirstWays::new(board),
            paid: board.table(0.0),
        }
    }

    /// About the most memory that work on one branch of `board` takes, its two halves included.
    pub(crate) fn bytes(board: &Board) -> usize {
        let (cells, mice) = (board.cells() as u64, board.mice.len());
        let tolls = board.walls().count() as u64 * 8 * Tolls::width(mice) as u64;
        let lanes = cells * 2 * mice as u64;
        let labels = 64 * cells.pow(2).min(MOST_LABELS as u64);
        usize::try_from(6 * tolls + 2 * lanes + labels / 2 + 200 * cells).unwrap_or(usize::MAX)
    }

    /// The bound at the present tolls; infinite if some mouse has no way within `scope`.
    pub(super) fn evaluate(&mut self, scope: Scope) -> Result<f64, Stopped> {
        self.traffic.entries.clear();
        self.traffic.starts.clear();
        let (mut total, outright) = self.charge_outright();
        for mouse in 0..self.market.board.mice.len() {
            self.market.stop.check()?;
            total += self.send_home(mouse, scope)? + self.walk_to(mouse, scope)?;
        }
        for group in 0..self.market.tolls.groups.len() {
            self.market.stop.check()?;
            total += self.first_ways.cheapest(&self.market, group, &mut self.traffic);
        }
        for (wall, side) in outright {
            let depth = self.market.least_depth(wall, side);
            self.pay(wall, side, depth, 1.0 - self.paid[wall]);
        }
        Ok(total)
    }

    /// Sets what each wall leaves to be shared, and returns what walls pay whether crossed or not.
    ///
    /// A required wall pays all of its least price that flat tolls do not collect. Any wall whose
    /// flat tolls would collect more than that price pays the difference back.
    fn charge_outright(&mut self) -> (f64, Vec<(Cell, usize)>) {
        let market = &mut self.market;
        let (mut total, mut charged) = (0.0, Vec::new());
        for &wall in market.choices.walls() {
            let flat: f64 = market.tolls.values[market.tolls.flat(wall)].iter().sum();
            let mut outright = if market.choices.is_required(wall) { f64::INFINITY } else { 0.0 };
            let mut cheapest = None;
            for side in market.choices.parent_sides(wall) {
                let rest = market.price(wall, side, market.least_depth(wall, side)) - flat;
                if rest < outright {
                    (outright, cheapest) = (rest, Some((wall, side)));
                }
            }
            market.unshared[wall] = flat + outright;
            self.paid[wall] = 0.0;
            total += outright;
            charged.extend(cheapest);
        }
        (total, charged)
    }

    fn send_home(&mut self, mouse: usize, scope: Scope) -> Result<f64, Stopped> {
        let cost = self.homeward.search(&self.market, mouse, scope, 0.0)?;
        for (wall, side, depth) in self.homeward.crossings(self.market.board, mouse) {
            let share = self.market.tolls.share(wall, side, mouse);
            self.traffic.entries.push((wall, share, 1.0));
            self.pay(wall, side, depth, self.market.tolls[share]);
        }
        // The step onto the entrance is free.
        Ok(cost - self.market.board.loaded_step as f64)
    }

    fn pay(&mut self, wall: Cell, side: usize, depth: u32, part: f64) {
        let tolls = &self.market.tolls;
        self.paid[wall] += part;
        self.traffic.entries.push((wall, tolls.paid(wall), part));
        if self.market.pays_credit(wall, side, depth) {
            self.traffic.entries.push((wall, tolls.credit(wall, side), part));
        }
    }

    fn walk_to(&mut self, mouse: usize, scope: Scope) -> Result<f64, Stopped> {
        let (market, traffic) = (&self.market, &mut self.traffic);
        let Some(walk) = self.walks.cheapest(market, mouse, scope)? else {
            return Ok(f64::INFINITY);
        };
        for wall in self.walks.cells(&walk).filter(|&cell| market.board.is_wall(cell)) {
            traffic.entries.push((wall, market.tolls.walk(wall, mouse), 1.0));
        }
        if let Some((wall, side)) = walk.after {
            traffic.starts.push((wall, mouse));
            traffic.entries.push((wall, market.tolls.credit(wall, side), -1.0));
            traffic.entries.extend(market.group_tolls(wall, mouse).map(|toll| (wall, toll, 1.0)));
        }
        Ok(walk.cost)
    }
}
