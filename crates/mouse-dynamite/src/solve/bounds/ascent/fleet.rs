//! The routes that each traveller knows, and how it divides its journey among them.

use std::collections::BTreeMap;

use super::simplex::make_whole;
use crate::solve::bounds::market::Market;
use crate::solve::bounds::routes::{Route, Start, Traveller};
use crate::solve::bounds::tolls::MOST_GROUPS;
use crate::solve::model::{Cell, Graph};

const MOST_ROUTES: usize = 24;
/// A route is forgotten after this many steps without use.
const MOST_IDLE: u32 = 100;

/// How the travellers use a wall.
#[derive(Clone, Copy, Default)]
pub(crate) struct Use {
    /// The largest part of any one journey that needs the wall.
    pub(crate) wanted: f64,
    /// The parts of all journeys, added up.
    pub(crate) traffic: f64,
}

#[derive(Clone)]
struct Known {
    route: Route,
    part: f64,
    idle: u32,
}

#[derive(Clone)]
pub(super) struct Fleet {
    mice: usize,
    /// For the mice, then the heroes, then the pioneers.
    known: Vec<Vec<Known>>,
    parts: Vec<f64>,
}

impl Fleet {
    pub(super) fn new(graph: &Graph) -> Self {
        let mice = graph.mice.len();
        Self { mice, known: vec![Vec::new(); 2 * mice + MOST_GROUPS], parts: Vec::new() }
    }

    fn slot(&self, traveller: Traveller) -> usize {
        match traveller {
            Traveller::Mouse(mouse) => mouse,
            Traveller::Hero(mouse) => self.mice + mouse,
            Traveller::Pioneer(group) => 2 * self.mice + group,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let route = |known: &Known| size_of_val(known) + size_of_val(&known.route.crossings[..]);
        size_of_val(&self.known[..]) + self.known.iter().flatten().map(route).sum::<usize>()
    }

    /// The routes that `traveller` is using, each with its part of the journey.
    pub(super) fn routes(&self, traveller: Traveller) -> impl Iterator<Item = (&Route, f64)> {
        let known = self.known[self.slot(traveller)].iter();
        known.filter(|known| known.part > 0.0).map(|known| (&known.route, known.part))
    }

    pub(super) fn learn(&mut self, traveller: Traveller, route: Route) {
        let slot = self.slot(traveller);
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
        known.push(Known { route, part, idle: 0 });
    }

    /// Drops the routes that have been ruled out or long unused.
    pub(super) fn forget(&mut self, market: &Market<'_>) {
        for traveller in market.travellers() {
            let slot = self.slot(traveller);
            let is_kept =
                |it: &Known| it.idle <= MOST_IDLE && it.route.is_possible(market, traveller);
            self.known[slot].retain(is_kept);
        }
    }

    /// Follows the removal of `group`, whose place the `last` takes.
    pub(super) fn remove_group(&mut self, group: usize, last: usize) {
        let [group, last] = [group, last].map(|it| self.slot(Traveller::Pioneer(it)));
        self.known.swap(group, last);
        self.known[last].clear();
    }

    /// Shifts the journey towards the cheaper routes, by `rate` for each unit of cost. Calls
    /// `travel` with each route's part as it would be after one more such shift: the tolls answer
    /// to that, which keeps the two from chasing each other in circles.
    pub(super) fn shift(
        &mut self,
        market: &Market<'_>,
        traveller: Traveller,
        rate: f64,
        mut travel: impl FnMut(&Route, f64),
    ) {
        let slot = self.slot(traveller);
        self.parts.clear();
        for known in &self.known[slot] {
            self.parts.push(known.part - rate * known.route.cost(market, traveller));
        }
        make_whole(&mut self.parts);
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
            for Known { route, part, .. } in known.iter().filter(|known| known.part > 0.0) {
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
