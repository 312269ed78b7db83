//! Running a command under limits, and measuring it.
//!
//! The system charges a new process with the peak memory of the one that starts it, so commands
//! are started by a *launcher*: a second copy of this program that never holds a maze. The
//! launcher also owns the scratch folder. When its standard input closes, however the judge
//! ended, it kills what is running and removes the folder.

mod family;
mod launcher;
mod server;
mod watch;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub(crate) use launcher::Launcher;
use serde::{Deserialize, Serialize};
pub use server::serve_as_launcher;

use crate::Limits;

/// The unit of [`Limits::megabytes`].
pub(crate) const MEGABYTE: u64 = 1 << 20;

/// One command to run.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Job {
    pub command: Vec<OsString>,
    pub environment: Vec<(String, OsString)>,
    pub folder: PathBuf,
    /// Files rather than pipes: unread input blocks nobody, and nor does a leftover child.
    pub stdin: Option<PathBuf>,
    pub stdout: PathBuf,
    /// Past these it is killed. The time bounds its CPU time and, separately, its sleep.
    pub limits: Limits,
    /// It is also killed once a file in its folder is larger than this.
    pub file_bytes: u64,
}

/// How a command ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Exited(i32),
    Signalled(i32),
    /// Killed for using too much CPU time or memory.
    OverLimit,
    /// Killed for waiting too long.
    Asleep,
    /// It wrote too much.
    Flooded,
}

/// What running a job showed.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// The start and the end of its standard error.
    pub stderr: String,
}

/// What a program used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    /// User and system time of all its threads and children.
    pub cpu: Duration,
    /// The peak resident memory of its largest process.
    pub bytes: u64,
}

impl Usage {
    /// The greater of each figure.
    pub(crate) fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), bytes: self.bytes.max(other.bytes) }
    }
}

/// A flag that Ctrl-C and requests to terminate raise, instead of ending the process.
fn interruption_flag() -> std::io::Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}
