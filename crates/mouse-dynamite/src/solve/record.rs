//! The best plan and the best bound of a run.

use super::model::Rescue;
use super::options::{Options, Progress, Stopped};
use super::solution::Solution;
use crate::Plan;

pub(crate) struct Record<'a> {
    limit: u64,
    options: Options<'a>,
    best: Option<Rescue>,
    plan: Option<Plan>,
    lower_bound: u64,
}

impl<'a> Record<'a> {
    pub(crate) fn new(limit: u64, options: &Options<'a>, lower_bound: u64) -> Self {
        let record = Self { limit, options: *options, best: None, plan: None, lower_bound };
        record.report();
        record
    }

    pub(crate) fn best(&self) -> Option<&Rescue> {
        self.best.as_ref()
    }

    fn cost(&self) -> Option<u64> {
        self.best.as_ref().map(|rescue| rescue.cost)
    }

    /// Plans that cost this much or more are of no interest.
    pub(crate) fn cutoff(&self) -> u64 {
        let cost = self.cost().unwrap_or(u64::MAX);
        if self.options.optimal { cost } else { cost.min(self.limit) }
    }

    /// Whether what was asked is proven.
    pub(crate) fn is_settled(&self) -> bool {
        let is_true = self.cost().is_some_and(|cost| cost < self.limit);
        self.lower_bound >= self.cutoff() || (is_true && !self.options.optimal)
    }

    /// Keeps `rescue`, and the plan that `write` makes of it, if it is the cheapest yet.
    pub(crate) fn offer(
        &mut self,
        rescue: Rescue,
        write: impl FnOnce(&Rescue) -> Result<Option<Plan>, Stopped>,
    ) -> Result<bool, Stopped> {
        let is_cheapest = self.cost().is_none_or(|cost| rescue.cost < cost);
        if is_cheapest {
            self.plan = write(&rescue)?;
            self.best = Some(rescue);
            self.report();
        }
        Ok(is_cheapest)
    }

    pub(crate) fn raise(&mut self, lower_bound: u64) {
        if lower_bound > self.lower_bound {
            self.lower_bound = lower_bound;
            self.report();
        }
    }

    fn report(&self) {
        if let Some(report) = self.options.on_progress {
            report(Progress { lower_bound: self.lower_bound, cost: self.cost() });
        }
    }

    pub(crate) fn into_solution(self) -> Solution {
        Solution {
            limit: self.limit,
            cost: self.cost(),
            plan: self.plan,
            lower_bound: Some(self.lower_bound),
            sealed_off: Vec::new(),
        }
    }
}
