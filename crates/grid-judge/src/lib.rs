//! Draws test mazes, runs somebody's solution on them, and shrinks and explains its failures.
//!
//! This crate is internal to the toolkit and offers users no Rust API. A problem takes part by
//! implementing [`Contest`], with the help of [`draw`] and [`model`].

#[cfg(feature = "audit")]
pub mod audit;
mod bench;
mod contest;
mod diagnose;
pub mod draw;
mod error;
pub mod export;
mod judging;
mod mistake;
pub mod model;
mod program;
mod run;
mod shrink;
mod subject;
mod suite;
mod verdict;

pub use contest::{Case, Contest, Limits, Shape, Test};
pub use error::Error;
pub use judging::{Progress, Settings, judge};
pub use mistake::{Mistake, Prediction};
pub use program::Submission;
pub use run::{Usage, serve_as_launcher};
pub use verdict::{Diagnosis, Failure, Passed, Report, Trial, Verdict};
