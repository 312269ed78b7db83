//! Column generation: the routes that each commodity knows, and how it divides its journey among
//! them.

use std::collections::BTreeMap;

use super::simplex::project;
use crate::solve::bounds::duals::MOST_GROUPS;
use crate::solve::bounds::lagrangian::Lagrangian;
use crate::solve::bounds::routes::{Commodity, Route, Start};
use crate::solve::model::{Cell, Graph};

const MOST_ROUTES: usize = 24;
/// A route is forgotten after this many steps without use.
const MOST_IDLE: u32 = 100;

/// How the commodities use a wall.
#[derive(Clone, Copy, Default)]
pub(crate) struct Use {
    /// The largest part of any one journey that needs the wall.
    pub(crate) wanted: f64,
    /// The parts of all journeys, added up.
    pub(crate) traffic: f64,
}

#[derive(Clone)]
struct Column {
    route: Route,
    part: f64,
    idle: u32,
}

#[derive(Clone, Default)]
pub(super) struct Columns {
    mice: usize,
    /// For the mice, then the walks, then the first ways.
    known: Vec<Vec<Column>>,
    parts: Vec<f64>,
}

impl Columns {
    pub(super) fn new(graph: &Graph) -> Self {
        let mice = graph.mice.len();
        Self { mice, known: vec![Vec::new(); 2 * mice + MOST_GROUPS], parts: Vec::new() }
    }

    fn slot(&self, commodity: Commodity) -> usize {
        match commodity {
            Commodity::Mouse(mouse) => mouse,
            Commodity::Walk(mouse) => self.mice + mouse,
            Commodity::FirstWay(group) => 2 * self.mice + group,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let route = |known: &Column| size_of_val(known) + size_of_val(&known.route.crossings[..]);
        size_of_val(&self.known[..]) + self.known.iter().flatten().map(route).sum::<usize>()
    }

    /// The routes that `commodity` is using, each with its part of the journey.
    pub(super) fn routes(&self, commodity: Commodity) -> impl Iterator<Item = (&Route, f64)> {
        let known = self.known[self.slot(commodity)].iter();
        known.filter(|known| known.part > 0.0).map(|known| (&known.route, known.part))
    }

    pub(super) fn learn(&mut self, commodity: Commodity, route: Route) {
        let slot = self.slot(commodity);
        let known = &mut self.known[slot];
        if let Some(same) = known.iter_mut().find(|known| known.route == route) {
            same.idle = 0;
            return;
        }
        if known.len() == MOST_ROUTES {
            known.sort_by(|a, b| a.idle.cmp(&b.idle).then(b.part.total_cmp(&a.part)));
            known.pop();
        }
        let part = (1.0 - known.iter().map(|known| known.part).sum::<f64>()).max(0.0);
        known.push(Column { route, part, idle: 0 });
    }

    /// Drops the routes that have been ruled out or long unused.
    pub(super) fn forget(&mut self, lagrangian: &Lagrangian<'_>) {
        for commodity in lagrangian.commodities() {
            let slot = self.slot(commodity);
            let is_kept =
                |it: &Column| it.idle <= MOST_IDLE && it.route.is_possible(lagrangian, commodity);
            self.known[slot].retain(is_kept);
        }
    }

    /// Follows the removal of `group`, whose place the `last` takes.
    pub(super) fn remove_group(&mut self, group: usize, last: usize) {
        let [group, last] = [group, last].map(|it| self.slot(Commodity::FirstWay(it)));
        self.known.swap(group, last);
        self.known[last].clear();
    }

    /// Shifts the journey towards the cheaper routes, by `rate` for each unit of cost. Calls
    /// `travel` with each route's part as it would be after one more such shift: the tolls answer
    /// to that, which keeps the two from chasing each other in circles.
    pub(super) fn shift(
        &mut self,
        lagrangian: &Lagrangian<'_>,
        commodity: Commodity,
        rate: f64,
        mut travel: impl FnMut(&Route, f64),
    ) {
        let slot = self.slot(commodity);
        self.parts.clear();
        for known in &self.known[slot] {
            self.parts.push(known.part - rate * known.route.cost(lagrangian, commodity));
        }
        project(&mut self.parts);
        for (known, &part) in self.known[slot].iter_mut().zip(&self.parts) {
            if part + known.part > 0.0 {
                travel(&known.route, 2.0 * part - known.part);
            }
            (known.part, known.idle) = (part, if part > 0.0 { 0 } else { known.idle + 1 });
        }
    }

    pub(super) fn uses(&self) -> BTreeMap<Cell, Use> {
        let mut uses = BTreeMap::<Cell, Use>::new();
        for known in &self.known[..2 * self.mice] {
            let mut parts = BTreeMap::new();
            for Column { route, part, .. } in known.iter().filter(|known| known.part > 0.0) {
                let mut walls: Vec<Cell> = route.crossings.iter().map(|at| at.wall).collect();
                if let Start::Blast { wall, .. } = route.start
                    && !walls.contains(&wall)
                {
                    walls.push(wall);
                }
                walls.into_iter().for_each(|wall| *parts.entry(wall).or_insert(0.0) += part);
            }
            for (wall, part) in parts {
                let entry = uses.entry(wall).or_default();
                *entry =
                    Use { wanted: entry.wanted.max(part).min(1.0), traffic: entry.traffic + part };
            }
        }
        uses
    }
}
