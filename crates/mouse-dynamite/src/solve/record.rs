//! The best plan and the best bound of a run.

use super::options::{Options, Progress, Stopped};
use super::solution::Solution;
use crate::Plan;

pub(crate) struct Record<'a> {
    limit: u64,
    options: Options<'a>,
    cost: Option<u64>,
    plan: Option<Plan>,
    lower_bound: u64,
}

impl<'a> Record<'a> {
    pub(crate) fn new(limit: u64, options: &Options<'a>, lower_bound: u64) -> Self {
        let record = Self { limit, options: *options, cost: None, plan: None, lower_bound };
        record.report();
        record
    }

    pub(crate) fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// Plans that cost this much or more are of no interest.
    pub(crate) fn cutoff(&self) -> u64 {
        let cost = self.cost.unwrap_or(u64::MAX);
        if self.options.optimal { cost } else { cost.min(self.limit) }
    }

    /// Whether what was asked is proven.
    pub(crate) fn is_settled(&self) -> bool {
        let is_true = self.cost.is_some_and(|cost| cost < self.limit);
        self.lower_bound >= self.cutoff() || (is_true && !self.options.optimal)
    }

    /// Keeps the plan that `write` makes, if its `cost` is the least yet.
    pub(crate) fn offer(
        &mut self,
        cost: u64,
        write: impl FnOnce() -> Result<Option<Plan>, Stopped>,
    ) -> Result<(), Stopped> {
        if self.cost.is_none_or(|best| cost < best) {
            self.plan = write()?;
            self.cost = Some(cost);
            self.report();
        }
        Ok(())
    }

    /// Notes that no plan below the cutoff costs less than `lower_bound`.
    pub(crate) fn raise(&mut self, lower_bound: u64) {
        let lower_bound = lower_bound.min(self.cutoff());
        if lower_bound > self.lower_bound {
            self.lower_bound = lower_bound;
            self.report();
        }
    }

    fn report(&self) {
        if let Some(report) = self.options.on_progress {
            report(Progress { lower_bound: self.lower_bound, cost: self.cost });
        }
    }

    pub(crate) fn into_solution(self, stopped: Option<Stopped>) -> Solution {
        Solution {
            stopped: stopped.filter(|_| !self.is_settled()),
            limit: self.limit,
            cost: self.cost,
            plan: self.plan,
            lower_bound: Some(self.lower_bound),
            sealed_off: Vec::new(),
        }
    }
}
