//! The pieces that problems draw their shapes from. Internal to the toolkit.
//!
//! `gen`'s bytes are frozen, and with them every result here, down to the order in which random
//! numbers are taken.

mod flood;
pub mod pattern;
mod shape;
mod sketch;

mod messages {
    use grid_core::text;
    grid_text::catalogue!("locales/patterns.ftl");
}

pub use flood::{farthest, flood};
pub use grid_core::random::Rng;
pub use shape::{Generator, Shape};
pub use sketch::{Axis, FLOOR, Sketch, WALL};
