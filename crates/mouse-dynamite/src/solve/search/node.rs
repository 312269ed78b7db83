//! One branch of the search, and the raising of its bound.

use std::collections::BTreeMap;

use super::context::Context;
use crate::solve::bounds::{Ascent, Decision, Subproblem};
use crate::solve::model::Graph;
use crate::solve::options::Stopped;

/// The epochs that show what a split is worth.
const TRIAL_EPOCHS: usize = 2;

/// How long to keep at a bound that has nearly stopped rising. Rises and step sizes are measured
/// against the branch's [scale](Node::scale).
#[derive(Clone, Copy)]
struct Patience {
    /// An epoch that rises by less than this slows the step size by `slowing`.
    least_rise: f64,
    slowing: f64,
    /// Below this step size the bound is stuck.
    least_step: f64,
}

impl Patience {
    /// For new tolls, which every later branch inherits.
    const LONG: Self = Self { least_rise: 0.05, slowing: 0.6, least_step: 0.025 };
    /// For tolls that have only to follow a split.
    const SHORT: Self = Self { least_rise: 0.1, slowing: 0.5, least_step: 0.03 };
}

#[derive(Clone)]
pub(super) struct Node {
    /// No plan of this branch costs less.
    pub(super) bound: u64,
    /// The latest bound, which may be below an earlier one.
    pub(super) level: f64,
    pub(super) subproblem: Subproblem,
    /// How far tolls move at a step.
    step_size: f64,
    patience: Patience,
    /// Pricing walks is worth a try once fewer walls than this are left.
    walks_below: usize,
    /// How much each split raised the bound when it was last tried, here or further up.
    pub(super) pseudocosts: BTreeMap<Decision, f64>,
}

impl Node {
    /// The branch of all plans.
    pub(super) fn root(graph: &Graph) -> Self {
        let depth = graph.least_depth[graph.cells() / 2].max(1);
        Self {
            bound: 0,
            level: 0.0,
            subproblem: Subproblem::new(graph),
            step_size: 0.05 * (graph.blasting(depth) + graph.fetching(depth) / 2) as f64,
            patience: Patience::LONG,
            walks_below: usize::MAX,
            pseudocosts: BTreeMap::new(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.subproblem.bytes() + 64 * self.pseudocosts.len()
    }

    /// How far tolls may need to move: the gap to the cutoff, or about half a wall's price.
    fn scale(&self, Context { graph, cutoff, .. }: Context<'_>) -> f64 {
        (cutoff as f64 - self.level).min(0.5 * (graph.blast + graph.fetching(5)) as f64)
    }

    pub(super) fn is_stuck(&self, context: Context<'_>) -> bool {
        self.step_size < self.patience.least_step * self.scale(context)
    }

    /// Raises the bound for up to `epochs`. `None`, here and below, means that the branch has no
    /// plan below the cutoff.
    pub(super) fn ascend(
        mut self,
        context: Context<'_>,
        epochs: usize,
        fixes: bool,
    ) -> Result<Option<Self>, Stopped> {
        let Context { graph, rooms, stop, cutoff } = context;
        let most_cost = (cutoff - 1) / graph.grain() * graph.grain();
        let ascent = Ascent::new((graph, rooms, stop), self.subproblem.clone(), most_cost, fixes)?;
        let Some(mut ascent) = ascent else { return Ok(None) };
        self.reach(graph, ascent.bound());
        for _ in 0..epochs {
            if self.is_stuck(context) {
                break;
            }
            self.step_size = self.step_size.min(0.5 * self.scale(context));
            let Some(()) = ascent.epoch(self.step_size)? else { return Ok(None) };
            if ascent.bound() - self.level < self.patience.least_rise * self.scale(context) {
                self.step_size *= self.patience.slowing;
            }
            self.reach(graph, ascent.bound());
        }
        Ok(Some(Self { subproblem: ascent.into_subproblem(), ..self }))
    }

    fn reach(&mut self, graph: &Graph, level: f64) {
        self.level = level;
        self.bound = self.bound.max((level.ceil() as u64).next_multiple_of(graph.grain()));
    }

    /// The part of the branch that agrees with `decision`, with a rough bound. It `keeps_duals`
    /// where tuning them is not expected to help.
    pub(super) fn part(
        &self,
        context: Context<'_>,
        decision: Decision,
        keeps_duals: bool,
    ) -> Result<Option<Self>, Stopped> {
        let mut part = Self { patience: Patience::SHORT, ..self.clone() };
        part.subproblem.domains.decide(decision);
        if keeps_duals {
            return part.ascend(context, 0, false);
        }
        // An order of rooms needs a new group, whose tolls have further to go.
        let step_size = if matches!(decision, Decision::ReachBefore(..)) { 0.2 } else { 0.1 };
        part.step_size = step_size * self.scale(context);
        part.ascend(context, TRIAL_EPOCHS, false)
    }

    /// Goes over to pricing walks, if that is due and soon gives a higher bound. It is the
    /// stronger bound in the end, but slow to tune, and in a maze of shortcuts no higher.
    pub(super) fn try_walks(mut self, context: Context<'_>) -> Result<Option<Self>, Stopped> {
        let walls = self.subproblem.domains.walls().len();
        if self.subproblem.has_walks() || walls >= self.walks_below || walls == 0 {
            return Ok(Some(self));
        }
        let step_size = 0.2 * self.scale(context);
        let mut trial = Self { step_size, patience: Patience::LONG, ..self.clone() };
        trial.subproblem.add_walks(context.graph);
        let mut last = f64::NEG_INFINITY;
        loop {
            let Some(next) = trial.ascend(context, 4, true)? else { return Ok(None) };
            trial = next;
            if trial.level > self.level + 0.02 * (context.cutoff as f64 - self.level) {
                return Ok(Some(trial));
            }
            // Give up unless as much again would catch up.
            if trial.is_stuck(context) || 2.0 * trial.level - last < self.level {
                self.walks_below = walls / 4;
                return Ok(Some(self));
            }
            last = trial.level;
        }
    }
}
