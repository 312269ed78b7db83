//! Runs the tests on two copies of the program, up to the first that fails.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::error::Result;
use crate::subject::{Settings, Subject, both};
use crate::suite::Scheduled;
use crate::verdict::{Trial, Verdict};

/// What the judge is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    Building,
    Testing {
        passed: usize,
    },
    /// The first failure, and its number. Its cause and a smaller maze are looked for next.
    Failed(usize, &'a Trial),
}

struct Ledger<I> {
    tests: I,
    handed_out: usize,
    /// The trials with no gap before them, up to the first failure.
    settled: Vec<Trial>,
    early: BTreeMap<usize, Trial>,
    /// What is left for the optional tests.
    optional_cpu: Duration,
    is_over: bool,
}

/// The trials in the order of the tests, however the two copies shared them.
pub(crate) fn run<S: Subject>(
    subjects: &mut [S; 2],
    tests: impl Iterator<Item = Scheduled> + Send,
    settings: Settings,
    progress: &(dyn Fn(Progress<'_>) + Sync),
) -> Result<Vec<Trial>> {
    let (settled, early) = Default::default();
    let (limits, optional_cpu) = (settings.limits, settings.optional_cpu());
    let ledger =
        Mutex::new(Ledger { tests, handed_out: 0, settled, early, optional_cpu, is_over: false });
    let open = || ledger.lock().unwrap_or_else(PoisonError::into_inner);
    let work = |subject: &mut S| {
        while let Some((number, Scheduled { test, is_optional })) = { open().next() } {
            let mut trial = subject.try_on(test, limits).inspect_err(|_| open().is_over = true)?;
            // Other work on the machine can inflate even CPU time, so slowness must show twice.
            if trial.verdict == Verdict::TimeLimit && !open().has_failed_before(number) {
                trial = subject.try_on(trial.test, limits)?;
            }
            open().enter(number, trial, is_optional, progress);
        }
        Ok(())
    };
    let [first, second] = subjects;
    both(|| work(first), || work(second))?;
    Ok(std::mem::take(&mut open().settled))
}

impl<I: Iterator<Item = Scheduled>> Ledger<I> {
    fn next(&mut self) -> Option<(usize, Scheduled)> {
        if self.is_over {
            return None;
        }
        let test = self.tests.find(|test| !test.is_optional || !self.optional_cpu.is_zero())?;
        self.handed_out += 1;
        Some((self.handed_out - 1, test))
    }

    fn has_failed_before(&self, number: usize) -> bool {
        let early = self.early.range(..number).map(|(_, trial)| trial);
        self.settled.last().into_iter().chain(early).any(Trial::failed)
    }

    fn enter(
        &mut self,
        number: usize,
        trial: Trial,
        is_optional: bool,
        progress: &dyn Fn(Progress<'_>),
    ) {
        self.optional_cpu =
            self.optional_cpu.saturating_sub(trial.usage.cpu * u32::from(is_optional));
        self.is_over |= trial.failed();
        self.early.insert(number, trial);
        while !self.settled.last().is_some_and(Trial::failed)
            && let Some(trial) = self.early.remove(&self.settled.len())
        {
            let number = self.settled.len() + 1;
            progress(if trial.failed() {
                Progress::Failed(number, &trial)
            } else {
                Progress::Testing { passed: number }
            });
            self.settled.push(trial);
        }
    }
}
