//! Raises the bound by moving the tolls. The bound stays true however well or badly that goes, as
//! long as tolls are kept from falling below 0 and shares are kept whole.
//!
//! The best tolls are the dual of a linear program, which is solved roughly, by steps that
//! alternate (the primal-dual method of Chambolle and Pock): each commodity shifts some of its
//! journey to its cheaper routes, and whoever crosses a wall more than it is paid for pays more of
//! it. Real searches, which find new routes, are dear and come only every few steps.

mod columns;
mod gradient;
mod moats;
mod separation;
mod simplex;
mod slack;

use std::collections::BTreeMap;

use super::domains::Domains;
use super::duals::Duals;
use super::halt::Halt;
use super::homeward::MOST_LABELS;
use super::lagrangian::Lagrangian;
use super::levels::EmptyReturns;
use super::potential::Potential;
use super::relaxation::Relaxation;
use super::trees::Trees;
use crate::solve::model::{Cell, Graph, Rescue, Rooms, Site};
use crate::solve::options::{Stop, Stopped};
use columns::Columns;
pub(crate) use columns::Use;
use gradient::Gradient;

const STEPS_PER_SEARCH: usize = 5;
const SEARCHES_PER_EPOCH: usize = 12;
/// How many of an epoch's last tolls go into its mean.
const SAMPLES: usize = 6;
/// An epoch that widens the gap by more than this part is undone.
const WORST_EPOCH: f64 = 0.1;

/// A set of plans, and where the ascent on their bound has got to.
#[derive(Clone, Default)]
pub(crate) struct Subproblem {
    pub(crate) domains: Domains,
    duals: Duals,
    columns: Columns,
}

impl Subproblem {
    /// Every plan, with tolls for ways home only. These are quick to tune, and often enough.
    pub(crate) fn new(graph: &Graph, potential: Potential) -> Self {
        let mut domains = Domains::new(graph);
        domains.propagate(graph).expect("every mouse can be freed");
        let (duals, columns) = (Duals::new(graph, &domains, Some(potential)), Columns::new(graph));
        Self { domains, duals, columns }
    }

    /// Sets the first tolls, from this many `runs` of dual ascent.
    pub(crate) fn warm_start(
        &mut self,
        graph: &Graph,
        runs: u64,
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let Self { domains, duals, .. } = self;
        let potential = duals.potential.expect("the walks are not priced");
        (0..runs).try_for_each(|seed| moats::grow(graph, domains, potential, duals, seed, stop))
    }

    /// The potential that charges most for `rescue`, and so probably for the best plan.
    pub(crate) fn potential_for(graph: &Graph, rescue: &Rescue) -> Potential {
        let mut site = Site::new(graph);
        site.reset(rescue.order.iter().copied());
        let returns = EmptyReturns::new(graph, &graph.least_depth);
        let charge = |&potential: &Potential| {
            potential.charge(graph, &site, &rescue.order) + returns.cost(graph, potential)
        };
        let deepest = graph.mice.iter().map(|&mouse| site.depth(mouse)).max().unwrap_or(0);
        let potentials = Potential::range::<24>(deepest).into_iter();
        potentials.rev().max_by_key(charge).unwrap_or(Potential::RISING)
    }

    pub(crate) fn has_walks(&self) -> bool {
        self.duals.has_walks()
    }

    /// Goes over to pricing the empty walks one by one.
    pub(crate) fn add_walks(&mut self, graph: &Graph) {
        self.duals.add_walks(graph, &self.domains);
        self.columns = Columns::new(graph);
    }

    /// The walls that are required or that commodities use.
    pub(crate) fn uses(&self) -> BTreeMap<Cell, Use> {
        let mut uses = self.columns.uses();
        for &wall in self.domains.walls().iter().filter(|&&wall| self.domains.is_required(wall)) {
            uses.entry(wall).or_default().wanted = 1.0;
        }
        uses
    }

    /// The table of the trees that cost at most `most_cost`. There must be no decisions or walks.
    pub(crate) fn trees<'a>(
        &self,
        (graph, rooms, stop): (&'a Graph, &'a Rooms, Stop<'a>),
        most_cost: u64,
        work: &mut usize,
    ) -> Result<Trees<'a>, Stopped> {
        let lagrangian =
            Lagrangian::new(graph, rooms, self.domains.clone(), self.duals.clone(), stop);
        Trees::new(Relaxation::new(lagrangian), most_cost, work)
    }

    /// About how much memory this takes.
    pub(crate) fn bytes(&self) -> usize {
        self.domains.bytes() + self.duals.bytes() + self.columns.bytes()
    }

    /// About the most memory that work on one node takes, with so many `copies` of the duals.
    pub(crate) fn working_bytes(graph: &Graph, copies: usize) -> usize {
        let (cells, mice) = (graph.cells() as u64, graph.mice.len());
        let duals = graph.walls().count() as u64 * 8 * Duals::width(mice) as u64;
        let labels = 32 * cells.pow(2).min(MOST_LABELS as u64);
        let bytes = copies as u64 * duals + labels + cells * (200 + 6 * mice as u64);
        usize::try_from(bytes).unwrap_or(usize::MAX)
    }
}

pub(crate) struct Ascent<'a> {
    relaxation: Relaxation<'a>,
    columns: Columns,
    gradient: Gradient,
    /// Only plans of at most this cost are of interest.
    most_cost: f64,
    fixes: bool,
    bound: f64,
}

impl<'a> Ascent<'a> {
    /// Proves a first bound. Plans above `most_cost` are pruned, and only if it `fixes` does the
    /// ascent spend time on reduced-cost fixing.
    pub(crate) fn new(
        (graph, rooms, stop): (&'a Graph, &'a Rooms, Stop<'a>),
        Subproblem { mut domains, duals, columns }: Subproblem,
        most_cost: u64,
        fixes: bool,
    ) -> Result<Self, Halt> {
        domains.propagate(graph)?;
        let lagrangian = Lagrangian::new(graph, rooms, domains, duals, stop);
        let (gradient, most_cost) = (Gradient::new(&lagrangian), most_cost as f64);
        let relaxation = Relaxation::new(lagrangian);
        let mut ascent = Self { relaxation, columns, gradient, most_cost, fixes, bound: 0.0 };
        ascent.columns.forget(&ascent.relaxation.lagrangian);
        let bound = ascent.evaluate()?;
        ascent.accept(bound)?;
        Ok(ascent)
    }

    /// No plan of the subproblem costs less.
    pub(crate) fn bound(&self) -> f64 {
        self.bound
    }

    /// Takes a run of steps, each of which moves a toll by up to about `step_size`. Then proves a
    /// bound at the mean of the later tolls, which cancels their swings. A bad epoch is undone.
    pub(crate) fn epoch(&mut self, step_size: f64) -> Result<(), Halt> {
        if self.relaxation.lagrangian.duals.has_walks() {
            separation::separate(&mut self.relaxation.lagrangian, &mut self.columns);
        }
        let before = self.relaxation.lagrangian.duals.values.clone();
        let mut mean = vec![0.0; before.len()];
        for left in (0..SEARCHES_PER_EPOCH).rev() {
            for _ in 0..STEPS_PER_SEARCH {
                self.relaxation.lagrangian.stop.check()?;
                self.gradient.step(&mut self.relaxation, &mut self.columns, step_size);
            }
            if left < SAMPLES {
                let values = &self.relaxation.lagrangian.duals.values;
                mean.iter_mut()
                    .zip(values)
                    .for_each(|(mean, value)| *mean += value / SAMPLES as f64);
            }
            if left > 0 && self.evaluate()? > self.most_cost {
                return Err(Halt::Pruned);
            }
        }
        self.set_duals(mean);
        let bound = self.evaluate()?;
        if bound < self.bound - WORST_EPOCH * (self.most_cost - self.bound) {
            self.set_duals(before);
            return Ok(());
        }
        self.accept(bound)
    }

    pub(crate) fn into_subproblem(self) -> Subproblem {
        let Lagrangian { graph, domains, duals, .. } = self.relaxation.lagrangian;
        Subproblem { duals: duals.compact(graph, &domains), domains, columns: self.columns }
    }

    fn set_duals(&mut self, values: Vec<f64>) {
        self.relaxation.lagrangian.duals.values = values;
        self.relaxation.lagrangian.reprice_all();
    }

    fn evaluate(&mut self) -> Result<f64, Stopped> {
        self.relaxation.evaluate(|commodity, route| self.columns.learn(commodity, route))
    }

    /// Draws the consequences of `bound`, which must be that of the present tolls.
    fn accept(&mut self, bound: f64) -> Result<(), Halt> {
        let margin = self.most_cost - bound;
        if margin < 0.0 {
            return Err(Halt::Pruned);
        }
        if self.fixes {
            let excess = self.relaxation.fix(margin)?;
            slack::spread(&mut self.relaxation.lagrangian, &excess, margin);
        }
        self.columns.forget(&self.relaxation.lagrangian);
        self.bound = bound;
        Ok(())
    }
}
