//! Makes a failing maze as small as it will go, keeping it valid and keeping the verdict.
//!
//! A *descent* cuts slices and clears cells until no single one can go. That is only a local
//! minimum, so while time allows there are descents from other failures, from smaller random
//! mazes, and from a random walk around the best so far.

mod edit;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use crate::diagnose::Inquiry;
use crate::draw::{Axis, Rng, Sketch};
use crate::error::Result;
use crate::subject::Subject;
use crate::{Contest, Limits, Settings, Test, Trial, Verdict};

/// How many of the failures already known are descended from.
const STARTS: usize = 6;
/// How many mazes each random search draws, and how many of them it may run the program on.
const DRAWS: usize = 4000;
const RUNS: usize = 400;
/// Up to this many cells, a maze is worth the searches that try very many things.
const SMALL_CELLS: usize = 400;

/// The smallest failure with `verdict`, and whether its descent was finished.
pub(crate) fn shrink<C: Contest>(
    subject: &mut dyn Subject,
    inquiry: &mut Inquiry<C>,
    verdict: Verdict,
    settings: Settings,
) -> Result<(Trial, bool)> {
    let mut starts: Vec<Trial> =
        inquiry.failures().iter().filter(|trial| trial.verdict == verdict).cloned().collect();
    starts.sort_by_cached_key(weight::<C>);
    starts.truncate(STARTS);
    let started = Instant::now();
    let mut shrinker = Shrinker {
        subject,
        inquiry,
        verdict,
        limits: with_margin(settings.limits, verdict),
        started,
        settings,
        hasher: RandomState::new(),
        hopeless: HashSet::new(),
    };

    // On a small maze a program that is slow at all is most likely stuck, so it need not be
    // waited for each time. The result is then tried with full patience.
    if verdict == Verdict::TimeLimit && weight::<C>(&starts[0]).0 <= SMALL_CELLS {
        let patient = shrinker.limits;
        shrinker.limits.time = settings.limits.time / 8;
        let hasty = shrinker.descend(starts[0].clone())?;
        shrinker.limits = patient;
        let trial = shrinker.subject.try_on(hasty.trial.test, patient)?;
        if trial.verdict == verdict {
            starts = vec![trial];
        }
    }
    let best = shrinker.search(starts)?;
    Ok((best.trial, best.is_minimal))
}

/// A maze that only just breaks a limit would pass on another day, so it must break it clearly.
fn with_margin(limits: Limits, verdict: Verdict) -> Limits {
    match verdict {
        Verdict::TimeLimit => Limits { time: limits.time * 3 / 2, ..limits },
        Verdict::MemoryLimit => Limits { megabytes: limits.megabytes * 9 / 8, ..limits },
        _ => limits,
    }
}

fn weight<C: Contest>(trial: &Trial) -> (usize, usize) {
    let cells = trial.test.maze.cells();
    (cells.len(), cells.iter().filter(|&&cell| cell != C::FLOOR).count())
}

struct Descent {
    trial: Trial,
    is_minimal: bool,
}

struct Shrinker<'a, C> {
    subject: &'a mut dyn Subject,
    inquiry: &'a mut Inquiry<C>,
    verdict: Verdict,
    limits: Limits,
    started: Instant,
    settings: Settings,
    hasher: RandomState,
    /// Hashes of the mazes that are invalid or lose the verdict.
    hopeless: HashSet<u64>,
}

impl<C: Contest> Shrinker<'_, C> {
    fn is_out_of_time(&self) -> bool {
        self.started.elapsed() >= self.settings.shrink_time
    }

    /// Searches beyond the first descent begin early enough for their own descents to finish.
    fn may_explore(&self, best: &Descent) -> bool {
        let is_least = best.trial.test.maze.size() == C::SMALLEST;
        !is_least && self.started.elapsed() < self.settings.shrink_time / 3
    }

    fn search(&mut self, starts: Vec<Trial>) -> Result<Descent> {
        let mut starts = starts.into_iter();
        let mut best = self.descend(starts.next().expect("the program has failed"))?;
        while self.may_explore(&best)
            && let Some(start) = starts.next()
        {
            self.challenge(&mut best, start)?;
        }
        let mut rng = Rng::new(!self.settings.seed);
        self.explore(&mut best, |_| C::random_maze(&mut rng))?;
        if weight::<C>(&best.trial).0 <= SMALL_CELLS {
            self.explore(&mut best, |latest| edit::mutated::<C>(latest, &mut rng))?;
        }
        Ok(best)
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
            let best_cells = weight::<C>(&best.trial).0;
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
            if weight::<C>(&trial) < weight::<C>(&best.trial) {
                self.challenge(best, trial)?;
                latest = best.trial.test.maze.clone();
            }
        }
        Ok(())
    }

    fn challenge(&mut self, best: &mut Descent, start: Trial) -> Result<()> {
        let rival = self.descend(start)?;
        if weight::<C>(&rival.trial) < weight::<C>(&best.trial) {
            *best = rival;
        }
        Ok(())
    }

    fn descend(&mut self, mut trial: Trial) -> Result<Descent> {
        loop {
            let before = weight::<C>(&trial);
            self.cut_slices(&mut trial)?;
            self.clear_cells(&mut trial)?;
            if weight::<C>(&trial) == before {
                self.cut_crosses(&mut trial)?;
            }
            if weight::<C>(&trial) == before {
                return Ok(Descent { trial, is_minimal: !self.is_out_of_time() });
            }
        }
    }

    /// Cuts runs of levels, rows and columns, long runs first.
    fn cut_slices(&mut self, trial: &mut Trial) -> Result<()> {
        let length = |axis: Axis, trial: &Trial| axis.length(trial.test.maze.size());
        let longest = Axis::ALL.map(|axis| length(axis, trial)).into_iter().max().unwrap_or(0);
        for run in halvings(longest) {
            for axis in Axis::ALL {
                let mut start = 0;
                while start + run <= length(axis, trial) && !self.is_out_of_time() {
                    let ways = edit::cuts::<C>(&trial.test.maze, axis, start..start + run);
                    if !self.improve(trial, ways)? {
                        start += run;
                    }
                }
            }
        }
        Ok(())
    }

    /// Turns runs of walls and the like into floor, long runs first.
    fn clear_cells(&mut self, trial: &mut Trial) -> Result<()> {
        let mut clutter = edit::clutter::<C>(&trial.test.maze);
        for run in halvings(2 * clutter.len()) {
            let mut kept = Vec::new();
            for cells in clutter.chunks(run) {
                if self.is_out_of_time() {
                    return Ok(());
                }
                if !self.improve(trial, [edit::cleared::<C>(&trial.test.maze, cells)])? {
                    kept.extend(cells);
                }
            }
            clutter = kept;
        }
        Ok(())
    }

    /// Cuts a row and a column at once, for mistakes that need a square or a diagonal.
    fn cut_crosses(&mut self, trial: &mut Trial) -> Result<()> {
        let size = trial.test.maze.size();
        for cross in size.positions().filter(|pos| pos.level == 0 && size.cells() <= SMALL_CELLS) {
            let ways = edit::cuts::<C>(&trial.test.maze, Axis::Row, cross.row..cross.row + 1);
            let column = cross.column..cross.column + 1;
            let ways = ways.iter().flat_map(|it| edit::cuts::<C>(it, Axis::Column, column.clone()));
            if self.improve(trial, ways)? {
                break;
            }
        }
        Ok(())
    }

    /// Replaces `trial` with the first of some mazes that keeps the verdict.
    fn improve(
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

    fn test(&self, maze: Sketch) -> Option<Test> {
        let is_new = !self.hopeless.contains(&self.hasher.hash_one(&maze));
        is_new.then(|| Test::new::<C>(maze)).flatten()
    }

    /// The trial, if it keeps the verdict.
    fn run(&mut self, test: Test) -> Result<Option<Trial>> {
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

/// The powers of two up to half of `length`, greatest first.
fn halvings(length: usize) -> impl Iterator<Item = usize> {
    (0..length.max(1).ilog2()).rev().map(|power| 1 << power)
}
