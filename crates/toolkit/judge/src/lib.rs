//! Runs somebody's solution on test mazes, and shrinks and explains its failures. Internal to the
//! toolkit.
//!
//! A problem takes part by describing a [`Contest`], with the help of [`model`].

#[cfg(feature = "audit")]
pub mod audit;

mod case;
mod contest;
mod diagnose;

mod error;
mod executable;
mod judging;
mod mistake;
pub mod model;
mod program;
mod run;
mod shrink;
mod subject;
mod suite;
mod verdict;

mod messages {
    use grid_core::text;
    grid_text::catalogue!("locales/judge.ftl");
}

pub use case::{Case, Test};
pub use contest::Contest;
pub use error::Error;
pub use judging::{Progress, judge};
pub use mistake::{Mistake, Prediction};
pub use program::Submission;
pub use run::{Limits, Usage, serve_as_launcher};
pub use subject::Settings;
pub use verdict::{Diagnosis, Finding, Passed, Report, Trial, Verdict};
