//! Why a solution could not be judged. A wrong solution is a verdict, not an error.

use grid_text::{Message, say};

/// Something that stops the judging.
#[derive(Debug)]
pub enum Error {
    /// The source, its compiler or the system is not as it must be.
    Impossible(Message),
    /// Ctrl-C, or a request to terminate.
    Interrupted,
}

impl From<std::io::Error> for Error {
    fn from(cause: std::io::Error) -> Self {
        Self::Impossible(say!(system_failed, cause))
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
