//! What every [`Contest`] must satisfy, for its own tests to call. Each check panics if it fails.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use grid_core::Size;

use crate::error::Result;
use crate::subject::Subject;
use crate::trace::Trace;
use crate::{Cause, Contest, Finding, Group, Limits, Mistake, Prediction, Score, Settings};
use crate::{Test, Trial, Usage, Verdict};
use crate::{diagnose, suite, testing};
use grid_gen::Axis;

/// Every shape has the size asked for, and is valid, at each size.
pub fn shapes_are_valid(contest: &Contest, sizes: &[Size], is_valid: fn(&str) -> bool) {
    for shape in (contest.generator.shapes)() {
        for (seed, &size) in (0..).zip(sizes) {
            let maze = shape.draw(size, seed);
            let input = contest.generator.input(&maze);
            assert_eq!(maze.size(), size, "{}", shape.name);
            assert!(is_valid(&input), "{} at {size} with seed {seed}:\n{input}", shape.name);
        }
    }
}

/// The FNV-1a hash of some texts.
pub fn fingerprint(texts: impl Iterator<Item = String>) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    texts.flat_map(String::into_bytes).fold(0xcbf2_9ce4_8422_2325, mix)
}

/// A line for each shape: its name, and the fingerprint of its bytes at some sizes and seeds.
pub fn fingerprints(contest: &Contest, sizes: &[Size]) -> String {
    let line = |shape: grid_gen::Shape| {
        let seeds = [0, 1, u64::MAX];
        let mazes = sizes.iter().flat_map(|&size| seeds.map(|seed| shape.draw(size, seed)));
        let hash = fingerprint(mazes.map(|maze| contest.generator.input(&maze)));
        format!("{} {hash:016x}\n", shape.name)
    };
    (contest.generator.shapes)().into_iter().map(line).collect()
}

/// The small tests that `judge` runs by default.
pub fn small_tests(contest: &Contest) -> impl Iterator<Item = Test> {
    crate::suite::small_tests(contest, 1)
}

/// The named cases are valid, catch every form of every mistake, and tell the mistakes apart.
pub fn cases_catch_every_mistake(contest: &Contest) {
    let mut names = HashSet::new();
    let mut tests = Vec::new();
    for case in (contest.designed_cases)().into_iter().chain((contest.large_cases)()) {
        assert!(names.insert(case.name.clone()), "two cases are called {}", case.name);
        tests.push(
            contest
                .test_within(case.maze(), None)
                .unwrap_or_else(|| panic!("{} has no answer", case.name)),
        );
    }
    tests.sort_by_key(|test| test.input.len());

    let mistakes = (contest.mistakes)();
    for (index, mistake) in mistakes.iter().enumerate() {
        for form in 0..mistake.forms {
            let is_caught = tests.iter().any(|test| mistake.predict(test, form).is_failure());
            assert!(is_caught, "nothing catches form {form} of {}", mistake.name);
        }
        for other in &mistakes[..index] {
            let differ =
                tests.iter().any(|test| mistake.predict(test, 0) != other.predict(test, 0));
            assert!(differ, "{} and {} behave alike", mistake.name, other.name);
        }
    }
}

/// A program that acts out a mistake is told its name, for each that a designed case catches.
pub fn mistakes_are_diagnosed(contest: &Contest) {
    let designed: Vec<Test> =
        (contest.designed_cases)().iter().filter_map(|it| contest.test(it.maze())).collect();
    for mistake in (contest.mistakes)() {
        if designed.iter().any(|test| mistake.predict(test, mistake.forms / 2).is_failure()) {
            let causes = failure_of(
                contest,
                &|test| mistake.predict(test, mistake.forms / 2),
                Duration::ZERO,
            )
            .1;
            assert_eq!(causes.first().map(|it| it.name), Some(mistake.name));
        }
    }
}

/// A program with two mistakes, whose explanations have these words, is told of both.
pub fn pair_is_diagnosed(contest: &Contest, words: [&'static str; 2]) {
    let has_both = move |text: String| words.iter().all(|it| text.contains(it));
    let pair = (contest.mistake_pairs)()
        .into_iter()
        .find(|it| has_both(it.explanation.to_string()))
        .expect("a pair");
    let (_, causes) = failure_of(contest, &|test| pair.predict(test, 0), Duration::ZERO);
    assert!(causes.first().is_some_and(|cause| has_both(cause.text.to_string())), "{causes:?}");
}

/// A program that prints `wrong` on some mazes for no known reason gets no diagnosis.
pub fn oddities_are_not_diagnosed(contest: &Contest, wrong: &str) {
    let quirks: [&(dyn Fn(&Test) -> bool + Sync); 3] =
        [&|_| true, &|test| test.maze.size().columns == 5, &|test| {
            test.maze.all(contest.floor).count() % 7 == 3
        }];
    for is_struck in quirks {
        let act = |test: &Test| match is_struck(test) && test.answer != wrong {
            true => Prediction::Prints(wrong.to_owned()),
            false => Prediction::Right,
        };
        let (_, causes) = failure_of(contest, &act, Duration::ZERO);
        assert!(causes.is_empty(), "{causes:?}");
    }
}

/// A mistake shrinks to at most `cells`, and then no slice and no wall can go.
pub fn shrinks_to(contest: &Contest, name: &str, cells: usize) {
    let mistake =
        (contest.mistakes)().into_iter().find(|it| it.name == name).expect("a known mistake");
    let (failure, _) = failure_of(contest, &|test| mistake.predict(test, 0), Duration::MAX);
    let Test { maze, input, .. } = failure.counterexample.test;
    assert!(failure.is_minimal && maze.size().cells() <= cells, "{name}:\n{input}");

    let cut = Axis::ALL.into_iter().flat_map(|axis| {
        let maze = &maze;
        (0..axis.length(maze.size())).map(move |slice| maze.without(axis, slice..slice + 1))
    });
    let cleared = maze.size().positions().filter(|&pos| maze[pos] != contest.floor).map(|pos| {
        let mut cleared = maze.clone();
        cleared[pos] = contest.floor;
        cleared
    });
    for smaller in cut.chain(cleared).filter_map(|maze| contest.test(maze)) {
        assert!(!mistake.is_caught_by(&smaller), "{name}:\n{input}\nbut also\n{}", smaller.input);
    }
}

/// The points make 100. No one answer passes a group.
/// Returns the score of a program with each known mistake.
pub fn scores(contest: &Contest) -> HashMap<&'static str, u32> {
    assert_eq!(contest.groups.iter().map(|group| group.points).sum::<u32>(), 100);
    let mut tests: Vec<_> = suite::tests(contest, 1).collect();
    tests.retain(|it| !it.is_optional);
    for (index, Group { name, .. }) in contest.groups.iter().enumerate() {
        let own = tests.iter().filter(|it| Group::of(contest.groups, &it.test) == index);
        let answers: HashSet<_> = own.map(|it| &it.test.answer).collect();
        assert!(answers.len() > 1, "the answers of {name} are {answers:?}");
    }
    let score = |mistake: Mistake| {
        let act = |test: &Test| mistake.predict(test, 0);
        let (actors, settings) = (&mut [Actor(&act), Actor(&act)], usual_settings(contest));
        let trials = testing::run(actors, tests.iter().cloned(), settings, &|_| {}).unwrap();
        let score = Score::complete(contest.groups, &tests, &trials, &mut actors[0], settings);
        (mistake.name, score.unwrap().percent())
    };
    (contest.mistakes)().into_iter().map(score).collect()
}

fn usual_settings(contest: &Contest) -> Settings {
    Settings { limits: contest.limits, shrink_time: None, seed: 1, is_brisk: false }
}

type Act<'a> = &'a (dyn Fn(&Test) -> Prediction + Sync);

fn failure_of(contest: &Contest, act: Act<'_>, shrink_time: Duration) -> (Finding, Vec<Cause>) {
    let settings = Settings { shrink_time: Some(shrink_time), ..usual_settings(contest) };
    let actors = &mut [Actor(act), Actor(act)];
    let trials = testing::run(actors, suite::tests(contest, 1), settings, &|_| {}).unwrap();
    assert!(trials.last().is_some_and(Trial::failed), "it did not fail");
    diagnose::investigate(contest, actors, None, trials, settings, Instant::now())
        .unwrap()
        .conclude(Trace::default())
}

/// Does what a model predicts.
struct Actor<'a>(Act<'a>);

impl Subject for Actor<'_> {
    fn try_on(&mut self, test: Test, _: Limits) -> Result<Trial> {
        let (verdict, output) = match self.0(&test) {
            Prediction::Right | Prediction::Unsure => (Verdict::Accepted, test.answer.clone()),
            Prediction::Prints(output) => (Verdict::WrongAnswer, output),
            Prediction::Derails | Prediction::Fails => (Verdict::RuntimeError, String::new()),
            Prediction::TooSlow | Prediction::Explodes => (Verdict::TimeLimit, String::new()),
        };
        // A slow program is given the fewest mazes, which is both the harder case and the quicker.
        let usage = Usage { cpu: Duration::from_millis(100), bytes: 0 };
        Ok(Trial { usage, ..Trial::new(test, verdict, output) })
    }
}
