//! The Lagrangian: what everything costs under some tolls.

use grid_core::Move;

use super::domains::Domains;
use super::duals::Duals;
use super::levels::EmptyReturns;
use super::potential::Potential;
use super::routes::{Commodity, Crossing, Route, Start};
use crate::solve::model::{Cell, Graph, Rooms};
use crate::solve::options::Stop;

/// A whole share counts as worth at least this many steps of a mouse.
const LEAST_WORTH: f64 = 5.0;

pub(super) struct Lagrangian<'a> {
    pub(super) graph: &'a Graph,
    pub(super) rooms: &'a Rooms,
    pub(super) stop: Stop<'a>,
    pub(super) domains: Domains,
    pub(super) duals: Duals,
    /// The cost of a step of a walk, which is 0 while a potential stands in for the walks.
    pub(super) empty_step: f64,
    /// What a unit of that potential is worth, which is 0 once the walks are priced.
    potential_step: f64,
    potential: Potential,
    /// What that potential overlooks of the empty returns.
    pub(super) constant: f64,
    loaded_step: f64,
    blast: f64,
    /// For each wall, the part of its price that is not shared among ways home.
    unshared: Vec<f64>,
    /// For each wall that pays something whether it is crossed or not: how much, and the side of
    /// its least price.
    outright: Vec<Option<(f64, Move)>>,
}

impl<'a> Lagrangian<'a> {
    /// `domains` must be propagated.
    pub(super) fn new(
        graph: &'a Graph,
        rooms: &'a Rooms,
        domains: Domains,
        duals: Duals,
        stop: Stop<'a>,
    ) -> Self {
        let moved = if duals.has_walks() { 0 } else { graph.step };
        let overlooked =
            |potential| EmptyReturns::new(graph, &domains.least_depth).cost(graph, potential);
        let mut lagrangian = Self {
            constant: duals.potential.map_or(0, overlooked) as f64,
            graph,
            rooms,
            stop,
            domains,
            empty_step: (graph.step - moved) as f64,
            potential_step: moved as f64,
            potential: duals.potential.unwrap_or(Potential::RISING),
            duals,
            loaded_step: graph.loaded_step as f64,
            blast: graph.blast as f64,
            unshared: graph.table(0.0),
            outright: graph.table(None),
        };
        lagrangian.reprice_all();
        lagrangian
    }

    pub(super) fn commodities(&self) -> impl Iterator<Item = Commodity> + use<> {
        let mice = self.graph.mice.len();
        let walks = (0..if self.duals.has_walks() { mice } else { 0 }).map(Commodity::Walk);
        let first_ways = (0..self.duals.groups.len()).map(Commodity::FirstWay);
        (0..mice).map(Commodity::Mouse).chain(walks).chain(first_ways)
    }

    /// Follows a change of the domains, or of many tolls.
    pub(super) fn reprice_all(&mut self) {
        self.duals.share_out(&self.domains);
        for index in 0..self.domains.walls().len() {
            self.reprice(self.domains.walls()[index]);
        }
    }

    /// Follows a change of one wall's tolls.
    ///
    /// A required wall pays outright all of its least price that flat tolls do not collect. Any
    /// wall whose flat tolls would collect more than that price pays the difference back.
    pub(super) fn reprice(&mut self, wall: Cell) {
        let flat: f64 = self.duals.values[self.duals.flat(wall)].iter().sum();
        let rest = |side| {
            (self.price(wall, side, self.at_depth(self.least_depth(wall, side))) - flat, side)
        };
        let least = self.domains.parent_sides(wall).map(rest).min_by(|a, b| a.0.total_cmp(&b.0));
        let outright = least.filter(|&(rest, _)| rest < 0.0 || self.domains.is_required(wall));
        self.unshared[wall] = flat + outright.map_or(0.0, |(amount, _)| amount);
        self.outright[wall] = outright;
    }

    /// The walls that pay outright, each at its least depth, and what they pay.
    pub(super) fn outright(&self) -> impl Iterator<Item = (Crossing, f64)> {
        self.domains.walls().iter().filter_map(|&wall| {
            let (amount, side) = self.outright[wall]?;
            Some((Crossing { wall, side, depth: self.least_depth(wall, side) }, amount))
        })
    }

    /// The empty return from a wall at `depth`.
    pub(super) fn returning(&self, depth: u32) -> f64 {
        self.empty_step * f64::from(depth.saturating_sub(2))
    }

    /// The parts of a wall's price that depend on its depth alone: the blast, and the empty return.
    #[inline(always)]
    pub(super) fn at_depth(&self, depth: u32) -> [f64; 2] {
        let refund = self.potential_step * self.potential.at(depth - 1) as f64;
        [self.blast + self.loaded_step * f64::from(depth - 1) - refund, self.returning(depth)]
    }

    #[inline(always)]
    fn price(&self, wall: Cell, side: Move, [blasting, returning]: [f64; 2]) -> f64 {
        // Where there is no return to save, there is no credit to look up either.
        let credit =
            if self.duals.has_walks() { self.duals[self.duals.credit(wall, side)] } else { 0.0 };
        blasting + if credit < returning { credit } else { returning }
    }

    /// What a mouse at `depth` pays for its steps. Each costs at least as much as the one before,
    /// from the second on.
    #[inline(always)]
    pub(super) fn fare(&self, depth: u32) -> f64 {
        let charge = self.potential_step * self.potential.at(depth) as f64;
        self.loaded_step * (f64::from(depth) - 1.0) + charge
    }

    pub(super) fn least_depth(&self, wall: Cell, side: Move) -> u32 {
        self.domains.least_depth[self.graph.neighbour(wall, side)] + 1
    }

    /// The least that the ways home share of a wall whose parent is on `side`. Never negative.
    pub(super) fn least_shared(&self, wall: Cell, side: Move) -> f64 {
        self.price(wall, side, self.at_depth(self.least_depth(wall, side))) - self.unshared[wall]
    }

    /// About what a whole share of that is worth. Kept well above 0, so as to divide by it.
    pub(super) fn share_worth(&self, wall: Cell, side: Move) -> f64 {
        self.least_shared(wall, side).max(LEAST_WORTH * (self.loaded_step + self.potential_step))
    }

    /// What `mouse` pays for a wall on its way home.
    #[inline(always)]
    pub(super) fn share_of(&self, mouse: usize, Crossing { wall, side, depth }: Crossing) -> f64 {
        self.share_at(mouse, wall, side, self.at_depth(depth))
    }

    /// The same, given [`Self::at_depth`].
    #[inline(always)]
    pub(super) fn share_at(&self, mouse: usize, wall: Cell, side: Move, prices: [f64; 2]) -> f64 {
        let shared = self.price(wall, side, prices) - self.unshared[wall];
        self.duals[self.duals.share(wall, side, mouse)] * shared
    }

    /// What the walk to `mouse` pays, beyond its steps, to start at the parent of `wall`.
    pub(super) fn starting(&self, wall: Cell, side: Move, mouse: usize) -> f64 {
        let duals: f64 = self.group_tolls(wall, mouse).map(|toll| self.duals[toll]).sum();
        duals - self.duals[self.duals.credit(wall, side)]
    }

    /// The tolls for taking `mouse` home after the blast of `wall`: see [`super::deadlock`].
    pub(super) fn group_tolls(&self, wall: Cell, mouse: usize) -> impl Iterator<Item = usize> {
        let is_exempt = self.rooms.has_door(self.graph.mice[mouse], wall);
        let groups = if is_exempt { &[] } else { &self.duals.groups[..] };
        let owed = groups.iter().enumerate().filter(move |(_, group)| group.contains(mouse));
        owed.map(move |(group, _)| self.duals.group(wall, group))
    }
}

impl Route {
    pub(super) fn cost(&self, lagrangian: &Lagrangian<'_>, commodity: Commodity) -> f64 {
        let (duals, crossings) = (&lagrangian.duals, self.crossings.iter());
        let paid: f64 = match commodity {
            Commodity::Mouse(mouse) => crossings.map(|&at| lagrangian.share_of(mouse, at)).sum(),
            Commodity::Walk(mouse) => crossings.map(|at| duals[duals.walk(at.wall, mouse)]).sum(),
            Commodity::FirstWay(it) => crossings.map(|at| duals[duals.group(at.wall, it)]).sum(),
        };
        let starting = match (commodity, self.start) {
            (Commodity::Walk(it), Start::Blast { wall, side }) => {
                lagrangian.starting(wall, side, it)
            }
            _ => 0.0,
        };
        self.fare + paid + starting
    }

    /// Whether the domains still allow what is known of this route.
    pub(super) fn is_possible(&self, lagrangian: &Lagrangian<'_>, commodity: Commodity) -> bool {
        let domains = &lagrangian.domains;
        let may_cross = |&Crossing { wall, side, depth }| match commodity {
            Commodity::Mouse(mouse) => {
                domains.may_leave(mouse, wall, side) && depth >= lagrangian.least_depth(wall, side)
            }
            Commodity::Walk(mouse) => domains.may_walk(mouse, wall),
            Commodity::FirstWay(_) => domains.may_open(wall),
        };
        let may_start = match self.start {
            Start::Blast { wall, side } => domains.may_have_parent(wall, side),
            Start::Entrance => true,
        };
        may_start && self.crossings.iter().all(may_cross)
    }
}
