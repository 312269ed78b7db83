//! The tests, in order: designed cases, many small mazes, and large cases.

use std::collections::HashSet;

use grid_gen::{Rng, Sketch};

use crate::case::{Case, Test};
use crate::contest::Contest;

const SMALL_TESTS: usize = 1000;

/// A program that is slow to start still gets this many of them.
const FEWEST_SMALL_TESTS: usize = 150;

#[derive(Clone)]
pub(crate) struct Scheduled {
    pub(crate) test: Test,
    /// Whether a slow program may be spared it.
    pub(crate) is_optional: bool,
}

/// The most tests that a program gets.
pub(crate) fn size(contest: &Contest) -> usize {
    (contest.designed_cases)().len() + SMALL_TESTS + (contest.large_cases)().len()
}

pub(crate) fn tests(contest: &Contest, seed: u64) -> impl Iterator<Item = Scheduled> {
    let named = |cases: Vec<Case>| {
        cases
            .into_iter()
            .map(|case| Scheduled { test: contest.named_test(&case), is_optional: false })
    };
    let small = small_tests(contest, seed).enumerate();
    let small =
        small.map(|(done, test)| Scheduled { test, is_optional: done >= FEWEST_SMALL_TESTS });
    named((contest.designed_cases)()).chain(small).chain(named((contest.large_cases)()))
}

/// The designed and the large cases, as far as they have at most so many cells.
pub(crate) fn named_tests(contest: &Contest, cells: usize) -> impl Iterator<Item = Test> {
    let cases = (contest.designed_cases)().into_iter().chain((contest.large_cases)());
    let mazes = cases.map(|case| case.maze()).take_while(move |maze| maze.size().cells() <= cells);
    mazes.filter_map(|maze| contest.test(maze))
}

/// Distinct random mazes; at first, every third is a designed case turned or mirrored.
pub(crate) fn small_tests(contest: &Contest, seed: u64) -> impl Iterator<Item = Test> {
    let designed: Vec<Sketch> = (contest.designed_cases)().iter().map(Case::maze).collect();
    let mut seen: HashSet<Sketch> = designed.iter().cloned().collect();
    // Ways that change the most come first, for programs too slow to get to the rest.
    let mut turned = [7, 3, 4, 1, 2, 5, 6]
        .into_iter()
        .flat_map(|way| designed.iter().map(move |maze| maze.turned(way)))
        .collect::<Vec<_>>()
        .into_iter();
    let mut rng = Rng::new(seed);
    (1..)
        .map(move |number: usize| {
            let designed = if number.is_multiple_of(3) { turned.next() } else { None };
            designed.unwrap_or_else(|| (contest.random_maze)(&mut rng))
        })
        .filter(move |maze| seen.insert(maze.clone()))
        .filter_map(|maze| contest.test(maze))
        .take(SMALL_TESTS)
}
