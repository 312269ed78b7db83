//! How a command ends.

use std::process::ExitCode;

/// The exit statuses. In a batch the greatest wins, so an unusable input outranks a time-out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    /// Answered or accepted.
    Success,
    /// The thing checked is wrong.
    Wrong,
    /// Out of time before what was asked was proven.
    Unproven,
    /// Unusable input or usage.
    Unusable,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Success => 0,
            Status::Wrong => 1,
            Status::Unusable => 2,
            Status::Unproven => 3,
        })
    }
}

/// Why a command stops early.
#[derive(Debug)]
pub enum Failure {
    /// The input or the usage is unusable, for the reason given.
    Unusable(String),
    /// Nobody reads the output any more, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn unusable(reason: impl ToString) -> Self {
        Self::Unusable(reason.to_string())
    }

    /// Tells the user, and gives the exit status.
    pub(crate) fn report(&self) -> Status {
        match self {
            Self::Unusable(reason) => {
                crate::console::tell("error", reason);
                Status::Unusable
            }
            Self::ClosedPipe => Status::Success,
        }
    }
}
