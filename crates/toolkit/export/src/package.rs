//! What a problem adds to its tests to make a package.

use grid_gen::Sketch;
use grid_judge::{Case, Contest};

use crate::faulty::Faulty;

/// A problem that can be exported. Programs are in C++, the one language that every system builds.
pub struct Package {
    /// Its limits, tests and mistakes.
    pub contest: &'static Contest,
    /// How contest systems know the problem again, so it never changes.
    pub uuid: &'static str,
    /// Where the problem comes from.
    pub source: Source,
    /// The statement in English, as LaTeX that starts with `\problemname{TITLE}`.
    pub english: &'static str,
    /// The same in Russian.
    pub russian: &'static str,
    /// The input validator, which may have the line `#include "strict.h"`.
    pub validator: &'static str,
    /// The solution for students to read.
    pub solution: &'static str,
    /// Submissions that the tests reject.
    pub faulty: &'static [Faulty],

    /// The tests that the statement shows.
    pub samples: fn() -> Vec<Case>,

    /// Tests beyond the judge's. A package cannot try thousands of random mazes as the judge does,
    /// so these make up for them.
    pub extra_cases: fn() -> Vec<Case>,

    /// Whether a valid maze is within the bounds that only the package's statement sets.
    pub admits: fn(&Sketch) -> bool,

    /// As [`Contest::right_answer`], for an admitted maze, and however slow the machine is.
    pub answer: fn(&str) -> Option<String>,
}

/// The original of a problem.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    /// Its site, and its title or number there.
    pub name: &'static str,
    /// Its address.
    pub url: &'static str,
}
