//! What a problem adds to its tests to make a package.

use grid_gen::Sketch;
use grid_judge::{Case, Contest};
use grid_learn::{Course, Edition, ProgrammingLanguage};
use grid_text::Language;
use serde::Deserialize;

use crate::faulty::Faulty;

/// A problem that can be exported. Programs are in C++, the one language that every system builds.
pub struct Package {
    pub contest: &'static Contest,
    /// The TOML text of its [`Manifest`].
    pub manifest: &'static str,
    /// The source of its statements and samples.
    pub course: &'static Course,
    /// The input validator, which may have the line `#include "strict.h"`.
    pub validator: &'static str,
    /// The accepted submission, where the course's C++ solution is not quick on every maze that
    /// the package admits.
    pub solution: Option<&'static str>,
    /// Tests beyond the judge's. A package cannot try thousands of random mazes as the judge does,
    /// so these make up for them.
    pub extra_cases: fn() -> Vec<Case>,

    /// Whether a valid maze is within the bounds that only the package's statement sets.
    pub admits: fn(&Sketch) -> bool,
}

impl Package {
    pub(crate) fn solution(&self) -> String {
        let taught =
            || self.course.source(Edition::Solution, ProgrammingLanguage::Cpp, Language::ENGLISH);
        self.solution
            .map(str::to_owned)
            .or_else(taught)
            .expect("the audit of a package reads its solution")
    }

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

    /// Submissions that the tests reject.
    pub faulty: Vec<Faulty>,
}
