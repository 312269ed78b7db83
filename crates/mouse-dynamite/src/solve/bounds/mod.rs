//! Costs that no plan can beat.
//!
//! [`quick`] works on any maze. The rest is a Lagrangian relaxation, in which the mice travel
//! independently and pay tolls, the multipliers, to cross walls: start at [`relaxation`].
//! [`ascent`] tunes the tolls, [`fixing`] rules out what their reduced costs show to be too dear,
//! and [`trees`] makes a few mice travel together again.

mod ascent;
mod deadlock;
mod domains;
mod duals;
mod fixing;
mod group;
mod halt;
mod homeward;
mod lagrangian;
mod levels;
mod potential;
pub(crate) mod quick;
mod relaxation;
mod routes;
#[cfg(test)]
mod tests;
mod trees;
mod walks;

pub(crate) use ascent::{Ascent, Subproblem, Use};
pub(crate) use domains::Decision;
pub(crate) use halt::{Halt, unless_pruned};
pub(crate) use potential::Potential;
pub(crate) use trees::{Costs, Mice, Trees};
