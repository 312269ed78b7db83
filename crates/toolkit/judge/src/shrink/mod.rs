//! Makes a failing maze as small as it will go, keeping it valid and keeping the verdict.
//!
//! A *descent* cuts slices and clears cells until no single one can go. That is only a local
//! minimum, so while time allows there are descents from other failures, from smaller random
//! mazes, and from a random walk around the best so far.

mod descent;
mod edit;
mod shrinker;

use std::time::Duration;

use self::shrinker::{Descent, SMALL_CELLS, Shrinker, weight};

use crate::error::Result;
use crate::inquiry::Inquiry;
use crate::subject::Subject;
use crate::{Contest, Finding, Limits, Settings, Trial, Verdict};
use grid_gen::{Rng, Sketch};

/// How many of the failures already known are descended from.
const STARTS: usize = 6;
/// How many mazes each random search draws, and how many of them it may run the program on.
const DRAWS: usize = 4000;
const RUNS: usize = 800;

/// A maze is tall with this many more rows than columns.
const TALL_ROWS: usize = 8;

/// The smallest failure with `verdict` that can be found in `time`.
pub(crate) fn shrink(
    contest: &Contest,
    subject: &mut dyn Subject,
    inquiry: &mut Inquiry<'_>,
    verdict: Verdict,
    settings: Settings,
    time: Duration,
) -> Result<Finding> {
    let mut starts: Vec<Trial> =
        inquiry.failures().filter(|trial| trial.verdict == verdict).cloned().collect();
    starts.sort_by_cached_key(|trial| weight(contest, trial));
    starts.truncate(STARTS);
    let limits = with_margin(settings.limits, verdict);
    let mut shrinker = Shrinker::new(contest, subject, inquiry, verdict, limits, settings, time);
    let may_be_stuck =
        verdict == Verdict::TimeLimit && weight(contest, &starts[0]).0 <= SMALL_CELLS;
    let hasty = if may_be_stuck { shrinker.search_in_haste(&starts)? } else { None };
    let best = hasty.map_or_else(|| shrinker.search(starts), Ok)?;
    Ok(Finding { counterexample: best.trial, is_minimal: best.is_minimal })
}

/// A maze that only just breaks a limit would pass on another day, so it must break it clearly.
fn with_margin(limits: Limits, verdict: Verdict) -> Limits {
    match verdict {
        Verdict::TimeLimit => Limits { time: limits.time * 3 / 2, ..limits },
        Verdict::MemoryLimit => Limits { megabytes: limits.megabytes * 9 / 8, ..limits },
        _ => limits,
    }
}

impl Shrinker<'_, '_> {
    /// Searches beyond the first descent begin early enough for their own descents to finish.
    fn may_explore(&self, best: &Descent) -> bool {
        let is_least = best.trial.test.maze.size() == self.contest.generator.smallest;
        !is_least && self.started.elapsed() < self.time / 2
    }

    /// A program that is slow on a small maze is most likely stuck, and need not be waited for
    /// each time. `None` if a full wait on the first result shows that it is only slow.
    fn search_in_haste(&mut self, starts: &[Trial]) -> Result<Option<Descent>> {
        let patient = self.limits;
        self.limits.time = self.settings.limits.time / 8;
        let first = self.descend(starts[0].clone())?;
        let is_unchanged = first.trial.test.maze == starts[0].test.maze;
        let mut best = if is_unchanged { Some(first) } else { self.confirmed(first, patient)? };
        if let Some(first) = &best {
            let further =
                self.search([std::slice::from_ref(&first.trial), &starts[1..]].concat())?;
            if further.trial.test.maze != first.trial.test.maze {
                best = self.confirmed(further, patient)?.or(best);
            }
        }
        self.limits = patient;
        Ok(best)
    }

    fn confirmed(&mut self, descent: Descent, limits: Limits) -> Result<Option<Descent>> {
        let trial = self.subject.try_on(descent.trial.test, limits)?;
        Ok((trial.verdict == self.verdict).then_some(Descent { trial, ..descent }))
    }

    fn search(&mut self, starts: Vec<Trial>) -> Result<Descent> {
        let mut starts = starts.into_iter();
        let mut best = self.descend(starts.next().expect("the program has failed"))?;
        while self.may_explore(&best)
            && let Some(start) = starts.next()
        {
            self.challenge(&mut best, start)?;
        }
        let (contest, mut rng) = (self.contest, Rng::new(!self.settings.seed));
        if self.weight(&best.trial).0 <= 2 * SMALL_CELLS {
            self.explore(&mut best, |latest| edit::mutated(contest, latest, &mut rng))?;
        }
        self.explore(&mut best, |_| (contest.random_maze)(&mut rng))?;
        self.laid_flat(best)
    }

    /// A wide maze is easier to read than a tall one, if it fails too.
    fn laid_flat(&mut self, best: Descent) -> Result<Descent> {
        let maze = &best.trial.test.maze;
        let mut flat = best.trial.clone();
        let is_tall = maze.size().rows > maze.size().columns + TALL_ROWS;
        if !is_tall || !self.improve(&mut flat, [maze.transposed()])? {
            return Ok(best);
        }
        let flat = self.descend(flat)?;
        Ok(if flat.is_minimal { flat } else { best })
    }

    /// Tries mazes that `draw` makes from the latest failure, and descends from smaller ones.
    fn explore(
        &mut self,
        best: &mut Descent,
        mut draw: impl FnMut(&Sketch) -> Sketch,
    ) -> Result<()> {
        let mut latest = best.trial.test.maze.clone();
        let mut runs = 0;
        for _ in 0..DRAWS {
            if runs == RUNS || !self.may_explore(best) {
                break;
            }
            self.subject.check_interruption()?;
            let maze = draw(&latest);
            let best_cells = self.weight(&best.trial).0;
            let Some(test) = (maze.size().cells() <= best_cells).then(|| self.test(maze)).flatten()
            else {
                continue;
            };
            // The diagnosed mistake's model is far quicker to ask than the program.
            if self.inquiry.expects_failure(&test) == Some(false) {
                continue;
            }
            runs += 1;
            let Some(trial) = self.run(test)? else { continue };
            latest = trial.test.maze.clone();
            if self.weight(&trial) < self.weight(&best.trial) {
                self.challenge(best, trial)?;
                latest = best.trial.test.maze.clone();
            }
        }
        Ok(())
    }

    fn challenge(&mut self, best: &mut Descent, start: Trial) -> Result<()> {
        let rival = self.descend(start)?;
        if self.weight(&rival.trial) < self.weight(&best.trial) {
            *best = rival;
        }
        Ok(())
    }
}
