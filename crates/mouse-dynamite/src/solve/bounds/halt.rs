//! Why work on a set of plans ends early.

use crate::solve::options::Stopped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// It is proven that none of the plans is cheap enough.
    Pruned,
    Stopped(Stopped),
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// The result of some work, or `None` if it pruned all its plans.
pub(crate) fn unless_pruned<T>(result: Result<T, Halt>) -> Result<Option<T>, Stopped> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Halt::Pruned) => Ok(None),
        Err(Halt::Stopped(stopped)) => Err(stopped),
    }
}
