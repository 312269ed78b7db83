//! Judging from start to end: build, test, and after a failure diagnose and shrink.

use std::process::Command;
use std::time::Duration;

use crate::bench::Bench;
use crate::diagnose::Inquiry;
use crate::error::Result;
use crate::program::Built;
use crate::run::Launcher;
use crate::shrink::shrink;
use crate::subject::Subject;
use crate::suite::{SMALL_TESTS, small_tests};
use crate::{Case, Contest, Failure, Limits, Passed, Report, Submission, Test, Trial, Verdict};

/// A program that is slow to start gets this many small tests, whatever they cost.
const FEWEST_SMALL_TESTS: usize = 200;
/// It gets more while they have cost less CPU time than this, so load changes nothing.
const SMALL_TESTS_CPU: Duration = Duration::from_secs(5);

/// What the user may choose.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The limits on each run.
    pub limits: Limits,
    /// The time by the clock after which shrinking stops.
    pub shrink_time: Duration,
    /// Chooses the random tests.
    pub seed: u64,
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Compiling the source.
    Building,
    /// Running the suite.
    Testing {
        /// Tests passed so far.
        passed: usize,
        /// Tests in all; it drops if small ones are left out.
        total: usize,
    },
    /// Comparing the program with the catalogue.
    Diagnosing,
    /// Looking for a smaller failure.
    Shrinking,
}

/// Judges a submission. `launcher` must be a command that calls
/// [`serve_as_launcher`](crate::serve_as_launcher).
pub fn judge<C: Contest>(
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
            examine::<C>(&mut Bench::<C>::new(launcher, command), settings, progress)
        }
    }
}

pub(crate) fn examine<C: Contest>(
    subject: &mut dyn Subject,
    settings: Settings,
    progress: &mut dyn FnMut(Progress),
) -> Result<Report> {
    let mut testing = Testing { subject, settings, progress, trials: Vec::new(), total: 0 };
    let first = testing.run_suite::<C>()?;
    let Testing { trials, .. } = testing;
    let passed = summary(&trials);
    let Some(first) = first else { return Ok(Report::Accepted(passed)) };
    let verdict = trials.last().expect("the failure was recorded").verdict;

    progress(Progress::Diagnosing);
    let mut inquiry = Inquiry::<C>::open(trials);
    inquiry.probe(subject, settings)?;

    progress(Progress::Shrinking);
    let (counterexample, is_minimal) = shrink(subject, &mut inquiry, verdict, settings)?;
    let failure = Failure { first, counterexample, is_minimal, diagnosis: inquiry.diagnosis() };
    Ok(Report::Failed(passed, Box::new(failure)))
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
    fn run_suite<C: Contest>(&mut self) -> Result<Option<String>> {
        let (designed, large) = (C::designed_cases(), C::large_cases());
        self.total = designed.len() + SMALL_TESTS + large.len();
        if let Some(failed) = self.run_cases::<C>(&designed)? {
            return Ok(Some(failed));
        }
        let mut cpu = Duration::ZERO;
        for (done, test) in small_tests::<C>(self.settings.seed).enumerate() {
            if done >= FEWEST_SMALL_TESTS && cpu > SMALL_TESTS_CPU {
                break;
            }
            let trial = self.run(test)?;
            if trial.failed() {
                return Ok(Some(format!("a random {} maze", trial.test.maze.size())));
            }
            cpu += trial.usage.cpu;
        }
        self.total = self.trials.len() + large.len();
        self.run_cases::<C>(&large)
    }

    fn run_cases<C: Contest>(&mut self, cases: &[Case]) -> Result<Option<String>> {
        for case in cases {
            if let Some(test) = case.test::<C>()
                && self.run(test)?.failed()
            {
                return Ok(Some(format!("{} ({})", case.name, case.purpose)));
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
