//! One node of the branch and bound, and the raising of its bound.

use std::collections::BTreeMap;

use super::context::Context;
use crate::solve::bounds::{Ascent, Decision, Halt, Subproblem};
use crate::solve::model::{Cell, Graph, Rescue};

/// Rises and step sizes are measured against a node's *scale*: the gap to the cutoff, or this part
/// of a typical blasting trip if that is less.
const SCALE: f64 = 0.4;
/// The step size of the root, as a part of that trip.
const ROOT_STEP: f64 = 0.06;
/// The step size after a decision, when walks are first priced, and at most.
const TRIAL_STEP: f64 = 0.1;
const WALK_STEP: f64 = 0.2;
const LARGEST_STEP: f64 = 0.5;
/// The epochs that show what a decision is worth.
const TRIAL_EPOCHS: usize = 2;
/// Priced walks are looked at after so many epochs. They are kept once they lead by this part of
/// the gap, and dropped if so many more such rises would not catch up.
const WALK_EPOCHS: usize = 4;
const WALK_LEAD: f64 = 0.02;
const WALK_HORIZON: f64 = 3.0;
/// They are then tried again when the walls left are this many times fewer.
const WALK_RETRY: usize = 4;

/// How long to keep at a bound that has nearly stopped rising.
#[derive(Clone, Copy)]
struct Patience {
    /// An epoch that rises by less than this shortens the step by `slowing`.
    least_rise: f64,
    slowing: f64,
    /// Below this step size the bound is stuck.
    least_step: f64,
}

impl Patience {
    /// For new tolls, which every later node inherits.
    const LONG: Self = Self { least_rise: 0.01, slowing: 0.6, least_step: 0.025 };
    /// For tolls that have only to follow a decision.
    const SHORT: Self = Self { least_rise: 0.02, slowing: 0.5, least_step: 0.03 };
}

#[derive(Clone)]
pub(super) struct Node {
    /// No plan of this node costs less.
    pub(super) bound: u64,
    /// The latest bound, which may be below an earlier one.
    pub(super) level: f64,
    pub(super) subproblem: Subproblem,
    /// Whether it has every plan, and its first relaxation.
    pub(super) is_root: bool,
    step_size: f64,
    patience: Patience,
    /// Pricing walks is worth a try once fewer walls than this are left.
    walks_below: usize,
    /// How much branching on each wall raised the bound when it was last tried, here or further up.
    pub(super) pseudocosts: BTreeMap<Cell, f64>,
}

fn typical_trip(graph: &Graph) -> f64 {
    graph.blasting(graph.least_depth[graph.cells() / 2].max(1)) as f64
}

impl Node {
    /// The node of all plans, with a relaxation that suits the `best` so far.
    pub(super) fn root(graph: &Graph, best: &Rescue) -> Self {
        Self {
            bound: 0,
            level: 0.0,
            subproblem: Subproblem::new(graph, Subproblem::potential_for(graph, best)),
            is_root: true,
            step_size: ROOT_STEP * typical_trip(graph).max(graph.step as f64),
            patience: Patience::LONG,
            walks_below: usize::MAX,
            pseudocosts: BTreeMap::new(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.subproblem.bytes() + 64 * self.pseudocosts.len()
    }

    fn scale(&self, Context { graph, cutoff, .. }: Context<'_>) -> f64 {
        (cutoff as f64 - self.level).min(SCALE * typical_trip(graph) + graph.step as f64)
    }

    pub(super) fn is_stuck(&self, context: Context<'_>) -> bool {
        self.step_size < self.patience.least_step * self.scale(context)
    }

    /// Raises the bound for up to `epochs`, with reduced-cost fixing after each if it `fixes`.
    pub(super) fn ascend(
        mut self,
        context: Context<'_>,
        epochs: usize,
        fixes: bool,
    ) -> Result<Self, Halt> {
        let Context { graph, rooms, stop, cutoff } = context;
        let most_cost = (cutoff - 1) / graph.grain() * graph.grain();
        let subproblem = std::mem::take(&mut self.subproblem);
        let mut ascent = Ascent::new((graph, rooms, stop), subproblem, most_cost, fixes)?;
        self.reach(graph, ascent.bound());
        for _ in 0..epochs {
            if self.is_stuck(context) {
                break;
            }
            self.step_size = self.step_size.min(LARGEST_STEP * self.scale(context));
            ascent.epoch(self.step_size)?;
            if ascent.bound() - self.level < self.patience.least_rise * self.scale(context) {
                self.step_size *= self.patience.slowing;
            }
            self.reach(graph, ascent.bound());
        }
        Ok(Self { subproblem: ascent.into_subproblem(), ..self })
    }

    fn reach(&mut self, graph: &Graph, level: f64) {
        self.level = level;
        self.bound = self.bound.max((level.ceil() as u64).next_multiple_of(graph.grain()));
    }

    /// The child that agrees with `decision`, with a rough bound. It `keeps_duals` where tuning
    /// them is not expected to help.
    pub(super) fn child(
        &self,
        context: Context<'_>,
        decision: Decision,
        keeps_duals: bool,
    ) -> Result<Self, Halt> {
        let mut child = Self { patience: Patience::SHORT, ..self.clone() };
        child.subproblem.domains.decide(decision);
        if keeps_duals {
            return child.ascend(context, 0, false);
        }
        child.step_size = TRIAL_STEP * self.scale(context);
        child.ascend(context, TRIAL_EPOCHS, false)
    }

    /// Goes over to pricing walks, if that is due and soon gives a higher bound. It is the
    /// stronger bound in the end, but slow to tune, and in a maze of shortcuts no higher.
    pub(super) fn try_walks(mut self, context: Context<'_>) -> Result<Self, Halt> {
        self.is_root = false;
        let walls = self.subproblem.domains.walls().len();
        if self.subproblem.has_walks() || walls >= self.walks_below || walls == 0 {
            return Ok(self);
        }
        let step_size = WALK_STEP * self.scale(context);
        let mut trial = Self { step_size, patience: Patience::LONG, ..self.clone() };
        trial.subproblem.add_walks(context.graph);
        let mut last = f64::NEG_INFINITY;
        loop {
            trial = trial.ascend(context, WALK_EPOCHS, true)?;
            if trial.level > self.level + WALK_LEAD * (context.cutoff as f64 - self.level) {
                return Ok(trial);
            }
            let within_sight = trial.level + WALK_HORIZON * (trial.level - last);
            if trial.is_stuck(context) || within_sight < self.level {
                self.walks_below = walls / WALK_RETRY;
                return Ok(self);
            }
            last = trial.level;
        }
    }
}
