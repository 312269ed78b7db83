//! Runs a maze again in the checked build. No verdict ever comes from here.

use std::time::Duration;

use grid_text::say;

use super::fault::{self, Frames};
use crate::case::Test;
use crate::error::Result;
use crate::report::Cause;
use crate::run::Limits;
use crate::source::{Source, SourceLine};
use crate::subject::Subject;
use crate::verdict::{Trial, Verdict};

/// Sanitisers take several times the memory and the time.
const LIMITS: Limits = Limits { time: Duration::from_secs(3), megabytes: 2048 };

/// A program that is too slow anyway is stopped this soon, to see where it is.
const SAMPLE_TIME: Duration = Duration::from_millis(400);

/// An accepted program is tried in its checked build for about this much CPU time.
const LUCK_CPU: Duration = Duration::from_millis(600);

pub(crate) struct Checked<'a, S> {
    pub(crate) subject: S,
    pub(crate) source: &'a Source,
    /// Whether this build fills fresh variables with something else than the normal one leaves there.
    pub(crate) fills_memory: bool,
}

/// What the checked build shows of a failure.
#[derive(Default)]
pub(crate) struct Trace {
    pub(crate) fault: Option<Cause>,
    pub(crate) warning: Option<Cause>,
    /// Where a program that would not end was stopped.
    pub(crate) stopped_at: Option<SourceLine>,
    pub(crate) is_recursive: bool,
    /// Whether this build, with its wider limits, came to an answer.
    pub(crate) has_answered: bool,
}

impl<S: Subject> Checked<'_, S> {
    pub(crate) fn trace(&mut self, normal: &Trial) -> Result<Trace> {
        let own = fault::in_trace(self.source, &normal.stderr);
        if own.is_some() && normal.verdict == Verdict::RuntimeError {
            return Ok(Trace { fault: own, ..Trace::default() });
        }
        let is_slow = normal.verdict == Verdict::TimeLimit;
        let limits = Limits { time: if is_slow { SAMPLE_TIME } else { LIMITS.time }, ..LIMITS };
        let checked = self.subject.try_on(normal.test.clone(), limits)?;
        let told = |words: &str| {
            let number = checked.stderr.lines().find_map(|it| it.strip_prefix(words))?;
            self.source.line(number.parse().ok()?)
        };
        if let Some(line) = told("shared rows at ").filter(|_| !checked.failed()) {
            let fault = Cause::new("shared-rows", say!(shared_rows)).at(Some(line));
            return Ok(Trace { fault: Some(fault), ..Trace::default() });
        }
        let warning = told("negative index at ")
            .map(|line| Cause::new("negative-index", say!(negative_index)).at(Some(line)));
        if matches!(checked.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
            && !checked.stderr.contains("stack-overflow")
        {
            let frames = Frames::of(self.source, &checked.stderr);
            let (is_recursive, stopped_at) = (frames.is_recursive(), frames.0.into_iter().next());
            return Ok(Trace { warning, stopped_at, is_recursive, ..Trace::default() });
        }
        let (fault, has_answered) = (self.fault(normal, &checked), ends_well(&checked));
        Ok(Trace { fault, warning, has_answered, ..Trace::default() })
    }

    /// A fault of a program that has passed these trials.
    pub(crate) fn luck(&mut self, passed: impl Iterator<Item = Test>) -> Result<Option<Cause>> {
        let mut cpu = Duration::ZERO;
        for test in passed {
            let checked = self.subject.try_on(test, Limits { time: LUCK_CPU, ..LIMITS })?;
            let normal =
                Trial::new(checked.test.clone(), Verdict::Accepted, checked.test.answer.clone());
            let is_telling =
                matches!(checked.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
            if let Some(fault) = self.fault(&normal, &checked).filter(|_| is_telling) {
                return Ok(Some(Cause { text: say!(right_by_luck, fault = fault.text), ..fault }));
            }
            cpu += checked.usage.cpu;
            if cpu > LUCK_CPU {
                break;
            }
        }
        Ok(None)
    }

    fn fault(&self, normal: &Trial, checked: &Trial) -> Option<Cause> {
        if ends_well(checked) {
            // The same source differs only in what its fresh memory holds.
            let differs = ends_well(normal) && checked.verdict != normal.verdict;
            let differs = differs
                || (normal.verdict == Verdict::WrongAnswer && checked.output != normal.output);
            return (differs && self.fills_memory)
                .then(|| Cause::new("uninitialised", say!(uninitialised)));
        }
        // The checked build's frames are larger, so its stack alone may run out.
        let is_stack = |cause: &Cause| matches!(cause.name, "deep-recursion" | "large-locals");
        let crashed = matches!(normal.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
        fault::in_trace(self.source, &checked.stderr).filter(|cause| crashed || !is_stack(cause))
    }
}

fn ends_well(trial: &Trial) -> bool {
    matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer)
}
