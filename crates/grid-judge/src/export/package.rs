//! What a problem adds to its tests to make a package.

use super::Faulty;
use crate::draw::Sketch;
use crate::{Case, Contest};

/// A problem that can be exported. Programs are in C++, the one language that every system builds.
pub trait Package: Contest {
    /// How contest systems know the problem again, so it never changes.
    const UUID: &str;
    /// Where the problem comes from.
    const SOURCE: Source;
    /// The statement in English, as LaTeX that starts with `\problemname{TITLE}`.
    const ENGLISH: &str;
    /// The same in Russian.
    const RUSSIAN: &str;
    /// The input validator, which may have the line `#include "strict.h"`.
    const VALIDATOR: &str;
    /// The solution for students to read.
    const SOLUTION: &str;
    /// Submissions that the tests reject.
    const FAULTY: &[Faulty];

    /// The tests that the statement shows.
    fn samples() -> Vec<Case>;

    /// Tests beyond the judge's. A package cannot try thousands of random mazes as the judge does,
    /// so these make up for them.
    fn extra_cases() -> Vec<Case>;

    /// Whether a valid maze is within the bounds that only the package's statement sets.
    fn admits(_maze: &Sketch) -> bool {
        true
    }

    /// As [`Contest::right_answer`], for an admitted maze, and however slow the machine is.
    fn answer(input: &str) -> Option<String> {
        Self::right_answer(input)
    }
}

/// The original of a problem.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    /// Its site, and its title or number there.
    pub name: &'static str,
    /// Its address.
    pub url: &'static str,
}
