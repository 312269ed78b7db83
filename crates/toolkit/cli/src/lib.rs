//! The command line that the toolkit's programs share.
//!
//! This crate is internal: it offers users no Rust API, and may change in any release. A problem
//! implements [`Problem`], and runs a [`Program`] with the commands that it opts into.
//! `examples/ford` is a whole one.

mod commands;
mod console;
mod double_click;
mod folder;
mod input;
mod manual;
mod output;
mod problem;
mod program;
mod signals;
mod status;
mod status_line;
mod task;
mod usage;
mod wording;

mod messages {
    use grid_core::text;
    grid_text::catalogue!("locales/cli.ftl");
}

pub use input::Input;
pub use problem::{Problem, Show, Solved};
pub use program::Program;
pub use status::Failure;
pub use task::Task;
pub use usage::whole_number;
pub use wording::{help, word};
