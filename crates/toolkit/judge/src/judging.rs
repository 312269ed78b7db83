//! Judging from start to end: build, test, and after a failure diagnose and shrink.

use std::process::Command;
use std::time::Duration;

use grid_text::{Message, say};

use crate::diagnose::Inquiry;
use crate::error::Result;
use crate::executable::Executable;
use crate::program::Built;
use crate::run::Launcher;
use crate::shrink::shrink;
use crate::subject::{Settings, Subject};
use crate::suite::{SMALL_TESTS, small_tests};
use crate::{Case, Contest, Finding, Passed, Report, Submission, Test, Trial, Verdict};

/// A program that is slow to start gets this many small tests, whatever they cost.
const FEWEST_SMALL_TESTS: usize = 200;
/// It gets more while they have cost less CPU time than this, so load changes nothing.
const SMALL_TESTS_CPU: Duration = Duration::from_secs(5);

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Building,
    Testing {
        passed: usize,
        /// Tests in all; it drops if small ones are left out.
        total: usize,
    },
    /// Comparing the program with the known mistakes.
    Diagnosing,
    Shrinking,
}

/// Judges a submission. `launcher` must be a command that calls
/// [`serve_as_launcher`](crate::serve_as_launcher).
pub fn judge(
    contest: &Contest,
    submission: &Submission,
    settings: Settings,
    launcher: Command,
    progress: &mut dyn FnMut(Progress),
) -> Result<Report> {
    let mut launcher = Launcher::start(launcher)?;
    progress(Progress::Building);
    match submission.build(&mut launcher)? {
        Built::Rejected(messages) => Ok(Report::Rejected(messages)),
        Built::Command(command) => {
            examine(contest, &mut Executable { contest, launcher, command }, settings, progress)
        }
    }
}

pub(crate) fn examine(
    contest: &Contest,
    subject: &mut dyn Subject,
    settings: Settings,
    progress: &mut dyn FnMut(Progress),
) -> Result<Report> {
    let mut testing = Testing { subject, settings, progress, trials: Vec::new(), total: 0 };
    let first = testing.run_suite(contest)?;
    let Testing { trials, .. } = testing;
    let passed = summary(&trials);
    let Some(first) = first else { return Ok(Report::Accepted(passed)) };
    let verdict = trials.last().expect("the failure was recorded").verdict;

    progress(Progress::Diagnosing);
    let mut inquiry = Inquiry::open(contest, trials);
    inquiry.probe(subject, settings)?;

    progress(Progress::Shrinking);
    let (counterexample, is_minimal) = shrink(contest, subject, &mut inquiry, verdict, settings)?;
    let finding = Finding { first, counterexample, is_minimal, diagnosis: inquiry.diagnosis() };
    Ok(Report::Failed(passed, Box::new(finding)))
}

fn summary(trials: &[Trial]) -> Passed {
    let passed = || trials.iter().filter(|trial| !trial.failed());
    Passed {
        tests: passed().count(),
        largest: passed().map(|trial| trial.test.maze.size()).max_by_key(|size| size.cells()),
        peak: passed().fold(Default::default(), |peak, trial| trial.usage.max(peak)),
    }
}

struct Testing<'a> {
    subject: &'a mut dyn Subject,
    settings: Settings,
    progress: &'a mut dyn FnMut(Progress),
    trials: Vec<Trial>,
    total: usize,
}

impl Testing<'_> {
    /// Stops at the first failure, and describes its test.
    fn run_suite(&mut self, contest: &Contest) -> Result<Option<Message>> {
        let (designed, large) = ((contest.designed_cases)(), (contest.large_cases)());
        self.total = designed.len() + SMALL_TESTS + large.len();
        if let Some(failed) = self.run_cases(contest, &designed)? {
            return Ok(Some(failed));
        }
        let mut cpu = Duration::ZERO;
        for (done, test) in small_tests(contest, self.settings.seed).enumerate() {
            if done >= FEWEST_SMALL_TESTS && cpu > SMALL_TESTS_CPU {
                break;
            }
            let trial = self.run(test)?;
            if trial.failed() {
                return Ok(Some(say!(random_test, size = trial.test.maze.size().to_string())));
            }
            cpu += trial.usage.cpu;
        }
        self.total = self.trials.len() + large.len();
        self.run_cases(contest, &large)
    }

    fn run_cases(&mut self, contest: &Contest, cases: &[Case]) -> Result<Option<Message>> {
        for case in cases {
            if let Some(test) = contest.test(case.maze())
                && self.run(test)?.failed()
            {
                return Ok(Some(say!(named_test, name = &*case.name, purpose = &case.purpose)));
            }
        }
        Ok(None)
    }

    fn run(&mut self, test: Test) -> Result<&Trial> {
        (self.progress)(Progress::Testing { passed: self.trials.len(), total: self.total });
        let mut trial = self.subject.try_on(test, self.settings.limits)?;
        // Other work on the machine can inflate even CPU time, so slowness must show twice.
        if trial.verdict == Verdict::TimeLimit {
            trial = self.subject.try_on(trial.test, self.settings.limits)?;
        }
        Ok(self.trials.push_mut(trial))
    }
}
