//! One step of the ascent: count who crosses each wall, and move its tolls to match.

use super::columns::Columns;
use super::simplex::project;
use crate::solve::bounds::lagrangian::Lagrangian;
use crate::solve::bounds::relaxation::Relaxation;
use crate::solve::bounds::routes::{Commodity, Crossing, Route, Start};
use crate::solve::model::Cell;

/// The commodities' rate times the tolls' step size. Much more, and the two overshoot each other.
const SHIFTING: f64 = 0.025;
/// How far the other tolls move, where the shares move by the whole step size.
const WALK_RATE: f64 = 0.75;
const GROUP_RATE: f64 = 0.25;
const CREDIT_RATE: f64 = 0.6;

pub(super) struct Gradient {
    /// Laid out as the tolls are: how many pay each toll, and how many more pay each credit than
    /// take it. All zero between steps.
    counts: Vec<f64>,
    /// For each wall that is used at all, how much of its price is paid.
    paid: Vec<Option<f64>>,
    used: Vec<Cell>,
}

impl Gradient {
    pub(super) fn new(lagrangian: &Lagrangian<'_>) -> Self {
        let counts = vec![0.0; lagrangian.duals.values.len()];
        Self { counts, paid: lagrangian.graph.table(None), used: Vec::new() }
    }

    pub(super) fn step(
        &mut self,
        relaxation: &mut Relaxation<'_>,
        columns: &mut Columns,
        step_size: f64,
    ) {
        let lagrangian = &mut relaxation.lagrangian;
        for commodity in lagrangian.commodities() {
            let count = |route: &Route, part| self.count(lagrangian, commodity, route, part);
            columns.shift(lagrangian, commodity, SHIFTING / step_size, count);
        }
        for (at, _) in lagrangian.outright() {
            self.pay(lagrangian, at, 1.0 - self.paid[at.wall].unwrap_or(0.0));
        }
        for wall in self.used.drain(..) {
            let paid = self.paid[wall].take().unwrap_or(0.0);
            relaxation.first_ways.usual[wall] = paid;
            adjust(lagrangian, wall, &self.counts, paid, step_size);
            self.counts[lagrangian.duals.row(wall)].fill(0.0);
        }
    }

    fn count(
        &mut self,
        lagrangian: &Lagrangian<'_>,
        commodity: Commodity,
        route: &Route,
        part: f64,
    ) {
        let duals = &lagrangian.duals;
        for &at in &route.crossings {
            let toll = match commodity {
                Commodity::Mouse(mouse) => duals.share(at.wall, at.side, mouse),
                Commodity::Walk(mouse) => duals.walk(at.wall, mouse),
                Commodity::FirstWay(group) => duals.group(at.wall, group),
            };
            self.counts[toll] += part;
            match commodity {
                Commodity::Mouse(_) => self.pay(lagrangian, at, part * duals[toll]),
                _ => self.mark(at.wall, 0.0),
            }
        }
        if let (Commodity::Walk(mouse), Start::Blast { wall, side }) = (commodity, route.start) {
            self.mark(wall, 0.0);
            self.counts[duals.credit(wall, side)] -= part;
            lagrangian.group_tolls(wall, mouse).for_each(|toll| self.counts[toll] += part);
        }
    }

    fn pay(&mut self, lagrangian: &Lagrangian<'_>, at: Crossing, part: f64) {
        self.mark(at.wall, part);
        let credit = lagrangian.duals.credit(at.wall, at.side);
        if lagrangian.duals[credit] < lagrangian.returning(at.depth) {
            self.counts[credit] += part;
        }
    }

    fn mark(&mut self, wall: Cell, paid: f64) {
        self.used.extend(self.paid[wall].is_none().then_some(wall));
        *self.paid[wall].get_or_insert(0.0) += paid;
    }
}

fn adjust(lagrangian: &mut Lagrangian<'_>, wall: Cell, counts: &[f64], paid: f64, step_size: f64) {
    if lagrangian.duals.has_walks() {
        // The walks' tolls all come off one price, so the more there are the less each may move.
        let (flat, groups) = (lagrangian.duals.flat(wall), lagrangian.duals.group(wall, 0));
        let walk_rate = WALK_RATE / (flat.len() as f64).sqrt();
        for index in flat {
            let rate = step_size * if index < groups { walk_rate } else { GROUP_RATE };
            let toll = &mut lagrangian.duals.values[index];
            *toll = (*toll + rate * (counts[index] - paid)).max(0.0);
        }
    }
    for side in lagrangian.domains.parent_sides(wall) {
        let credit = lagrangian.duals.credit(wall, side);
        lagrangian.duals.values[credit] += CREDIT_RATE * step_size * counts[credit];
        let range = lagrangian.duals.shares(wall, side);
        if counts[range.clone()].iter().any(|&count| count > 0.0) {
            let rate = step_size / lagrangian.share_worth(wall, side);
            let shares = &mut lagrangian.duals.values[range.clone()];
            for (share, count) in shares.iter_mut().zip(&counts[range]) {
                *share += rate * count.max(0.0);
            }
            project(shares);
        }
    }
    lagrangian.reprice(wall);
}
