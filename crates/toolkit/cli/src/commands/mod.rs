//! The commands, one to a file. Each has a `describe` for clap, and a `run`.

mod batch;
pub(crate) mod completions;
pub(crate) mod export;
pub(crate) mod generate;
pub(crate) mod judge;
pub(crate) mod learn;
mod limits;
pub(crate) mod own_tests;
pub(crate) mod protocol;
pub(crate) mod replay;
pub(crate) mod show;
pub(crate) mod solve;
pub(crate) mod validate;
pub(crate) mod worksheet;
