//! The command line that the toolkit's programs share.
//!
//! This crate is internal: it offers users no Rust API, and may change in any release. A problem
//! implements [`Problem`] and calls [`main`].

mod commands;
mod console;
mod input;
mod output;
mod problem;
mod status;
mod status_line;
mod task;
pub mod view;

pub use commands::main;
pub use input::Input;
pub use problem::{NoOptions, Problem, Report};
pub use status::Failure;
pub use task::Task;

// Takes GCC's unwinder from its static library, so that no second shared library is loaded. That is
// a tenth of the time for a small maze. Safe, because the block declares nothing.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}
