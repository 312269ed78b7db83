//! The test that each problem runs on its package.

use std::collections::HashSet;
use std::thread;

use crate::suite::Suite;
use crate::{Layout, Package};
use grid_judge::Test;

const LEAST_SECRET_TESTS: usize = 20;

/// Checks a package, and returns its samples and its secret tests for the problem's own checks.
///
/// # Panics
/// If a test is not valid, a form of a known mistake passes the secret tests, a file is amiss,
/// or two exports differ.
pub fn audit(package: &Package, is_valid: impl Fn(&str) -> bool) -> (Vec<Test>, Vec<Test>) {
    let choose = || Suite::new(package).expect("every case is valid");
    let (suite, again) = thread::scope(|scope| {
        let other = scope.spawn(choose);
        (choose(), other.join().expect("the tests can be chosen twice"))
    });
    assert_eq!(suite.samples.len(), package.course.examples.len(), "a sample is out of bounds");
    assert!(suite.secret.len() >= LEAST_SECRET_TESTS);
    for case in (package.extra_cases)() {
        assert!((package.admits)(&case.maze()), "{} is out of bounds", case.name);
    }
    for entry in suite.samples.iter().chain(&suite.secret) {
        assert!(is_valid(&entry.test.input), "{} is not valid", entry.name);
        assert_eq!(entry.purpose.lines().count(), 1, "{} needs a line on its purpose", entry.name);
    }

    let [samples, secret] = [&suite.samples, &suite.secret]
        .map(|entries| entries.iter().map(|entry| entry.test.clone()).collect::<Vec<_>>());
    let mut missed = Vec::new();
    for mistake in (package.contest.mistakes)() {
        for form in 0..mistake.forms {
            if !secret.iter().any(|test| mistake.predict(test, form).is_failure()) {
                missed.push((mistake.name, form));
            }
        }
    }
    assert!(missed.is_empty(), "no test catches {missed:?}");

    let (files, mut paths) = (Layout::Icpc.files(package, suite), HashSet::new());
    assert!(files == Layout::Icpc.files(package, again), "two exports differ");
    for (path, text) in files {
        let is_portable = |byte: u8| byte.is_ascii_alphanumeric() || b"/._-".contains(&byte);
        assert!(path.bytes().all(is_portable), "contest systems refuse the name {path}");
        assert!(text.ends_with('\n') && !text.contains('\r'), "{path} has bad line ends");
        assert!(paths.insert(path.clone()), "{path} is written twice");
    }
    (samples, secret)
}
