//! The pieces that problems draw their shapes from.
//!
//! `gen`'s bytes are frozen, and with them every result here, down to the order in which random
//! numbers are taken.

mod flood;
pub mod pattern;
mod rng;
mod sketch;

pub use flood::{farthest, flood};
pub use rng::Rng;
pub use sketch::{Axis, Sketch};
