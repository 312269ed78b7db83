//! What every way of shrinking shares: trying a maze, and remembering that it is no good.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use grid_gen::Sketch;

use crate::error::Result;
use crate::inquiry::Inquiry;
use crate::subject::Subject;
use crate::{Contest, Limits, Settings, Test, Trial, Verdict};

/// Up to this many cells, a maze is worth the searches that try very many things.
pub(super) const SMALL_CELLS: usize = 400;

pub(super) fn weight(contest: &Contest, trial: &Trial) -> (usize, usize) {
    let cells = trial.test.maze.cells();
    (cells.len(), cells.iter().filter(|&&cell| cell != contest.floor).count())
}

pub(super) struct Descent {
    pub(super) trial: Trial,
    pub(super) is_minimal: bool,
}

pub(super) struct Shrinker<'a, 'c> {
    pub(super) contest: &'a Contest,
    pub(super) subject: &'a mut dyn Subject,
    pub(super) inquiry: &'a mut Inquiry<'c>,
    pub(super) verdict: Verdict,
    pub(super) limits: Limits,
    pub(super) started: Instant,
    pub(super) settings: Settings,
    /// By the clock.
    pub(super) time: Duration,
    hasher: RandomState,
    /// Hashes of the mazes that are invalid or lose the verdict.
    hopeless: HashSet<u64>,
}

impl<'a, 'c> Shrinker<'a, 'c> {
    pub(super) fn new(
        contest: &'a Contest,
        subject: &'a mut dyn Subject,
        inquiry: &'a mut Inquiry<'c>,
        verdict: Verdict,
        limits: Limits,
        settings: Settings,
        time: Duration,
    ) -> Self {
        let (started, (hasher, hopeless)) = (Instant::now(), Default::default());
        Self {
            contest,
            subject,
            inquiry,
            verdict,
            limits,
            started,
            settings,
            time,
            hasher,
            hopeless,
        }
    }

    pub(super) fn weight(&self, trial: &Trial) -> (usize, usize) {
        weight(self.contest, trial)
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.started.elapsed() >= self.time
    }

    /// Replaces `trial` with the first of some mazes that keeps the verdict.
    pub(super) fn improve(
        &mut self,
        trial: &mut Trial,
        mazes: impl IntoIterator<Item = Sketch>,
    ) -> Result<bool> {
        for maze in mazes {
            self.subject.check_interruption()?;
            if !self.is_out_of_time()
                && let Some(test) = self.test(maze)
                && let Some(smaller) = self.run(test)?
            {
                *trial = smaller;
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn test(&self, maze: Sketch) -> Option<Test> {
        let is_new = !self.hopeless.contains(&self.hasher.hash_one(&maze));
        is_new.then(|| self.contest.test(maze)).flatten()
    }

    /// The trial, if it keeps the verdict.
    pub(super) fn run(&mut self, test: Test) -> Result<Option<Trial>> {
        let trial = self.subject.try_on(test, self.limits)?;
        if self.limits == self.settings.limits && trial.test.maze.size().cells() <= SMALL_CELLS {
            self.inquiry.cross_check(&trial);
        }
        if trial.verdict == self.verdict {
            return Ok(Some(trial));
        }
        self.hopeless.insert(self.hasher.hash_one(&trial.test.maze));
        Ok(None)
    }
}
