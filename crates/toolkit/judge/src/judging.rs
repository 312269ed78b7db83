//! Judging from start to end: build, test, and after a failure investigate it.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{OnceLock, mpsc};
use std::thread;
use std::time::Instant;

use crate::case::Test;
use crate::contest::Contest;
use crate::diagnose::{self, Investigation};
use crate::error::Result;
use crate::executable::Executable;
use crate::program::Submission;
use crate::report::{Cause, Passed, Report, Standing};
use crate::run::Launcher;
use crate::score::Score;
use crate::subject::{Settings, both};
use crate::suite::{self, Scheduled};
use crate::testing::{self, Progress};
use crate::trace::{Checked, Trace};
use crate::verdict::{Trial, Verdict};

/// Larger mazes would take a checked build too long.
const MOST_CHECKED_CELLS: usize = 130_000;

/// The user's own mazes. A failure on one of them is reported as it is, without further runs.
pub enum OwnTests {
    /// They are run after the contest's.
    Added(Vec<Test>),
    /// They are run in place of the contest's.
    Only(Vec<Test>),
}

/// The tests and the terms that any number of submissions are judged on.
pub struct Exam {
    pub contest: &'static Contest,
    pub settings: Settings,
    own: OwnTests,
    launcher: Box<dyn Fn() -> Command + Send + Sync>,
    /// Drawn and solved once for a whole class.
    shared_tests: OnceLock<Vec<Scheduled>>,
}

impl Exam {
    /// `launcher` must give a command that calls [`serve_as_launcher`](crate::serve_as_launcher).
    pub fn new(
        contest: &'static Contest,
        settings: Settings,
        own: OwnTests,
        launcher: impl Fn() -> Command + Send + Sync + 'static,
    ) -> Self {
        let launcher = Box::new(launcher);
        Self { contest, settings, own, launcher, shared_tests: OnceLock::new() }
    }

    /// The most tests that a program gets.
    pub fn size(&self) -> usize {
        self.own_tests().len() + if self.has_suite() { suite::size(self.contest) } else { 0 }
    }

    /// Tests a submission up to its first failure.
    pub fn judge(
        &self,
        submission: &Submission,
        progress: &(dyn Fn(Progress<'_>) + Sync),
    ) -> Result<Report> {
        thread::scope(|scope| {
            // The tests are drawn and solved while the compiler works.
            let (sender, tests) = mpsc::channel();
            scope.spawn(move || self.tests().try_for_each(|test| sender.send(test)).is_ok());
            self.examine(submission, tests.into_iter(), None, progress)
        })
    }

    /// The same, and then on as far as its score needs.
    pub fn grade(&self, submission: &Submission) -> Result<Report> {
        let tests = self.shared_tests.get_or_init(|| self.tests().collect());
        self.examine(submission, tests.iter().cloned(), Some(tests), &|_| {})
    }

    fn has_suite(&self) -> bool {
        matches!(self.own, OwnTests::Added(_))
    }

    fn own_tests(&self) -> &[Test] {
        let (OwnTests::Added(tests) | OwnTests::Only(tests)) = &self.own;
        tests
    }

    fn tests(&self) -> impl Iterator<Item = Scheduled> {
        let suite = self.has_suite().then(|| suite::tests(self.contest, self.settings.seed));
        let own = self.own_tests().iter().cloned();
        suite.into_iter().flatten().chain(own.map(|test| Scheduled { test, is_optional: false }))
    }

    /// Those that show whether an accepted program is right only by luck.
    fn tests_of_luck(&self) -> impl Iterator<Item = Test> {
        let named = self.has_suite().then(|| suite::named_tests(self.contest, MOST_CHECKED_CELLS));
        named.into_iter().flatten().chain(self.own_tests().iter().cloned())
    }

    /// `scored` is all of `tests`, if a score is wanted.
    fn examine(
        &self,
        submission: &Submission,
        tests: impl Iterator<Item = Scheduled> + Send,
        scored: Option<&[Scheduled]>,
        progress: &(dyn Fn(Progress<'_>) + Sync),
    ) -> Result<Report> {
        let (Self { contest, settings, .. }, started) = (self, Instant::now());
        let launcher = || Launcher::start((self.launcher)());
        let mut home = launcher()?;
        progress(Progress::Building);
        let (command, build) = match submission.build(settings.limits.megabytes, &mut home)? {
            Ok(built) => built,
            Err(it) => {
                let nothing = |tests| Score::uniform(contest.groups, tests, Verdict::CompileError);
                return Ok(Report {
                    standing: Standing::Rejected(it.messages, it.line),
                    dialect: Some(it.dialect),
                    causes: Vec::from_iter(it.cause),
                    warnings: Vec::new(),
                    score: scored.map(nothing),
                });
            }
        };
        let stack = settings.limits.megabytes;
        let copy = |launcher, command| Executable::new(contest, launcher, command, stack);
        let mut subjects = [copy(home, command.clone()), copy(launcher()?, command.clone())];

        let has_failed = AtomicBool::new(false);
        let check = || {
            let Some(build) = &build else { return Ok((None, None)) };
            let mut launcher = launcher()?;
            let command = build.recipe.checked(&command, &mut launcher)?;
            let mut checked = Checked {
                subject: copy(launcher, command).traced(),
                source: &build.source,
                fills_memory: build.recipe.has_checks(),
            };
            let is_wanted =
                |_: &Test| build.recipe.has_checks() && !has_failed.load(Ordering::Relaxed);
            let luck = checked.luck(self.tests_of_luck().take_while(is_wanted))?;
            Ok((Some(checked), luck))
        };
        let examine = || {
            let trials = testing::run(&mut subjects, tests, *settings, progress)?;
            let first = trials.last().filter(|trial| trial.failed()).cloned();
            has_failed.store(first.is_some(), Ordering::Relaxed);
            let complete =
                |all| Score::complete(contest.groups, all, &trials, &mut subjects[0], *settings);
            let score = scored.map(complete).transpose()?;

            let (passed, source) = (Passed::of(&trials), build.as_ref().map(|build| &build.source));
            let Some(first) = first else { return Ok((passed, score, None)) };
            let investigation = match self.own_tests().iter().any(|it| it.maze == first.test.maze) {
                true => Investigation::without_runs(contest, source, &trials),
                false => {
                    let subjects = &mut subjects;
                    diagnose::investigate(contest, subjects, source, trials, *settings, started)?
                }
            };
            Ok((passed, score, Some((first, investigation))))
        };
        let ((passed, score, failure), (checked, luck)) = both(examine, check)?;

        let dialect = build.as_ref().map(|build| build.recipe.dialect());
        let mut warnings = build.as_ref().map_or(Vec::new(), |build| build.warnings.clone());
        let (standing, causes) = match failure {
            None => {
                warnings.extend(luck);
                (Standing::Accepted(passed), Vec::new())
            }
            Some((first, investigation)) => {
                conclude(passed, &first, investigation, checked, &mut warnings)?
            }
        };
        Ok(Report { standing, dialect, causes, warnings, score })
    }
}

/// Weighs an investigation with what the checked build shows, and adds to the warnings.
fn conclude(
    passed: Passed,
    first: &Trial,
    investigation: Investigation,
    checked: Option<Checked<'_, Executable<'_>>>,
    warnings: &mut Vec<Cause>,
) -> Result<(Standing, Vec<Cause>)> {
    let (mut trace, smallest) = (Trace::default(), &investigation.finding.counterexample);
    if let Some(mut checked) = checked {
        trace = checked.trace(smallest)?;
        let is_silent = trace.fault.is_none() && trace.stopped_at.is_none();
        if is_silent && first.test.maze != smallest.test.maze {
            trace.fault = checked.trace(first)?.fault;
        }
    }
    // What depends on leftovers in memory is a fault wherever the program is judged.
    warnings.extend(trace.fault.clone().filter(|fault| fault.name == "uninitialised"));
    warnings.extend(trace.warning.clone());
    let clue = investigation.clue.clone();
    let (finding, causes) = investigation.conclude(trace);
    warnings.extend(clue.filter(|_| causes.is_empty()));
    Ok((Standing::Failed(passed, Box::new(finding)), causes))
}
