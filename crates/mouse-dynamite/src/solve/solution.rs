//! What a run found, and what it proved.

use std::fmt;

use grid_core::Pos;

use super::options::Stopped;
use crate::Plan;

/// Whether every mouse can be rescued for less than the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// A plan below the limit was found.
    True,
    /// It is proven that no plan is below the limit.
    False,
    /// The run was cut short before either was shown.
    Unknown,
}

/// `true`, `false` or `unknown`.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::True => "true",
            Self::False => "false",
            Self::Unknown => "unknown",
        })
    }
}

/// The best rescue found, and a proven bound on how much better any other could be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) limit: u64,
    pub(super) cost: Option<u64>,
    pub(super) plan: Option<Plan>,
    pub(super) lower_bound: Option<u64>,
    pub(super) sealed_off: Vec<Pos>,
    pub(super) stopped: Option<Stopped>,
}

impl Solution {
    /// What the two bounds say about the limit.
    pub fn answer(&self) -> Answer {
        if self.cost.is_some_and(|cost| cost < self.limit) {
            Answer::True
        } else if self.lower_bound.is_none_or(|bound| bound >= self.limit) {
            Answer::False
        } else {
            Answer::Unknown
        }
    }

    /// The cost of the best rescue found, if one was.
    pub fn cost(&self) -> Option<u64> {
        self.cost
    }

    /// The plan that has that [`cost`](Self::cost). A plan of more than ten million actions is
    /// priced but not written out, so this can be `None` where the cost is not.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// Whether a rescue was found whose [`plan`](Self::plan) is too long to write out.
    pub fn is_plan_too_long(&self) -> bool {
        self.cost.is_some() && self.plan.is_none()
    }

    /// Why the run ended before it had proven what was asked, if it did.
    pub fn stopped(&self) -> Option<Stopped> {
        self.stopped
    }

    /// No plan costs less than this. `None` only where no rescue is possible.
    pub fn lower_bound(&self) -> Option<u64> {
        self.lower_bound
    }

    /// Whether the cost is proven least, or a rescue is proven impossible.
    pub fn is_optimal(&self) -> bool {
        self.cost == self.lower_bound
    }

    /// The mice that no blasting reaches, in reading order.
    pub fn sealed_off(&self) -> &[Pos] {
        &self.sealed_off
    }
}
