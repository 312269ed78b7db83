//! What judging finds.

use grid_text::{Message, say};

use crate::{Test, Usage};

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
    /// What the program printed, trimmed, and cut short if it is long.
    pub output: String,
    /// How it ended, where the verdict and the output do not say it all.
    pub detail: Option<Message>,
    pub usage: Usage,
}

impl Trial {
    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}

/// The outcome of judging a solution.
#[derive(Debug)]
pub enum Report {
    /// It does not compile; holds the compiler's messages.
    Rejected(Message),
    Accepted(Passed),
    /// It passed some tests and then failed one.
    Failed(Passed, Box<Finding>),
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Rejected(_) => Verdict::CompileError,
            Self::Accepted(_) => Verdict::Accepted,
            Self::Failed(_, finding) => finding.counterexample.verdict,
        }
    }
}

/// How far a solution got.
#[derive(Clone, Debug, Default)]
pub struct Passed {
    pub tests: usize,
    /// The size of the largest maze among them.
    pub largest: Option<grid_core::Size>,
    /// The most that it used on any of them.
    pub peak: Usage,
}

/// Where and why a solution fails.
#[derive(Debug)]
pub struct Finding {
    /// The first test that it failed: its name, and what it is for.
    pub first: Message,
    /// The smallest failure found with that test's verdict.
    pub counterexample: Trial,
    /// Whether shrinking ended because nothing more could go, rather than for lack of time.
    pub is_minimal: bool,
    /// The mistake that its answers match.
    pub diagnosis: Option<Diagnosis>,
}

/// A known mistake, and the evidence for it.
#[derive(Debug)]
pub struct Diagnosis {
    pub name: &'static str,
    pub explanation: Message,
    /// The number of mazes on which the solution was compared with the mistake.
    pub mazes: usize,
    /// How many of them it failed.
    pub failures: usize,
}
