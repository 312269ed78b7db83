//! What every [`Contest`] must satisfy, for its own tests to call. Each check panics if it fails.

use std::collections::HashSet;
use std::time::Duration;

use grid_core::Size;

use crate::error::Result;
use crate::judging::examine;
use crate::subject::Subject;
use crate::{Contest, Finding, Limits, Prediction, Report, Settings, Test, Trial, Usage, Verdict};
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

/// A line for each shape: its name, and the FNV-1a hash of its bytes at some sizes and seeds.
pub fn fingerprints(contest: &Contest, sizes: &[Size]) -> String {
    let line = |shape: grid_gen::Shape| {
        let seeds = [0, 1, u64::MAX];
        let mazes = sizes.iter().flat_map(|&size| seeds.map(|seed| shape.draw(size, seed)));
        let bytes = mazes.flat_map(|maze| contest.generator.input(&maze).into_bytes());
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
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
            contest.test(case.maze()).unwrap_or_else(|| panic!("{} has no answer", case.name)),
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
        let form = mistake.forms / 2;
        let act = |test: &Test| mistake.predict(test, form);
        if designed.iter().any(|test| act(test).is_failure()) {
            let diagnosis = failure_of(contest, act, Duration::ZERO).diagnosis;
            assert_eq!(diagnosis.map(|it| it.name), Some(mistake.name));
        }
    }
}

/// A program that prints `wrong` on some mazes for no known reason gets no diagnosis.
pub fn oddities_are_not_diagnosed(contest: &Contest, wrong: &str) {
    let quirks: [&dyn Fn(&Test) -> bool; 3] =
        [&|_| true, &|test| test.maze.size().columns == 5, &|test| {
            test.maze.all(contest.floor).count() % 7 == 3
        }];
    for is_struck in quirks {
        let act = |test: &Test| match is_struck(test) && test.answer != wrong {
            true => Prediction::Prints(wrong.to_owned()),
            false => Prediction::Right,
        };
        let diagnosis = failure_of(contest, act, Duration::ZERO).diagnosis;
        assert!(diagnosis.is_none(), "{diagnosis:?}");
    }
}

/// A mistake shrinks to at most `cells`, and then no slice and no wall can go.
pub fn shrinks_to(contest: &Contest, name: &str, cells: usize) {
    let mistake =
        (contest.mistakes)().into_iter().find(|it| it.name == name).expect("a known mistake");
    let failure = failure_of(contest, |test| mistake.predict(test, 0), Duration::MAX);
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

fn failure_of(
    contest: &Contest,
    act: impl Fn(&Test) -> Prediction,
    shrink_time: Duration,
) -> Finding {
    let settings = Settings { limits: contest.limits, shrink_time, seed: 1 };
    match examine(contest, &mut Actor(act), settings, &mut |_| {}) {
        Ok(Report::Failed(_, failure)) => *failure,
        other => panic!("it did not fail: {other:?}"),
    }
}

/// Does what a model predicts.
struct Actor<F>(F);

impl<F: Fn(&Test) -> Prediction> Subject for Actor<F> {
    fn try_on(&mut self, test: Test, _: Limits) -> Result<Trial> {
        let (verdict, output) = match self.0(&test) {
            Prediction::Right | Prediction::Unsure => (Verdict::Accepted, test.answer.clone()),
            Prediction::Prints(output) => (Verdict::WrongAnswer, output),
            Prediction::Derails | Prediction::Fails => (Verdict::RuntimeError, String::new()),
            Prediction::TooSlow | Prediction::Explodes => (Verdict::TimeLimit, String::new()),
        };
        // A slow program is given the fewest mazes, which is both the harder case and the quicker.
        let usage = Usage { cpu: Duration::from_millis(100), bytes: 0 };
        Ok(Trial { test, verdict, output, detail: None, usage })
    }
}
