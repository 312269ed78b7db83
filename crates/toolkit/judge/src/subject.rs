//! The thing on trial: a real program, or a model of one when the judge tests itself; and
//! the terms of the trial.

use std::time::Duration;

use crate::error::Result;
use crate::{Limits, Test, Trial};

/// What the user may choose.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub limits: Limits,
    /// The time by the clock after which shrinking stops.
    pub shrink_time: Duration,
    /// Chooses the random tests.
    pub seed: u64,
}

pub(crate) trait Subject {
    fn try_on(&mut self, test: Test, limits: Limits) -> Result<Trial>;

    /// Fails once Ctrl-C has been pressed; for loops that go long without a run.
    fn check_interruption(&self) -> Result<()> {
        Ok(())
    }
}
