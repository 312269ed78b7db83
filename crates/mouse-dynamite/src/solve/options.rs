//! What to prove, and when to give up.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// How [`solve`](crate::solve()) runs. By default it stops once `true` or `false` is proven,
/// however long that takes.
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Options<'a> {
    pub(super) optimal: bool,
    pub(super) stop: Stop<'a>,
    pub(super) on_progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    pub(super) threads: usize,
}

impl<'a> Options<'a> {
    /// Whether to go on until the least cost is proven.
    pub fn optimal(self, optimal: bool) -> Self {
        Self { optimal, ..self }
    }

    /// Stops at this moment, with the best plan and bound so far.
    pub fn deadline(mut self, deadline: Instant) -> Self {
        self.stop.deadline = Some(deadline);
        self
    }

    /// Stops, as at a deadline, once `flag` is set.
    pub fn cancel(mut self, flag: &'a AtomicBool) -> Self {
        self.stop.cancel = Some(flag);
        self
    }

    /// Calls `report`, on the thread that called `solve`, whenever either bound improves.
    pub fn on_progress(self, report: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { on_progress: Some(report), ..self }
    }

    /// The most threads to search on; 0, the default, means one for each core. Easy mazes start
    /// none. A run that is not cut short gives the same solution on any number.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }
}

impl fmt::Debug for Options<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("optimal", &self.optimal)
            .field("deadline", &self.stop.deadline)
            .field("cancel", &self.stop.cancel)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// The two bounds on the least cost, as they stand during a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No plan costs less than this.
    pub lower_bound: u64,
    /// The cost of the best plan so far.
    pub cost: Option<u64>,
}

/// The reasons to stop early. Every loop that can run long checks them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stop<'a> {
    deadline: Option<Instant>,
    cancel: Option<&'a AtomicBool>,
    /// Set when the search no longer needs what its workers are doing.
    dismissed: Option<&'a AtomicBool>,
}

/// Why a run ended before it had proven what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stopped {
    /// The [deadline](Options::deadline) came. More time may help.
    OutOfTime,
    /// The flag given to [`Options::cancel`] was set.
    Cancelled,
    /// The proof needs more memory than the solver allows itself. More time may find a cheaper
    /// plan, but will not raise the bound.
    OutOfMemory,
}

impl<'a> Stop<'a> {
    pub(crate) fn or_when(self, dismissed: &'a AtomicBool) -> Self {
        Self { dismissed: Some(dismissed), ..self }
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        let is_set = |flag: Option<&AtomicBool>| flag.is_some_and(|f| f.load(Ordering::Relaxed));
        if is_set(self.cancel) || is_set(self.dismissed) {
            Err(Stopped::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stopped::OutOfTime)
        } else {
            Ok(())
        }
    }

    pub(crate) fn has_deadline(&self) -> bool {
        self.deadline.is_some()
    }

    /// For tight loops: checks on one `turn` in a few thousand.
    pub(crate) fn check_sometimes(&self, turn: usize) -> Result<(), Stopped> {
        if turn % 4096 == 4095 { self.check() } else { Ok(()) }
    }
}
