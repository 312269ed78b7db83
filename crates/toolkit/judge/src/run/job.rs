//! What the judge and its launcher tell each other.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The unit of [`Limits::megabytes`].
pub(crate) const MEGABYTE: u64 = 1 << 20;

/// What a program may use on one maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Peak resident memory, in units of 2²⁰ bytes.
    pub megabytes: u64,
}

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
    pub stack_bytes: u64,
    /// Whether, past its limits, it is first made to crash, so that it says where it is.
    pub is_traced: bool,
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
