//! One step of the ascent: count who crosses each wall, and move its tolls to match.

use super::fleet::Fleet;
use super::simplex::make_whole;
use crate::solve::bounds::market::Market;
use crate::solve::bounds::relaxation::Relaxation;
use crate::solve::bounds::routes::{Crossing, Route, Start, Traveller};
use crate::solve::model::Cell;

/// The travellers' rate times the tolls' pace. Much more, and the two overshoot each other.
const SHIFTING: f64 = 0.025;
/// How far the other tolls move, where the shares move by the whole pace.
const WALK_PACE: f64 = 0.75;
const GROUP_PACE: f64 = 0.25;
const CREDIT_PACE: f64 = 0.6;

pub(super) struct Traffic {
    /// Laid out as the tolls are: how many pay each toll, and how many more pay each credit than
    /// take it. All zero between steps.
    counts: Vec<f64>,
    /// For each wall that is used at all, how much of its price is paid.
    paid: Vec<Option<f64>>,
    used: Vec<Cell>,
}

impl Traffic {
    pub(super) fn new(market: &Market<'_>) -> Self {
        let counts = vec![0.0; market.tolls.values.len()];
        Self { counts, paid: market.graph.table(None), used: Vec::new() }
    }

    pub(super) fn step(&mut self, relaxation: &mut Relaxation<'_>, fleet: &mut Fleet, pace: f64) {
        let market = &mut relaxation.market;
        for traveller in market.travellers() {
            let count = |route: &Route, part| self.count(market, traveller, route, part);
            fleet.shift(market, traveller, SHIFTING / pace, count);
        }
        for (at, _) in market.outright() {
            self.pay(market, at, 1.0 - self.paid[at.wall].unwrap_or(0.0));
        }
        for wall in self.used.drain(..) {
            let paid = self.paid[wall].take().unwrap_or(0.0);
            relaxation.first_ways.usual[wall] = paid;
            adjust(market, wall, &self.counts, paid, pace);
            self.counts[market.tolls.row(wall)].fill(0.0);
        }
    }

    fn count(&mut self, market: &Market<'_>, traveller: Traveller, route: &Route, part: f64) {
        let tolls = &market.tolls;
        for &at in &route.crossings {
            let toll = match traveller {
                Traveller::Mouse(mouse) => tolls.share(at.wall, at.side, mouse),
                Traveller::Hero(mouse) => tolls.walk(at.wall, mouse),
                Traveller::Pioneer(group) => tolls.group(at.wall, group),
            };
            self.counts[toll] += part;
            match traveller {
                Traveller::Mouse(_) => self.pay(market, at, part * tolls[toll]),
                _ => self.mark(at.wall, 0.0),
            }
        }
        if let (Traveller::Hero(mouse), Start::Blast { wall, side }) = (traveller, route.start) {
            self.mark(wall, 0.0);
            self.counts[tolls.credit(wall, side)] -= part;
            market.group_tolls(wall, mouse).for_each(|toll| self.counts[toll] += part);
        }
    }

    fn pay(&mut self, market: &Market<'_>, at: Crossing, part: f64) {
        self.mark(at.wall, part);
        let credit = market.tolls.credit(at.wall, at.side);
        if market.tolls[credit] < market.returning(at.depth) {
            self.counts[credit] += part;
        }
    }

    fn mark(&mut self, wall: Cell, paid: f64) {
        self.used.extend(self.paid[wall].is_none().then_some(wall));
        *self.paid[wall].get_or_insert(0.0) += paid;
    }
}

fn adjust(market: &mut Market<'_>, wall: Cell, counts: &[f64], paid: f64, pace: f64) {
    if market.tolls.has_walks {
        // The walks' tolls all come off one price, so the more there are the less each may move.
        let (flat, groups) = (market.tolls.flat(wall), market.tolls.group(wall, 0));
        let walk_pace = WALK_PACE / (flat.len() as f64).sqrt();
        for index in flat {
            let rate = pace * if index < groups { walk_pace } else { GROUP_PACE };
            let toll = &mut market.tolls.values[index];
            *toll = (*toll + rate * (counts[index] - paid)).max(0.0);
        }
    }
    for side in market.choices.parent_sides(wall) {
        let credit = market.tolls.credit(wall, side);
        market.tolls.values[credit] += CREDIT_PACE * pace * counts[credit];
        let range = market.tolls.shares(wall, side);
        if counts[range.clone()].iter().any(|&count| count > 0.0) {
            let rate = pace / market.share_worth(wall, side);
            let shares = &mut market.tolls.values[range.clone()];
            for (share, count) in shares.iter_mut().zip(&counts[range]) {
                *share += rate * count.max(0.0);
            }
            make_whole(shares);
        }
    }
    market.reprice(wall);
}
