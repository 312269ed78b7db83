//! Partial credit. Tests fall into groups, and a group's points go to a program that passes all of it.

use std::collections::HashSet;
use std::time::Duration;

use grid_text::{Message, say};

use crate::case::Test;
use crate::error::Result;
use crate::subject::{Settings, Subject};
use crate::suite::Scheduled;
use crate::verdict::{Trial, Verdict};

const MEDIUM_CELLS: usize = 10_000;

/// A kind of test. It is told by the maze and its answer alone, so that a statement can define it.
#[derive(Debug)]
pub struct Group {
    /// Lower-case words with hyphens, the same in every language.
    pub name: &'static str,
    pub points: u32,
    /// Its mazes, in a few words.
    pub about: fn() -> Message,
    pub admits: fn(&Test) -> bool,
    /// Whether its description takes in all the groups before it, so that it fails if they do.
    pub includes_earlier: bool,
}

impl Group {
    /// For a problem whose work grows with its cells: what a quadratic program can still pass.
    pub const fn medium(points: u32) -> Self {
        Self {
            name: "medium",
            points,
            includes_earlier: true,
            about: || say!(group_medium, cells = MEDIUM_CELLS),
            admits: |test| test.maze.size().cells() <= MEDIUM_CELLS,
        }
    }

    /// Mazes of any size.
    pub const fn full(points: u32) -> Self {
        Self {
            name: "full",
            points,
            includes_earlier: true,
            about: || say!(group_full),
            admits: |_| true,
        }
    }

    /// The index of the first group that admits a test. The last one takes whatever is left.
    pub fn of(groups: &[Self], test: &Test) -> usize {
        groups.iter().position(|group| (group.admits)(test)).unwrap_or(groups.len() - 1)
    }
}

/// The verdict on each group that has tests: that of its first failure, if there is one.
#[derive(Debug)]
pub struct Score(pub Vec<(&'static Group, Verdict)>);

impl Score {
    /// The share of the points that were won, from 0 to 100. Only a whole pass gives 100.
    pub fn percent(&self) -> u32 {
        let won = self.0.iter().filter(|(_, verdict)| *verdict == Verdict::Accepted);
        let all: u32 = self.0.iter().map(|(group, _)| group.points).sum();
        100 * won.map(|(group, _)| group.points).sum::<u32>() / all.max(1)
    }

    /// The same verdict on every group that has one of the tests.
    pub(crate) fn uniform(groups: &'static [Group], tests: &[Scheduled], verdict: Verdict) -> Self {
        let used: HashSet<usize> = tests.iter().map(|it| Group::of(groups, &it.test)).collect();
        let groups = groups.iter().enumerate().filter(|(index, _)| used.contains(index));
        Self(groups.map(|(_, group)| (group, verdict)).collect())
    }

    /// Goes on after the last of `trials`, with the groups that the program has not failed yet.
    pub(crate) fn complete(
        groups: &'static [Group],
        tests: &[Scheduled],
        trials: &[Trial],
        subject: &mut dyn Subject,
        settings: Settings,
    ) -> Result<Self> {
        let mut score = Self::uniform(groups, tests, Verdict::Accepted);
        let Some(failure) = trials.last().filter(|trial| trial.failed()) else { return Ok(score) };
        score.record(groups, failure);

        let tried: HashSet<_> = trials.iter().map(|trial| &trial.test.maze).collect();
        let mut optional_cpu = Duration::ZERO;
        for Scheduled { test, is_optional } in tests {
            let is_known_slow = score.0.iter().any(|(_, it)| *it == Verdict::TimeLimit);
            let (_, verdict) = score.0[score.place_of(groups, test)];
            let is_spared = *is_optional && optional_cpu >= settings.optional_cpu();
            if verdict != Verdict::Accepted || is_spared || tried.contains(&test.maze) {
                continue;
            }
            let mut trial = subject.try_on(test.clone(), settings.limits)?;
            // As in testing, slowness must show twice.
            if trial.verdict == Verdict::TimeLimit && !is_known_slow {
                trial = subject.try_on(trial.test, settings.limits)?;
            }
            optional_cpu += trial.usage.cpu * u32::from(*is_optional);
            score.record(groups, &trial);
        }
        Ok(score)
    }

    fn record(&mut self, groups: &[Group], trial: &Trial) {
        let own = self.place_of(groups, &trial.test);
        for (place, (group, verdict)) in self.0.iter_mut().enumerate().skip(own) {
            if *verdict == Verdict::Accepted && (place == own || group.includes_earlier) {
                *verdict = trial.verdict;
            }
        }
    }

    fn place_of(&self, groups: &[Group], test: &Test) -> usize {
        let name = groups[Group::of(groups, test)].name;
        let place = self.0.iter().position(|(group, _)| group.name == name);
        place.expect("the group of each test is listed")
    }
}
