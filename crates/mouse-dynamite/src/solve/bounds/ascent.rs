//! Raises the bound of a [`Relaxation`] by moving its tolls.
//!
//! Whoever crosses a wall more often than it is paid for should pay more of it. Each *lap* takes
//! small steps in that direction, then proves a bound at the mean of the tolls it passed through,
//! which cancels most of the zigzag. Nothing here bears on whether the bound is true.

use std::collections::BTreeMap;

use super::choices::{Margins, Scope};
use super::deadlock::{Group, MOST_GROUPS};
use super::relaxation::Relaxation;
use crate::solve::model::Cell;
use crate::solve::options::Stopped;

/// Floating-point sums err by far less than this part of their size.
const ROUNDING: f64 = 1e-9;

pub(crate) struct Ascent<'a> {
    pub(crate) relaxation: Relaxation<'a>,
    /// Laid out as the tolls are: the traffic of late, fading by [`MEMORY`] at each step.
    traffic: Vec<f64>,
    /// For each wall, how much traffic of any kind that is. Quiet walls are passed over.
    bustle: Vec<f64>,
    /// For each wall, how much of its price was paid over the last lap.
    wanted: Vec<f64>,
    starts: BTreeMap<(Cell, usize), usize>,
    steps: usize,
}

impl<'a> Ascent<'a> {
    pub(crate) fn new(relaxation: Relaxation<'a>) -> Self {
        let market = &relaxation.market;
        Self {
            traffic: vec![0.0; market.tolls.values.len()],
            bustle: market.board.table(0.0),
            wanted: market.board.table(0.0),
            starts: BTreeMap::new(),
            steps: 0,
            relaxation,
        }
    }

    /// From 0 to about 1, how much the mice want `wall` blasted.
    pub(crate) fn wanted(&self, wall: Cell) -> f64 {
        if self.relaxation.market.choices.may_open(wall) { self.wanted[wall] } else { 0.0 }
    }

    /// How many mice cross `wall` on their way home.
    pub(crate) fn crossers(&self, wall: Cell) -> f64 {
        let tolls = &self.relaxation.market.tolls;
        self.traffic[tolls.share(wall, 0, 0)..tolls.walk(wall, 0)].iter().sum()
    }

    /// The bound at the present tolls, or `None` if it leaves no plan of at most `most_cost`.
    /// Rules out what it can, and picks the lanes to steer by at the given `pace`.
    pub(crate) fn prove(&mut self, most_cost: u64, pace: f64) -> Result<Option<f64>, Stopped> {
        let bound = self.bound(most_cost)?;
        self.narrow(bound, most_cost, pace)
    }

    fn bound(&mut self, most_cost: u64) -> Result<f64, Stopped> {
        Ok(self.relaxation.evaluate(Scope::Possible)? - ROUNDING * (most_cost as f64 + 1e3))
    }

    fn narrow(&mut self, bound: f64, most_cost: u64, pace: f64) -> Result<Option<f64>, Stopped> {
        let possible = most_cost as f64 - bound;
        if possible < 0.0 {
            return Ok(None);
        }
        let margins = Margins { possible, promising: 4.0 * pace };
        Ok(self.relaxation.narrow(margins)?.map(|()| bound))
    }

    /// Runs a lap from tolls that gave `bound`, and proves the next. A bad lap is undone.
    pub(crate) fn lap(
        &mut self,
        bound: f64,
        most_cost: u64,
        pace: f64,
    ) -> Result<Option<f64>, Stopped> {
        let before = self.relaxation.market.tolls.values.clone();
        self.run(pace)?;
        let next = self.bound(most_cost)?;
        if next < bound - 0.1 * (most_cost as f64 - bound) {
            self.relaxation.market.tolls.values = before;
            return Ok(Some(bound));
        }
        let next = self.narrow(next, most_cost, pace)?;
        self.regroup();
        Ok(next)
    }

    /// Moves each toll by up to about `pace` at each step.
    fn run(&mut self, pace: f64) -> Result<(), Stopped> {
        let steps = 40;
        let mut mean = vec![0.0; self.traffic.len()];
        let samples = 5;
        self.wanted.fill(0.0);
        for left in (0..steps).rev() {
            self.relaxation.evaluate(Scope::Promising)?;
            self.step(pace);
            let (market, traffic) = (&self.relaxation.market, &self.relaxation.traffic);
            for &(wall, index, amount) in &traffic.entries {
                if index == market.tolls.paid(wall) {
                    self.wanted[wall] += amount / steps as f64;
                }
            }
            if left % 4 == 0 && left / 4 < samples {
                for (mean, value) in mean.iter_mut().zip(&market.tolls.values) {
                    *mean += value / samples as f64;
                }
                traffic
                    .starts
                    .iter()
                    .for_each(|&start| *self.starts.entry(start).or_default() += 1);
            }
        }
        let market = &mut self.relaxation.market;
        market.tolls.values = mean;
        market.tolls.share_out(&market.choices);
        Ok(())
    }

    fn step(&mut self, pace: f64) {
        self.steps += 1;
        let weight = 0.1f64.max(1.0 / self.steps as f64);
        let nu = 0.0;
        let market = &self.relaxation.market;
        let mut busy = Vec::new();
        self.relaxation.traffic.entries.iter().for_each(|&(wall, ..)| self.bustle[wall] += weight);
        for &wall in market.choices.walls() {
            if self.bustle[wall] > 0.0 {
                let kept = if self.bustle[wall] < 0.01 { 0.0 } else { 1.0 - weight };
                self.bustle[wall] *= kept.max(if kept > 0.0 || weight == 1.0 { 0.5 } else { 0.0 });
                self.traffic[market.tolls.row(wall)].iter_mut().for_each(|amount| *amount *= kept);
                busy.push(wall);
            }
        }
        for &(_, index, amount) in &self.relaxation.traffic.entries {
            self.traffic[index] += (weight + nu) * amount;
        }
        busy.into_iter().for_each(|wall| self.adjust(wall, pace));
        for &(_, index, amount) in &self.relaxation.traffic.entries {
            self.traffic[index] -= nu * amount;
        }
    }

    fn adjust(&mut self, wall: Cell, pace: f64) {
        let market = &mut self.relaxation.market;
        let paid = self.traffic[market.tolls.paid(wall)];
        self.relaxation.first_ways.usual[wall] = paid;
        let flat = market.tolls.flat(wall);
        let flat_pace = 1.0 * pace / (flat.len() as f64).sqrt();
        for (toll, crossed) in market.tolls.values[flat.clone()].iter_mut().zip(&self.traffic[flat])
        {
            *toll = (*toll + flat_pace * (crossed - paid)).max(0.0);
        }
        for side in market.choices.parent_sides(wall) {
            let credit = market.tolls.credit(wall, side);
            market.tolls.values[credit] += 1.0 * pace * self.traffic[credit];
            let shares = market.tolls.shares(wall, side);
            let crossings = &self.traffic[shares.clone()];
            if crossings.iter().any(|&crossed| crossed > 1e-6) {
                let shared = market.shared(wall, side, market.least_depth(wall, side));
                let rate = pace / shared.max(5.0 * market.board.loaded_step as f64);
                shift_shares(&mut market.tolls.values[shares], crossings, rate);
            }
        }
    }

    /// Drops the groups that pay nothing. Adds the one that would most often have stopped a walk:
    /// the mouse it led to, and the mice behind the wall where it started.
    fn regroup(&mut self) {
        let market = &mut self.relaxation.market;
        let mut candidates = BTreeMap::new();
        for ((wall, mouse), count) in std::mem::take(&mut self.starts) {
            if market.rooms.has_door(market.board, market.board.mice[mouse], wall) {
                continue;
            }
            let crossed = |other| -> f64 {
                (0..4).map(|side| self.traffic[market.tolls.share(wall, side, other)]).sum()
            };
            let everyone = 0..market.board.mice.len();
            let behind = everyone.filter(|&other| crossed(other) > 0.3 * self.wanted[wall]);
            if let Some(group) = Group::around(market, behind.chain([mouse]))
                && !market.tolls.groups.contains(&group)
            {
                let depth = market.choices.least_depth[wall] as usize;
                *candidates.entry(group).or_insert(0) += count * depth;
            }
        }
        let mut candidates: Vec<(Group, usize)> = candidates.into_iter().collect();
        candidates.sort_by_key(|candidate| candidate.1);
        let walls = market.choices.walls();
        let tolls = &mut market.tolls;
        for group in (0..tolls.groups.len()).rev() {
            if walls.iter().all(|&wall| tolls[tolls.group(wall, group)] < 0.01) {
                tolls.groups.swap_remove(group);
                for &wall in walls {
                    let (freed, last) = (tolls.group(wall, group), tolls.flat(wall).end);
                    for table in [&mut tolls.values, &mut self.traffic] {
                        table[freed] = table[last];
                        table[last] = 0.0;
                    }
                }
            }
        }
        let room = (MOST_GROUPS - tolls.groups.len()).min(2);
        tolls.groups.extend(candidates.into_iter().rev().take(room).map(|candidate| candidate.0));
    }
}

/// Adds `rate` times `crossings` to `shares`, then takes the same amount from each, as far as it
/// has any, so that they add up to 1 again.
fn shift_shares(shares: &mut [f64], crossings: &[f64], rate: f64) {
    shares.iter_mut().zip(crossings).for_each(|(share, crossed)| *share += rate * crossed);
    let mut cut = 0.0;
    loop {
        let (mut total, mut count) = (0.0, 0.0);
        for &share in shares.iter() {
            total += if share > cut { share } else { 0.0 };
            count += if share > cut { 1.0 } else { 0.0 };
        }
        let deeper = (total - 1.0) / count;
        if deeper <= cut + 1e-9 {
            break;
        }
        cut = deeper;
    }
    shares.iter_mut().for_each(|share| *share = (*share - cut).max(0.0));
}
