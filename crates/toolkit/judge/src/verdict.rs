//! The verdict on one run.

use grid_text::{Message, say};

use crate::case::Test;
use crate::run::Usage;

const SHOWN_ERROR_LINES: usize = 6;
const SHOWN_ERROR_WIDTH: usize = 160;

/// The verdicts of an online judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    /// The usual abbreviation.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }
}

/// Its name, and its abbreviation.
impl From<Verdict> for Message {
    fn from(verdict: Verdict) -> Self {
        say!(verdict, code = verdict.code())
    }
}

/// One run of the solution on one maze.
#[derive(Clone, Debug)]
pub struct Trial {
    pub test: Test,
    /// The verdict on this maze alone.
    pub verdict: Verdict,
    /// What the program printed, trimmed, and without its middle if it is long.
    pub output: String,
    /// How it ended, where the verdict and the output do not say it all.
    pub detail: Option<Message>,
    pub usage: Usage,
    /// The start and the end of its standard error.
    pub(crate) stderr: String,
    /// A file that it wrote, other than `OUTPUT.TXT`.
    pub(crate) stray_file: Option<String>,
    pub(crate) left_output_file_empty: bool,
    /// Whether it was stopped while it waited, rather than while it computed.
    pub(crate) was_waiting: bool,
}

impl Trial {
    pub(crate) fn new(test: Test, verdict: Verdict, output: String) -> Self {
        let (detail, usage, stderr, stray_file) = Default::default();
        Self {
            test,
            verdict,
            output,
            detail,
            usage,
            stderr,
            stray_file,
            left_output_file_empty: false,
            was_waiting: false,
        }
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// The first and last lines of standard error: languages put the cause at one end or the other.
    pub fn last_words(&self) -> String {
        let short = |line: &str| line.chars().take(SHOWN_ERROR_WIDTH).collect();
        let mut lines: Vec<String> = self.stderr.lines().map(short).collect();
        if lines.len() > SHOWN_ERROR_LINES {
            let left_out = SHOWN_ERROR_LINES / 2..lines.len() - SHOWN_ERROR_LINES / 2;
            lines.splice(left_out, ["...".to_owned()]);
        }
        lines.join("\n")
    }
}
