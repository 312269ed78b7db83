//! Raises the bound by moving the tolls. The bound stays true however well or badly that goes, as
//! long as tolls are kept from falling below 0 and shares are kept whole.
//!
//! The best tolls are the dual of a linear program, which is solved roughly, by steps that
//! alternate (the primal-dual method of Chambolle and Pock): each commodity shifts some of its
//! journey to its cheaper routes, and whoever crosses a wall more than it is paid for pays more of
//! it. Real searches, which find new routes, are dear and come only every few steps.

mod columns;
mod gradient;
mod separation;
mod simplex;
mod slack;

use std::collections::BTreeMap;

use super::domains::Domains;
use super::duals::Duals;
use super::homeward::MOST_LABELS;
use super::lagrangian::Lagrangian;
use super::relaxation::Relaxation;
use crate::solve::model::{Cell, Graph, Rooms};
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
#[derive(Clone)]
pub(crate) struct Subproblem {
    pub(crate) domains: Domains,
    duals: Duals,
    columns: Columns,
    rivals: Vec<([Cell; 2], f64)>,
}

impl Subproblem {
    /// Every plan, with tolls for ways home only. These are quick to tune, and often enough.
    pub(crate) fn new(graph: &Graph) -> Self {
        let mut domains = Domains::new(graph);
        domains.propagate(graph).expect("every mouse can be freed");
        let (duals, columns) = (Duals::new(graph, &domains), Columns::new(graph));
        Self { domains, duals, columns, rivals: Vec::new() }
    }

    pub(crate) fn has_walks(&self) -> bool {
        self.duals.has_walks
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

    /// Pairs of rooms that the walks in use need in both orders, each with what is at stake.
    pub(crate) fn rivals(&self) -> &[([Cell; 2], f64)] {
        &self.rivals
    }

    /// About how much memory this takes.
    pub(crate) fn bytes(&self) -> usize {
        self.domains.bytes() + self.duals.bytes() + self.columns.bytes()
    }

    /// About the most memory that work on one branch of `graph` takes, trial splits included.
    pub(crate) fn working_bytes(graph: &Graph) -> usize {
        let (cells, mice) = (graph.cells() as u64, graph.mice.len());
        let duals = graph.walls().count() as u64 * 8 * Duals::width(mice) as u64;
        let labels = 32 * cells.pow(2).min(MOST_LABELS as u64);
        let bytes = 10 * duals + labels + cells * (200 + 6 * mice as u64);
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
    /// Proves a first bound. `None`, here and below, means that no plan is left of at most
    /// `most_cost`. Only if it `fixes` does the ascent spend time on ruling domains out.
    pub(crate) fn new(
        (graph, rooms, stop): (&'a Graph, &'a Rooms, Stop<'a>),
        Subproblem { mut domains, duals, columns, .. }: Subproblem,
        most_cost: u64,
        fixes: bool,
    ) -> Result<Option<Self>, Stopped> {
        let Some(()) = domains.propagate(graph) else { return Ok(None) };
        let lagrangian = Lagrangian::new(graph, rooms, domains, duals, stop);
        let (gradient, most_cost) = (Gradient::new(&lagrangian), most_cost as f64);
        let relaxation = Relaxation::new(lagrangian);
        let mut ascent = Self { relaxation, columns, gradient, most_cost, fixes, bound: 0.0 };
        ascent.columns.forget(&ascent.relaxation.lagrangian);
        let bound = ascent.evaluate()?;
        Ok(ascent.accept(bound)?.map(|()| ascent))
    }

    /// No plan of the position costs less.
    pub(crate) fn bound(&self) -> f64 {
        self.bound
    }

    /// Takes a run of steps, each of which moves a toll by up to about `step_size`. Then proves a bound
    /// at the mean of the later tolls, which cancels their swings. A bad epoch is undone.
    pub(crate) fn epoch(&mut self, step_size: f64) -> Result<Option<()>, Stopped> {
        if self.relaxation.lagrangian.duals.has_walks {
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
                return Ok(None);
            }
        }
        self.set_duals(mean);
        let bound = self.evaluate()?;
        if bound < self.bound - WORST_EPOCH * (self.most_cost - self.bound) {
            self.set_duals(before);
            return Ok(Some(()));
        }
        self.accept(bound)
    }

    pub(crate) fn into_subproblem(self) -> Subproblem {
        let rivals = separation::rivals(&self.relaxation.lagrangian, &self.columns);
        let Lagrangian { graph, domains, duals, .. } = self.relaxation.lagrangian;
        Subproblem { duals: duals.compact(graph, &domains), domains, columns: self.columns, rivals }
    }

    fn set_duals(&mut self, values: Vec<f64>) {
        self.relaxation.lagrangian.duals.values = values;
        self.relaxation.lagrangian.reprice_all();
    }

    fn evaluate(&mut self) -> Result<f64, Stopped> {
        self.relaxation.evaluate(|commodity, route| self.columns.learn(commodity, route))
    }

    /// Draws the consequences of `bound`, which must be that of the present tolls.
    fn accept(&mut self, bound: f64) -> Result<Option<()>, Stopped> {
        let margin = self.most_cost - bound;
        if margin < 0.0 {
            return Ok(None);
        }
        if self.fixes {
            let Some(excess) = self.relaxation.fix(margin)? else { return Ok(None) };
            slack::spread(&mut self.relaxation.lagrangian, &excess, margin);
        }
        self.columns.forget(&self.relaxation.lagrangian);
        self.bound = bound;
        Ok(Some(()))
    }
}
