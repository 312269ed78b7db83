//! The tests that each problem runs on its package and its worksheets. Each panics if it fails.

use std::collections::HashSet;
use std::thread;

use grid_judge::{Group, Test};

use crate::layout::Parts;
use crate::suite::Suite;
use crate::{Layout, Package, Terms, Worksheet};

const LEAST_SECRET_TESTS: usize = 20;

/// Checks a package under two seeds, and returns the usual samples and secret tests for the
/// problem's own checks.
pub fn package(
    package: &Package,
    is_valid: impl Fn(&str) -> bool + Sync,
) -> (Vec<Test>, Vec<Test>) {
    let checked = |seed| {
        let terms = Terms { seed, ..Terms::usual(package) };
        let suite = Suite::new(package, &terms).expect("every case is valid");
        check(Parts { package, terms: &terms, suite: &suite }, &is_valid);
        [suite.samples, suite.secret].map(|all| Vec::from_iter(all.into_iter().map(|it| it.test)))
    };
    let ([samples, secret], [_, reseeded]) = thread::scope(|scope| {
        let other = scope.spawn(|| checked(2));
        (checked(1), other.join().expect("the second seed passes too"))
    });
    for case in (package.extra_cases)() {
        assert!((package.admits)(&case.maze()), "{} is out of bounds", case.name);
    }
    // Whoever has exported the usual tests still cannot pass a group with their answers.
    let groups = package.contest.groups;
    let fresh = reseeded.iter().filter(|test| secret.iter().all(|it| it.input != test.input));
    let changed: HashSet<_> = fresh.map(|test| groups[Group::of(groups, test)].name).collect();
    assert_eq!(changed.len(), groups.len(), "another seed changes only {changed:?}");
    (samples, secret)
}

fn check(parts: Parts<'_>, is_valid: impl Fn(&str) -> bool) {
    let Parts { package, suite: Suite { samples, secret }, .. } = parts;
    assert_eq!(samples.len(), package.course.examples.len(), "a sample is out of bounds");
    assert!(secret.len() >= LEAST_SECRET_TESTS);
    for entry in samples.iter().chain(secret) {
        assert!(is_valid(&entry.test.input), "{} is not valid", entry.name);
        assert_eq!(entry.purpose.lines().count(), 1, "{} needs a line on its purpose", entry.name);
    }

    let mut missed = Vec::new();
    for mistake in (package.contest.mistakes)() {
        for form in 0..mistake.forms {
            if !secret.iter().any(|it| mistake.predict(&it.test, form).is_failure()) {
                missed.push((mistake.name, form));
            }
        }
    }
    assert!(missed.is_empty(), "no test catches {missed:?}");
    let groups = package.contest.groups;
    for (index, Group { name, .. }) in groups.iter().enumerate() {
        let own = secret.iter().filter(|it| Group::of(groups, &it.test) == index);
        let answers: HashSet<_> = own.map(|it| &it.test.answer).collect();
        assert!(answers.len() > 1, "the answers of {name} are {answers:?}");
    }

    for layout in [Layout::Icpc, Layout::Ejudge("a")] {
        let mut paths = HashSet::new();
        for (path, text) in parts.export(layout).files {
            let is_portable = |byte: u8| byte.is_ascii_alphanumeric() || b"/._-".contains(&byte);
            assert!(path.bytes().all(is_portable), "contest systems refuse the name {path}");
            assert!(text.ends_with('\n') && !text.contains('\r'), "{path} has bad line ends");
            assert!(paths.insert(path.clone()), "{path} is written twice");
        }
    }
}

/// The variants of a class and of the largest count are valid and of one size, and differ in their
/// answers. Returns those of the class, and a fingerprint of both for the problem to hold fixed.
pub fn worksheet(worksheet: &Worksheet, is_valid: impl Fn(&str) -> bool) -> (Vec<String>, u64) {
    let [class, largest] = [25, Worksheet::MOST_VARIANTS].map(|count| {
        let inputs = worksheet.inputs(count, 1);
        let scenes: Vec<_> = inputs.iter().map(|input| (worksheet.solve)(input).0).collect();
        assert!(inputs.iter().all(|input| is_valid(input)));
        assert!(scenes.iter().all(|scene| scene.ground.size() == scenes[0].ground.size()));
        assert_eq!(scenes.iter().map(|scene| &scene.answer).collect::<HashSet<_>>().len(), count);
        inputs
    });
    let fingerprint = grid_judge::audit::fingerprint(class.iter().chain(&largest).cloned());
    (class, fingerprint)
}
