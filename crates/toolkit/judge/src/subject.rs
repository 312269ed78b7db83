//! The thing on trial: a real program, or a model of one when the judge tests itself; and
//! the terms of the trial.

use std::time::Duration;

use crate::error::Result;
use crate::{Limits, Test, Trial};

/// What the user may choose.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub limits: Limits,
    /// The time by the clock after which shrinking stops. `None` leaves it to the judge.
    pub shrink_time: Option<Duration>,
    /// Chooses the random tests.
    pub seed: u64,
    /// Whether a whole class is waiting, so that less time goes on optional tests and on shrinking.
    pub is_brisk: bool,
}

impl Settings {
    /// The optional tests are run while they have cost less CPU time than this, so load changes nothing.
    pub(crate) fn optional_cpu(self) -> Duration {
        Duration::from_secs(if self.is_brisk { 1 } else { 3 })
    }

    /// The most that shrinking takes, unless the user says otherwise.
    pub(crate) fn usual_shrink_time(self) -> Duration {
        Duration::from_secs(if self.is_brisk { 2 } else { 4 })
    }

    /// For a small maze, on which only a program that is stuck takes long.
    pub(crate) fn hasty_limits(self) -> Limits {
        Limits { time: self.limits.time / 4, ..self.limits }
    }
}

/// Does two things at once.
pub(crate) fn both<A, B: Send>(
    one: impl FnOnce() -> Result<A>,
    other: impl FnOnce() -> Result<B> + Send,
) -> Result<(A, B)> {
    std::thread::scope(|scope| {
        let other = scope.spawn(other);
        Ok((one()?, other.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause))?))
    })
}

pub(crate) trait Subject: Send {
    fn try_on(&mut self, test: Test, limits: Limits) -> Result<Trial>;

    /// Fails once Ctrl-C has been pressed; for loops that go long without a run.
    fn check_interruption(&self) -> Result<()> {
        Ok(())
    }
}
