//! Costs that no plan can beat.
//!
//! [`quick`] works on any maze. The rest is one much stronger bound, in which the mice travel
//! independently and pay tolls to cross walls: start at [`relaxation`]. [`ascent`] tunes the tolls,
//! and [`fixing`] rules out what the bound shows to be too dear.

mod ascent;
mod deadlock;
mod domains;
mod duals;
mod fixing;
mod group;
mod homeward;
mod lagrangian;
pub(crate) mod quick;
mod relaxation;
mod routes;
#[cfg(test)]
mod tests;
mod walks;

pub(crate) use ascent::{Ascent, Subproblem, Use};
pub(crate) use domains::Decision;
