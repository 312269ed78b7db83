//! The thing on trial: a real program, or a model of one when the judge tests itself.

use crate::error::Result;
use crate::{Limits, Test, Trial};

pub(crate) trait Subject {
    /// Runs it on one maze.
    fn try_on(&mut self, test: Test, limits: Limits) -> Result<Trial>;

    /// Fails once Ctrl-C has been pressed; for loops that go long without a run.
    fn check_interruption(&self) -> Result<()> {
        Ok(())
    }
}
