//! Chooses a package's tests.

use std::collections::HashSet;

use super::{Error, Package};
use crate::draw::{Rng, Sketch};
use crate::{Case, Mistake, Shape, Test};

/// A real program is never quite one of the catalogue's models, so one test for each is too few.
const WITNESSES: usize = 3;
/// How many random mazes are looked through for witnesses.
const DRAWS: usize = 500;
/// How many are kept whatever they show, for the mistakes that nobody has thought of.
const BLIND: usize = 10;
/// The most random mazes that are kept.
const MAX_RANDOM: usize = 25;
const SEED: u64 = 1;

/// A test, and why it is there.
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) purpose: String,
    pub(super) test: Test,
}

/// The tests of a package, no two alike.
pub(super) struct Suite {
    pub(super) samples: Vec<Entry>,
    /// The small ones come first, so that the test a student fails is one that can be read.
    pub(super) secret: Vec<Entry>,
}

impl Suite {
    pub(super) fn new<P: Package>() -> Result<Self, Error> {
        let samples = solved::<P>(P::samples())?;
        let mut secret = solved::<P>(P::designed_cases())?;
        secret.extend(random::<P>(&secret));
        for cases in [shape_cases::<P>(), P::large_cases(), P::extra_cases()] {
            secret.extend(solved::<P>(cases)?);
        }

        let mut seen: HashSet<String> = samples.iter().map(|it| it.test.input.clone()).collect();
        secret.retain(|entry| seen.insert(entry.test.input.clone()));
        Ok(Self { samples, secret })
    }
}

fn test<P: Package>(maze: Sketch) -> Option<Test> {
    let input = P::input(&maze);
    Some(Test { answer: P::answer(&input)?, maze, input })
}

/// The cases that are within the package's bounds, with their answers.
fn solved<P: Package>(cases: Vec<Case>) -> Result<Vec<Entry>, Error> {
    let mut entries = Vec::new();
    for case in cases {
        let maze = case.maze();
        if P::admits(&maze) {
            let test = test::<P>(maze).ok_or_else(|| Error::InvalidTest(case.name.clone()))?;
            entries.push(Entry { name: case.name, purpose: case.purpose.to_owned(), test });
        }
    }
    Ok(entries)
}

/// Each shape of `gen` at its usual size, turned so that no direction is favoured.
fn shape_cases<P: Package>() -> Vec<Case> {
    let case = |(way, shape): (usize, Shape)| {
        Case::new(shape.name, shape.about, move || shape.draw(P::USUAL_SIZE, SEED).turned(way % 8))
    };
    P::shapes().into_iter().enumerate().map(case).collect()
}

/// Some small random mazes, and then those that show a mistake which few `chosen` tests show.
fn random<P: Package>(chosen: &[Entry]) -> Vec<Entry> {
    let mistakes = P::mistakes();
    let mut wanted: Vec<(&Mistake, usize)> = mistakes
        .iter()
        .map(|mistake| {
            let shown = chosen.iter().filter(|entry| mistake.is_caught_by(&entry.test));
            (mistake, WITNESSES - shown.take(WITNESSES).count())
        })
        .collect();

    let mut rng = Rng::new(SEED);
    let mazes = (0..DRAWS).map(|_| P::random_maze(&mut rng)).filter(P::admits);
    let witness = |(index, test): (usize, Test)| {
        let mut names = Vec::new();
        for (mistake, missing) in &mut wanted {
            if *missing > 0 && mistake.is_caught_by(&test) {
                *missing -= 1;
                names.push(mistake.name);
            }
        }
        let purpose = match names.is_empty() {
            false => format!("a random maze that shows a known mistake: {}", names.join(", ")),
            true if index < BLIND => "a random maze, for mistakes of no known kind".to_owned(),
            true => return None,
        };
        Some(Entry { name: "random".to_owned(), purpose, test })
    };
    mazes.filter_map(test::<P>).enumerate().filter_map(witness).take(MAX_RANDOM).collect()
}
