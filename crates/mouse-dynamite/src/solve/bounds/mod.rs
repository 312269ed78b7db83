//! Costs that no plan can beat.
//!
//! [`quick`] works on any maze. The rest is one much stronger bound, in which the mice travel
//! independently and pay tolls to cross walls: start at [`relaxation`]. [`ascent`] tunes the tolls,
//! and [`narrow`] rules out what the bound shows to be too dear.

mod ascent;
mod choices;
mod deadlock;
mod group;
mod homeward;
mod market;
mod narrow;
pub(crate) mod quick;
mod relaxation;
mod routes;
#[cfg(test)]
mod tests;
mod tolls;
mod walks;

pub(crate) use ascent::{Ascent, Position, Use};
pub(crate) use choices::Decision;
