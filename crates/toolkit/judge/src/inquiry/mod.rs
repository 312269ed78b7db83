//! Names a mistake only when the program behaves as its model does, on every maze tried.
//!
//! Every form of every mistake starts as a suspect, and one contradiction clears it. Further
//! mazes are then chosen on which a suspect must fail, on which it must pass, and on which two
//! suspects differ. A diagnosis needs enough predicted failures, and no rival.

mod suspect;

use std::collections::HashSet;
use std::time::Duration;

use grid_gen::Sketch;
use grid_text::say;

use self::suspect::{Evidence, Quota, Suspect, agrees};
use crate::error::Result;
use crate::subject::Subject;
use crate::suite::small_tests;
use crate::{Case, Cause, Contest, Mistake, Prediction, Settings, Test, Trial, Verdict};

/// Mazes that the program is tried on, and that are enough if it is too slow for more.
const MAZES: Quota = Quota { sought: 250, needed: 120 };
/// It is too slow for more once it has used this much CPU time.
const MAZES_CPU: Duration = Duration::from_secs(2);
/// Probing stops when the program has run out of time so often.
const TIMEOUTS: usize = 3;
/// Probing on large mazes stops when the program has used this much CPU time on them.
const LARGE_CPU: Duration = Duration::from_secs(4);

/// Failing only on mazes above this many cells may be a matter of size alone.
const SMALL_CELLS: usize = 200;

/// All that is known about a program that has failed.
pub(crate) struct Inquiry<'a> {
    contest: &'a Contest,
    mistakes: Vec<Mistake>,
    suspects: Vec<Suspect>,
    tried: HashSet<Sketch>,
    trials: Vec<Trial>,
    cpu: Duration,
}

impl<'a> Inquiry<'a> {
    pub(crate) fn open(
        contest: &'a Contest,
        mistakes: Vec<Mistake>,
        mut trials: Vec<Trial>,
    ) -> Self {
        let forms = |(mistake, entry): (usize, &Mistake)| {
            (0..entry.forms).map(move |form| Suspect::new(mistake, form))
        };
        let suspects = mistakes.iter().enumerate().flat_map(forms).collect();
        let (tried, cpu) = Default::default();
        let mut inquiry = Self { mistakes, suspects, tried, trials: Vec::new(), cpu, contest };
        // Small mazes clear most suspects, before any has to be modelled on a large one.
        trials.sort_by_key(|trial| trial.test.maze.size().cells());
        for trial in trials {
            inquiry.record(inquiry.predictions(&trial.test), trial);
        }
        inquiry
    }

    /// Whether the program printed wrong answers, and no mistake that foretold any is left.
    pub(crate) fn refutes_every_single_mistake(&self) -> bool {
        let prints_wrongly = self.failures().any(|trial| trial.verdict == Verdict::WrongAnswer);
        prints_wrongly && self.suspects.iter().all(|suspect| !suspect.has_foretold())
    }

    /// The same trials, with other suspects.
    pub(crate) fn reopened(self, mistakes: Vec<Mistake>) -> Self {
        Self::open(self.contest, mistakes, self.trials)
    }

    /// Tries the program on the mazes that tell most about the suspects.
    pub(crate) fn probe(&mut self, subject: &mut dyn Subject, settings: Settings) -> Result<()> {
        let contest = self.contest;
        let tests =
            |cases: Vec<Case>| cases.into_iter().filter_map(|case| contest.test(case.maze()));
        let mut small =
            tests((contest.designed_cases)()).chain(small_tests(contest, settings.seed));
        while !self.is_hopeless()
            && !self.is_settled()
            && let Some(test) = small.next()
        {
            self.consider(subject, test, !self.has_tried_enough(), settings)?;
        }
        let (mut large, most_cpu) = (tests((contest.large_cases)()), self.cpu + LARGE_CPU);
        while !self.is_hopeless()
            && self.needs_large_mazes()
            && self.cpu < most_cpu
            && let Some(test) = large.next()
        {
            // Passing mazes as large as those it fails shows that size is not the cause.
            let is_control = test.maze.size().cells() <= 4 * self.smallest_failure();
            self.consider(subject, test, is_control, settings)?;
        }
        Ok(())
    }

    /// Clears the suspects that a trial contradicts, without counting it for the others.
    pub(crate) fn cross_check(&mut self, trial: &Trial) {
        let mut predictions = self.predictions(&trial.test).into_iter();
        self.suspects.retain(|suspect| {
            let prediction = predictions.next().expect("one for each suspect");
            suspect.overlooks(trial) || agrees(self.contest, &prediction, trial)
        });
    }

    pub(crate) fn failures(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.failed())
    }

    /// Whether the diagnosed mistake would show on a test; `None` without a diagnosis.
    pub(crate) fn expects_failure(&self, test: &Test) -> Option<bool> {
        let culprit = self.culprit()?;
        Some(self.mistakes[culprit.mistake].predict(test, culprit.form).is_failure())
    }

    pub(crate) fn diagnosis(&self) -> Option<Cause> {
        let (mazes, failures) = (self.tried.len(), self.failures().count());
        if let Some(culprit) = self.culprit() {
            let Mistake { name, explanation, .. } = &self.mistakes[culprit.mistake];
            let evidence = say!(modelled, mazes, failures);
            return Some(Cause::new(name, explanation.clone()).shown_by(evidence));
        }
        // Pairs that cannot be told apart may still agree on one of their two.
        let mut rivals = self.best_suspects().map(|it| &self.mistakes[it.mistake].parts);
        let mut common = rivals.next()?.clone();
        rivals.for_each(|parts| common.retain(|part| parts.contains(part)));
        let (name, explanation) = common.pop()?;
        Some(Cause::new(name, explanation).shown_by(say!(modelled_with_another, mazes)))
    }

    /// Those with the strongest evidence, if that is enough.
    fn best_suspects(&self) -> impl Iterator<Item = &Suspect> {
        let evidence = self.suspects.iter().filter_map(Suspect::evidence).max();
        let is_enough = evidence.is_some() && self.tried.len() >= MAZES.needed;
        self.suspects.iter().filter(move |it| is_enough && it.evidence() == evidence)
    }

    fn culprit(&self) -> Option<&Suspect> {
        let mut best = self.best_suspects();
        best.next().filter(|culprit| best.all(|rival| rival.mistake == culprit.mistake))
    }

    fn has_tried_enough(&self) -> bool {
        self.tried.len() >= if self.cpu < MAZES_CPU { MAZES.sought } else { MAZES.needed }
    }

    fn is_hopeless(&self) -> bool {
        let timeouts = self.failures().filter(|trial| trial.verdict == Verdict::TimeLimit);
        self.suspects.is_empty() || timeouts.count() >= TIMEOUTS
    }

    fn needs_large_mazes(&self) -> bool {
        match self.culprit().and_then(Suspect::evidence) {
            Some(Evidence::Outputs(_)) => false,
            Some(Evidence::Failures) => self.smallest_failure() > SMALL_CELLS,
            None => true,
        }
    }

    /// Whether more small mazes have nothing to add.
    fn is_settled(&self) -> bool {
        let Some(first) = self.suspects.first() else { return true };
        let is_sure = |it: &Suspect| it.mistake == first.mistake && it.evidence().is_some();
        self.has_tried_enough() && self.suspects.iter().all(is_sure)
    }

    fn smallest_failure(&self) -> usize {
        self.failures().map(|trial| trial.test.maze.size().cells()).min().unwrap_or(0)
    }

    fn predictions(&self, test: &Test) -> Vec<Prediction> {
        self.suspects.iter().map(|it| self.mistakes[it.mistake].predict(test, it.form)).collect()
    }

    /// Runs the program on a test, if the outcome would be worth having.
    fn consider(
        &mut self,
        subject: &mut dyn Subject,
        test: Test,
        is_control: bool,
        settings: Settings,
    ) -> Result<()> {
        subject.check_interruption()?;
        if self.tried.contains(&test.maze) {
            return Ok(());
        }
        let predictions = self.predictions(&test);
        let definite: Vec<&Prediction> = (predictions.iter())
            .filter(|it| matches!(it, Prediction::Right | Prediction::Prints(_)))
            .collect();
        let is_sought = self.suspects.iter().zip(&predictions).any(|(one, it)| one.seeks(it));
        let tells_apart = definite.windows(2).any(|pair| pair[0] != pair[1]);
        if is_sought || tells_apart || (is_control && !definite.is_empty()) {
            self.record(predictions, subject.try_on(test, settings.limits)?);
        }
        Ok(())
    }

    fn record(&mut self, predictions: Vec<Prediction>, trial: Trial) {
        let mut predictions = predictions.into_iter();
        self.suspects.retain_mut(|suspect| {
            let prediction = predictions.next().expect("one for each suspect");
            if suspect.overlooks(&trial) {
                return true;
            }
            suspect.count(&prediction, &trial);
            agrees(self.contest, &prediction, &trial)
        });
        self.cpu += trial.usage.cpu;
        self.tried.insert(trial.test.maze.clone());
        self.trials.push(trial);
    }
}
