//! The pieces that problems draw their shapes from.
//!
//! `gen`'s bytes are frozen, and with them every result here, down to the order in which random
//! numbers are taken.

mod flood;
pub mod pattern;
mod sketch;

pub use flood::{farthest, flood};
pub use grid_core::random::Rng;
pub use sketch::{Axis, Sketch};
