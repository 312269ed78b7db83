//! Charges for the empty returns that are forced while mice are still walled in.
//!
//! Take any group of mice, and the moment when the first of them can be reached. The walls on a
//! way to it were blasted before any of the group could come home, all but the last, which is a
//! door of that mouse's room. So no wall is both on that *first way* and followed by a walk to a
//! mouse of the group, unless it is a door of that mouse's room. The first way and those walks can
//! therefore all be charged the same toll, and a wall still collects it at most once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::lagrangian::Lagrangian;
use super::routes::{Crossing, Route, Start};
use crate::solve::model::{Cell, ENTRANCE, Graph};

pub(super) struct FirstWays {
    /// How much each wall is in use. Of equally cheap ways, the one through these is taken, so
    /// that tolls are not raised on walls that no plan wants.
    pub(super) usual: Vec<f64>,
    before: Vec<Option<u32>>,
    reached: Vec<Cell>,
    /// Tolls are fractions, which `dijkstra` does not take. None is negative, so their bits sort as
    /// they do.
    heap: BinaryHeap<Reverse<(u64, u32)>>,
}

impl FirstWays {
    /// The most that an unusual wall is marked up: just enough to break ties.
    const RELUCTANCE: f64 = 1e-7;

    pub(super) fn new(graph: &Graph) -> Self {
        let (usual, before) = (graph.table(0.0), graph.table(None));
        Self { usual, before, reached: Vec::new(), heap: BinaryHeap::new() }
    }

    /// How much dearer than the very cheapest a way from [`Self::cheapest`] can be.
    pub(super) fn tolerance(lagrangian: &Lagrangian<'_>) -> f64 {
        Self::RELUCTANCE * lagrangian.domains.walls().len() as f64
    }

    /// The cheapest way between the entrance and a room of `group`.
    pub(super) fn cheapest(&mut self, lagrangian: &Lagrangian<'_>, group: usize) -> Option<Route> {
        let (graph, duals) = (lagrangian.graph, &lagrangian.duals);
        self.reached.drain(..).for_each(|room| self.before[room] = None);
        self.heap.clear();
        for &room in &duals.groups[group].rooms {
            self.reach(room, room, 0.0);
        }
        while self.before[ENTRANCE].is_none() {
            let Reverse((bits, room)) = self.heap.pop()?;
            for next in lagrangian.rooms.adjoining(room as Cell) {
                if self.before[next].is_none() && lagrangian.domains.may_open(next) {
                    let mut cost = f64::from_bits(bits);
                    if graph.is_wall(next) {
                        cost += duals[duals.group(next, group)];
                        cost += Self::RELUCTANCE * (1.0 - self.usual[next]).clamp(0.01, 1.0);
                    }
                    self.reach(next, room as Cell, cost);
                }
            }
        }
        let before = |&room: &Cell| self.before[room].map(|it| it as Cell).filter(|&it| it != room);
        let way = iter::successors(Some(ENTRANCE), before);
        let crossings = way.filter(|&room| graph.is_wall(room)).map(Crossing::of).collect();
        Some(Route { fare: 0.0, crossings, start: Start::Entrance })
    }

    /// Tolls are on walls, not on steps, so the first way into a room is the cheapest.
    fn reach(&mut self, room: Cell, before: Cell, cost: f64) {
        self.before[room] = Some(before as u32);
        self.reached.push(room);
        self.heap.push(Reverse((cost.to_bits(), room as u32)));
    }
}
