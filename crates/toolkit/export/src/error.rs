//! Why nothing was exported.

use std::io;

use grid_text::{Message, say};

#[derive(Debug)]
pub enum Error {
    /// A file or a link has the target's name.
    Exists,
    /// The target folder holds the entry named.
    NotEmpty(String),
    /// The case named breaks the statement, which is a fault of the toolkit.
    InvalidTest(String),
    /// The maze of the file named is valid, but past the bounds that a package sets.
    OutOfBounds(Message),
    System(io::Error),
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::System(cause)
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        match error {
            Error::Exists => say!(exists),
            Error::NotEmpty(entry) => say!(not_empty, entry),
            Error::InvalidTest(name) => say!(invalid_test, name),
            Error::OutOfBounds(file) => say!(out_of_bounds, file),
            Error::System(cause) => cause.into(),
        }
    }
}
