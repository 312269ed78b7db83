//! What a problem adds to its tests to make a package.

use grid_gen::Sketch;
use grid_judge::{Case, Contest};

use serde::Deserialize;

use crate::faulty::Faulty;

/// A problem that can be exported. Programs are in C++, the one language that every system builds.
pub struct Package {
    pub contest: &'static Contest,
    /// The TOML text of its [`Manifest`].
    pub manifest: &'static str,
    /// The statement in English, as LaTeX that starts with `\problemname{TITLE}`.
    pub english: &'static str,
    pub russian: &'static str,
    /// The input validator, which may have the line `#include "strict.h"`.
    pub validator: &'static str,
    /// The solution for students to read.
    pub solution: &'static str,
    /// Tests beyond the judge's. A package cannot try thousands of random mazes as the judge does,
    /// so these make up for them.
    pub extra_cases: fn() -> Vec<Case>,

    /// Whether a valid maze is within the bounds that only the package's statement sets.
    pub admits: fn(&Sketch) -> bool,
}

impl Package {
    pub(crate) fn manifest(&self) -> Manifest {
        toml::from_str(self.manifest).expect("the audit of a package reads its manifest")
    }
}

/// What is plain data in a package.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// How contest systems know the problem again, so it never changes.
    pub uuid: String,
    /// The original's site, and its title or number there.
    pub source: String,
    pub source_url: String,
    /// The tests that the statement shows.
    pub sample: Vec<Sample>,
    /// Submissions that the tests reject.
    pub faulty: Vec<Faulty>,
}

/// The arguments of [`Case::pictured`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sample {
    pub name: String,
    pub purpose: String,
    pub picture: String,
}
