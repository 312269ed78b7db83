//! What a piece of a tree costs under several potentials at once. A tree must be cheap under each.

use std::{array, ops};

pub(super) const POTENTIALS: usize = 8;

/// The first is under the potential of the Lagrangian relaxation.
#[derive(Clone, Copy, Default)]
pub(crate) struct Costs([i32; POTENTIALS]);

impl Costs {
    /// Any more counts as this much, so that sums do not overflow.
    pub(super) const MOST: u64 = 1 << 28;

    pub(super) fn new(costs: [u64; POTENTIALS]) -> Self {
        Self(costs.map(|cost| cost.min(Self::MOST) as i32))
    }

    pub(super) fn first(self) -> f64 {
        f64::from(self.0[0])
    }

    pub(super) fn least(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index].min(other.0[index])))
    }

    /// The best bound among them.
    pub(crate) fn bound(self) -> u64 {
        self.0.into_iter().fold(0, i32::max) as u64
    }
}

impl ops::Add for Costs {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] + other.0[index]))
    }
}

impl ops::Sub for Costs {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] - other.0[index]))
    }
}
