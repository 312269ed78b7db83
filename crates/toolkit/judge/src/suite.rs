//! The many small tests that come between the designed cases and the large ones.

use std::collections::HashSet;

use crate::{Case, Contest, Test};
use grid_gen::{Rng, Sketch};

pub(crate) const SMALL_TESTS: usize = 1500;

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
