//! What judging finds.

use grid_core::Size;
use grid_text::Message;

use crate::run::Usage;
use crate::score::Score;
use crate::source::SourceLine;
use crate::verdict::{Trial, Verdict};

#[derive(Debug)]
pub struct Report {
    pub standing: Standing,
    /// How the source was built; `None` for a ready program.
    pub dialect: Option<Message>,
    /// Why it fails, the surest first. Each rests on evidence of its own.
    pub causes: Vec<Cause>,
    /// Faults that need not be why it fails, or that it passes in spite of.
    pub warnings: Vec<Cause>,
    /// Only grading gives one.
    pub score: Option<Score>,
}

#[derive(Debug)]
pub enum Standing {
    /// It does not compile: the compiler's messages, and the line of its first error.
    Rejected(Message, Option<SourceLine>),
    Accepted(Passed),
    /// It passed some tests and then failed one.
    Failed(Passed, Box<Finding>),
}

impl Report {
    pub fn counterexample(&self) -> Option<&Trial> {
        match &self.standing {
            Standing::Failed(_, finding) => Some(&finding.counterexample),
            _ => None,
        }
    }

    /// The source line at fault.
    pub fn line(&self) -> Option<usize> {
        let of_compiler = match &self.standing {
            Standing::Rejected(_, line) => line.as_ref(),
            _ => None,
        };
        let line = self.causes.iter().find_map(|cause| cause.line.as_ref()).or(of_compiler);
        line.map(|line| line.number)
    }

    pub fn verdict(&self) -> Verdict {
        match &self.standing {
            Standing::Rejected(..) => Verdict::CompileError,
            Standing::Accepted(_) => Verdict::Accepted,
            Standing::Failed(_, finding) => finding.counterexample.verdict,
        }
    }
}

/// How far a solution got.
#[derive(Clone, Debug, Default)]
pub struct Passed {
    pub tests: usize,
    /// The size of the largest maze among them.
    pub largest: Option<Size>,
    /// The most that it used on any of them.
    pub peak: Usage,
    /// The first that it wrote there.
    pub stderr: String,
}

impl Passed {
    pub(crate) fn of(trials: &[Trial]) -> Self {
        let passed = || trials.iter().filter(|trial| !trial.failed());
        Self {
            tests: passed().count(),
            largest: passed().map(|trial| trial.test.maze.size()).max_by_key(|size| size.cells()),
            peak: passed().fold(Usage::default(), |peak, trial| trial.usage.max(peak)),
            stderr: passed().map(Trial::last_words).find(|it| !it.is_empty()).unwrap_or_default(),
        }
    }
}

#[derive(Debug)]
pub struct Finding {
    /// The smallest failure found with the first one's verdict.
    pub counterexample: Trial,
    /// Whether shrinking ended because nothing more could go, rather than for lack of time.
    pub is_minimal: bool,
}

/// Something wrong with a program.
#[derive(Clone, Debug)]
pub struct Cause {
    /// Lower-case words with hyphens, the same in every language.
    pub name: &'static str,
    /// What is wrong, and what is right.
    pub text: Message,
    /// What was seen that shows it.
    pub evidence: Option<Message>,
    pub line: Option<SourceLine>,
}

impl Cause {
    pub(crate) fn new(name: &'static str, text: Message) -> Self {
        Self { name, text, evidence: None, line: None }
    }

    pub(crate) fn at(self, line: Option<SourceLine>) -> Self {
        Self { line, ..self }
    }

    pub(crate) fn shown_by(self, evidence: Message) -> Self {
        Self { evidence: Some(evidence), ..self }
    }
}

/// A compiler's refusal.
pub(crate) struct Rejection {
    pub(crate) messages: Message,
    pub(crate) line: Option<SourceLine>,
    pub(crate) cause: Option<Cause>,
    pub(crate) dialect: Message,
}
