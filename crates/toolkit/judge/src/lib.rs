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
mod inquiry;
mod judging;
mod mistake;
pub mod model;
mod program;
mod report;
mod run;
mod score;
mod shrink;
mod source;
mod subject;
mod suite;
mod testing;
mod trace;
mod verdict;

mod messages {
    use grid_core::text;
    grid_text::catalogue!("locales/judge.ftl");
}

pub use case::{Case, Test};
pub use contest::Contest;
pub use error::Error;
pub use judging::{Exam, OwnTests};
pub use mistake::{Mistake, Prediction};
pub use program::{Submission, is_source};
pub use report::{Cause, Finding, Passed, Report, Standing};
pub use run::{Limits, Usage, serve_as_launcher};
pub use score::{Group, Score};
pub use source::SourceLine;
pub use subject::Settings;

pub use testing::Progress;
pub use verdict::{Trial, Verdict};
