//! Chooses a package's tests.

use std::collections::HashSet;

use grid_gen::{Rng, Shape};
use grid_judge::{Case, Mistake, Test};

use crate::error::Error;
use crate::package::{Package, Terms};

/// A real program is never quite one of the models of known mistakes, so one test for each is too few.
const WITNESSES: usize = 3;
/// How many random mazes are looked through for witnesses.
const DRAWS: usize = 500;
/// How many are kept whatever they show, for the mistakes that nobody has thought of.
const BLIND: usize = 10;
/// The most random mazes that are kept.
const MAX_RANDOM: usize = 25;

/// A test, and why it is there.
pub(super) struct NamedTest {
    pub(super) name: String,
    pub(super) purpose: String,
    pub(super) test: Test,
}

/// The tests of a package, no two alike.
pub(super) struct Suite {
    pub(super) samples: Vec<NamedTest>,
    /// The small ones come first, so that the test a student fails is one that can be read.
    pub(super) secret: Vec<NamedTest>,
}

impl Suite {
    pub(super) fn new(package: &Package, terms: &Terms) -> Result<Self, Error> {
        let (contest, seed) = (package.contest, terms.seed);
        let own = own(package, terms)?;
        let sample = |it: &&str| Case::pictured("sample", "an example from the statement", it);
        let mut samples =
            solved(package, package.course.examples.iter().map(sample).collect(), seed)?;
        let mut secret = solved(package, (contest.designed_cases)(), seed)?;
        secret.extend(random(package, &secret, seed));
        for cases in [shape_cases(package, seed), (contest.large_cases)(), (package.extra_cases)()]
        {
            secret.extend(solved(package, cases, seed)?);
        }
        secret.extend(own);

        let mut seen: HashSet<String> = samples.iter().map(|it| it.test.input.clone()).collect();
        secret.retain(|named| seen.insert(named.test.input.clone()));
        for named in samples.iter_mut().chain(&mut secret).filter(|_| terms.has_dots) {
            named.test.input = named.test.input.replace(' ', ".");
        }
        Ok(Self { samples, secret })
    }
}

fn own(package: &Package, terms: &Terms) -> Result<Vec<NamedTest>, Error> {
    let mut tests = Vec::new();
    for (file, test) in terms.own_tests.iter().cloned() {
        if !(package.admits)(&test.maze) {
            return Err(Error::OutOfBounds(file));
        }
        tests.push(NamedTest { name: "own".into(), purpose: "added by the coach".into(), test });
    }
    Ok(tests)
}

/// The cases that are within the package's bounds, with their answers.
fn solved(package: &Package, cases: Vec<Case>, seed: u64) -> Result<Vec<NamedTest>, Error> {
    let mut tests = Vec::new();
    for case in cases {
        let maze = case.seeded_maze(seed);
        if (package.admits)(&maze) {
            let test = package
                .contest
                .test_within(maze, None)
                .ok_or_else(|| Error::InvalidTest(case.name.clone()))?;
            tests.push(NamedTest { name: case.name, purpose: case.purpose.to_string(), test });
        }
    }
    Ok(tests)
}

/// Each shape of `gen` at its usual size, turned so that no direction is favoured.
fn shape_cases(package: &Package, seed: u64) -> Vec<Case> {
    let size = package.contest.generator.usual_size;
    let case = |(way, shape): (usize, Shape)| {
        Case::new(shape.name, shape.about.clone(), move || shape.draw(size, seed).turned(way % 8))
    };
    (package.contest.generator.shapes)().into_iter().enumerate().map(case).collect()
}

/// Some small random mazes, and then those that show a mistake which few `chosen` tests show.
fn random(package: &Package, chosen: &[NamedTest], seed: u64) -> Vec<NamedTest> {
    let mistakes = (package.contest.mistakes)();
    let mut wanted: Vec<(&Mistake, usize)> = mistakes
        .iter()
        .map(|mistake| {
            let shown = chosen.iter().filter(|named| mistake.is_caught_by(&named.test));
            (mistake, WITNESSES - shown.take(WITNESSES).count())
        })
        .collect();

    let mut rng = Rng::new(seed);
    let mazes = (0..DRAWS).map(|_| (package.contest.random_maze)(&mut rng)).filter(package.admits);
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
        Some(NamedTest { name: "random".to_owned(), purpose, test })
    };
    mazes
        .filter_map(|maze| package.contest.test_within(maze, None))
        .enumerate()
        .filter_map(witness)
        .take(MAX_RANDOM)
        .collect()
}
