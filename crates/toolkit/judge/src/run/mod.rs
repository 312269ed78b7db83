//! Running a command under limits, and measuring it.
//!
//! The system charges a new process with the peak memory of the one that starts it, so commands
//! are started by a *launcher*: a second copy of this program that never holds a maze. The
//! launcher also owns the scratch folder. When its standard input closes, however the judge
//! ended, it kills what is running and removes the folder.

mod family;
mod interruption;
mod job;
mod launcher;
mod server;
mod watch;

pub(crate) use job::{Ending, Job, MEGABYTE, Run};
pub use job::{Limits, Usage};
pub(crate) use launcher::Launcher;
pub use server::serve_as_launcher;
