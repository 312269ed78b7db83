//! Looks for the cause of a failure, and for a smaller maze that shows it.
//!
//! One copy of the program is compared with the known mistakes (`inquiry`, `partial`) and then
//! shrunk on. The other meanwhile shows its `symptoms`, is tried on other `forms` of input, or has
//! its `growth` measured. Nothing is named without evidence.

mod forms;
mod growth;
mod partial;
mod symptoms;

use std::time::{Duration, Instant};

use grid_text::say;

use self::growth::Growth;
use crate::contest::Contest;
use crate::error::Result;
use crate::inquiry::Inquiry;
use crate::report::{Cause, Finding};
use crate::shrink::shrink;
use crate::source::Source;
use crate::subject::{Settings, Subject, both};
use crate::suite;
use crate::trace::Trace;
use crate::verdict::{Trial, Verdict};

/// Unless told otherwise, shrinking ends this long after judging began.
const WHOLE_TIME: Duration = Duration::from_secs(12);

/// The small tests that show a program's symptoms, and the most CPU time for them.
const SAMPLE_TESTS: usize = 150;
const SAMPLE_CPU: Duration = Duration::from_millis(1500);

/// No search is slow on so few cells, unless it never ends.
const TINY_CELLS: usize = 30;

/// An array that is too small for a maze of so many cells is not merely indexed wrongly.
const LARGE_CELLS: usize = 200;

pub(crate) struct Investigation {
    pub(crate) finding: Finding,
    /// A known mistake, or two, that foretold all that the program did.
    modelled: Option<Cause>,
    /// What the other copy showed.
    observed: Vec<Cause>,
    growth: Option<Growth>,
    /// Worth telling where no cause is found.
    pub(crate) clue: Option<Cause>,
}

/// The last of `trials` is the failure. `started` is when judging began.
pub(crate) fn investigate<S: Subject>(
    contest: &Contest,
    [one, other]: &mut [S; 2],
    source: Option<&Source>,
    trials: Vec<Trial>,
    settings: Settings,
    started: Instant,
) -> Result<Investigation> {
    let first = trials.last().expect("the failure is among them").clone();
    let (verdict, passed) = (first.verdict, trials.len() - 1);
    let compare = || {
        let mut inquiry = Inquiry::open(contest, (contest.mistakes)(), trials);
        inquiry.probe(one, settings)?;
        if inquiry.refutes_every_single_mistake() {
            inquiry = inquiry.reopened((contest.mistake_pairs)());
            inquiry.probe(one, settings)?;
        }
        // A run that is too slow may begin just before the end.
        let last_run = settings.limits.time * 2 * u32::from(verdict == Verdict::TimeLimit);
        let left = WHOLE_TIME.saturating_sub(started.elapsed() + last_run);
        let time = settings.shrink_time.unwrap_or(left.min(settings.usual_shrink_time()));
        Ok((shrink(contest, one, &mut inquiry, verdict, settings, time)?, inquiry.diagnosis()))
    };
    let observe = || {
        if verdict == Verdict::TimeLimit {
            let is_endless = first.test.maze.size().cells() <= TINY_CELLS && passed < SAMPLE_TESTS;
            let growth =
                if is_endless { None } else { growth::measure(contest, other, settings.limits)? };
            return Ok((symptoms::of(contest, source, std::slice::from_ref(&first)), growth, None));
        }
        let sample = sample(contest, other, &first, settings)?;
        let mut observed = symptoms::of(contest, source, &sample);
        if observed.is_empty() {
            observed.extend(forms::expected(contest, other, &sample, settings.hasty_limits())?);
        }
        if observed.is_empty() {
            observed.extend(partial::mistake(contest, &sample));
        }
        Ok((observed, None, symptoms::same_output(&sample)))
    };
    let ((finding, modelled), (observed, growth, clue)) = both(compare, observe)?;
    Ok(Investigation { finding, modelled, observed, growth, clue })
}

/// The first failure, and trials on some of the first tests whatever their verdicts.
fn sample(
    contest: &Contest,
    subject: &mut dyn Subject,
    first: &Trial,
    settings: Settings,
) -> Result<Vec<Trial>> {
    let (mut trials, mut cpu) = (vec![first.clone()], Duration::ZERO);
    let tests = suite::tests(contest, settings.seed).map(|it| it.test).take(SAMPLE_TESTS);
    for test in tests.filter(|test| test.maze != first.test.maze) {
        cpu += trials.push_mut(subject.try_on(test, settings.hasty_limits())?).usage.cpu;
        if cpu > SAMPLE_CPU {
            break;
        }
    }
    Ok(trials)
}

impl Investigation {
    /// For tests that the user chose, beyond which nothing is run.
    pub(crate) fn without_runs(
        contest: &Contest,
        source: Option<&Source>,
        trials: &[Trial],
    ) -> Self {
        let counterexample = trials.last().expect("the failure is among them").clone();
        let observed = symptoms::of(contest, source, trials);
        Self {
            finding: Finding { counterexample, is_minimal: false },
            modelled: None,
            observed,
            growth: None,
            clue: None,
        }
    }

    /// Weighs all that was found, with what the checked build shows.
    pub(crate) fn conclude(self, trace: Trace) -> (Finding, Vec<Cause>) {
        let Trial { verdict, test, .. } = &self.finding.counterexample;
        let (verdict, cells) = (*verdict, test.maze.size().cells());
        let mut causes = match self.modelled {
            // A program that needs another form of input may fail just where some model derails.
            Some(modelled) if self.observed.iter().all(|it| !forms::is_form(it.name)) => {
                vec![modelled]
            }
            _ => self.observed,
        };
        if let Some(fault) = trace.fault {
            let overruns = matches!(fault.name, "index-out-of-range" | "range-check");
            if overruns && causes.is_empty() && cells > LARGE_CELLS {
                causes.push(Cause::new(
                    "too-small-for-large-mazes",
                    say!(too_small_for_large_mazes, cells),
                ));
            }
            causes.retain(|cause| cause.name != fault.name && cause.name != "exit-code");
            // The checked build gave the right answer once the rows were parted, so that is all.
            if fault.name == "shared-rows" {
                causes.clear();
            }
            causes.push(fault);
        }
        if let Some(negative) = causes.iter_mut().find(|cause| cause.name == "negative-indices") {
            negative.line = trace.warning.and_then(|warning| warning.line);
        }
        let is_unbounded = verdict == Verdict::MemoryLimit
            || (verdict == Verdict::TimeLimit && !trace.has_answered);
        if causes.is_empty() && is_unbounded && cells <= TINY_CELLS {
            let endless = Cause::new(
                "never-ends",
                say!(never_ends, cells, is_slow = verdict == Verdict::TimeLimit),
            );
            let evidence =
                trace.stopped_at.map(|it| say!(stopped_at, line = it.number, text = it.text));
            let is_at_once = verdict == Verdict::MemoryLimit && evidence.is_none();
            causes.push(if is_at_once {
                Cause::new("too-much-memory", say!(too_much_memory, cells))
            } else {
                Cause { evidence, ..endless }
            });
        } else if let Some(growth) = self.growth {
            match causes.first_mut() {
                Some(cause) => drop(cause.evidence.get_or_insert_with(|| growth.figures())),
                None => causes.push(growth.suggestion(trace.is_recursive)),
            }
        }
        (self.finding, causes)
    }
}
