//! Judging from start to end: build, test, and after a failure investigate it.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use crate::case::Test;
use crate::contest::Contest;
use crate::diagnose::{self, Investigation};
use crate::error::Result;
use crate::executable::Executable;
use crate::program::Submission;
use crate::report::{Passed, Report, Standing};
use crate::run::Launcher;
use crate::subject::{Settings, both};
use crate::suite::{self, Scheduled};
use crate::testing::{self, Progress};
use crate::trace::{Checked, Trace};

/// Larger mazes would take a checked build too long.
const MOST_CHECKED_CELLS: usize = 130_000;

/// Judges a submission on the contest's tests, or on just the `chosen` ones if there are any.
/// `launcher` must give a command that calls [`serve_as_launcher`](crate::serve_as_launcher).
pub fn judge(
    contest: &Contest,
    submission: &Submission,
    chosen: &[Test],
    settings: Settings,
    launcher: &(dyn Fn() -> Command + Sync),
    progress: &(dyn Fn(Progress<'_>) + Sync),
) -> Result<Report> {
    let started = Instant::now();
    thread::scope(|scope| {
        // The tests are drawn and solved while the compiler works.
        let (sender, tests) = mpsc::channel();
        scope.spawn(move || match chosen {
            [] => {
                suite::tests(contest, settings.seed).try_for_each(|test| sender.send(test)).is_ok()
            }
            _ => chosen
                .iter()
                .cloned()
                .all(|test| sender.send(Scheduled { test, is_optional: false }).is_ok()),
        });
        let mut home = Launcher::start(launcher())?;
        progress(Progress::Building);
        let (command, build) = match submission.build(settings.limits.megabytes, &mut home)? {
            Ok(built) => built,
            Err(it) => {
                let (standing, causes) =
                    (Standing::Rejected(it.messages, it.line), Vec::from_iter(it.cause));
                return Ok(Report {
                    standing,
                    dialect: Some(it.dialect),
                    causes,
                    warnings: Vec::new(),
                });
            }
        };
        let stack = settings.limits.megabytes;
        let copy = |launcher, command| Executable::new(contest, launcher, command, stack);
        let mut subjects =
            [copy(home, command.clone()), copy(Launcher::start(launcher())?, command.clone())];

        let has_failed = AtomicBool::new(false);
        let check = || {
            let Some(build) = &build else { return Ok((None, None)) };
            let mut launcher = Launcher::start(launcher())?;
            let command = build.recipe.checked(&command, &mut launcher)?;
            let mut checked = Checked {
                subject: copy(launcher, command).traced(),
                source: &build.source,
                fills_memory: build.recipe.has_checks(),
            };
            let tests: Box<dyn Iterator<Item = Test>> = match chosen {
                [] => Box::new(suite::named_tests(contest, MOST_CHECKED_CELLS)),
                _ => Box::new(chosen.iter().cloned()),
            };
            let is_wanted =
                |_: &Test| build.recipe.has_checks() && !has_failed.load(Ordering::Relaxed);
            let luck = checked.luck(tests.take_while(is_wanted))?;
            Ok((Some(checked), luck))
        };
        let examine = || {
            let trials = testing::run(&mut subjects, tests.into_iter(), settings.limits, progress)?;
            let (passed, source) = (Passed::of(&trials), build.as_ref().map(|build| &build.source));
            let first = trials.last().filter(|trial| trial.failed()).cloned();
            has_failed.store(first.is_some(), Ordering::Relaxed);
            let investigation = match (&first, chosen) {
                (None, _) => None,
                (Some(_), []) => Some(diagnose::investigate(
                    contest,
                    &mut subjects,
                    source,
                    trials,
                    settings,
                    started,
                )?),
                (Some(_), _) => Some(Investigation::without_runs(contest, source, &trials)),
            };
            Ok((passed, first.zip(investigation)))
        };
        let ((passed, failure), (checked, luck)) = both(examine, check)?;

        let dialect = build.as_ref().map(|build| build.recipe.dialect());
        let mut warnings = build.as_ref().map_or(Vec::new(), |build| build.warnings.clone());
        let Some((first, investigation)) = failure else {
            warnings.extend(luck);
            return Ok(Report {
                standing: Standing::Accepted(passed),
                dialect,
                causes: Vec::new(),
                warnings,
            });
        };
        let (mut trace, smallest) = (Trace::default(), &investigation.finding.counterexample);
        if let Some(mut checked) = checked {
            trace = checked.trace(smallest)?;
            if trace.fault.is_none()
                && trace.stopped_at.is_none()
                && first.test.maze != smallest.test.maze
            {
                trace.fault = checked.trace(&first)?.fault;
            }
        }
        // What depends on leftovers in memory is a fault wherever the program is judged.
        warnings.extend(trace.fault.clone().filter(|fault| fault.name == "uninitialised"));
        warnings.extend(trace.warning.clone());
        let clue = investigation.clue.clone();
        let (finding, causes) = investigation.conclude(trace);
        warnings.extend(clue.filter(|_| causes.is_empty()));
        Ok(Report {
            standing: Standing::Failed(passed, Box::new(finding)),
            dialect,
            causes,
            warnings,
        })
    })
}
