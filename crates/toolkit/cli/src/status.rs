//! How a command ends.

use std::process::ExitCode;

use grid_text::Message;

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
    Unusable(Message),
    /// Nobody reads the output any more, which is no fault.
    ClosedPipe,
}

impl From<Message> for Failure {
    fn from(reason: Message) -> Self {
        Self::Unusable(reason)
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::Unusable(error.to_string().into())
    }
}

/// The exit status of a command that did not stop early.
pub(crate) type Outcome = Result<Status, Failure>;
