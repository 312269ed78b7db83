//! Draws test mazes, runs somebody's solution on them, and shrinks and explains its failures.
//!
//! This crate is internal to the toolkit and offers users no Rust API. A problem takes part by
//! implementing [`Contest`].

mod contest;
pub mod draw;
pub mod export;
mod mistake;

pub use contest::{Case, Contest, Limits, Shape, Test};
pub use mistake::{Mistake, Prediction};
