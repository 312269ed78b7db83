//! What a problem adds to its tests to make a package.

use grid_gen::Sketch;
use grid_judge::{Case, Contest, Limits, Test};
use grid_learn::{Course, Edition, ProgrammingLanguage};
use grid_text::{Language, Message};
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

/// How the programs of a problem whose floor is a space name that symbol, once each.
const SPACE_CONSTANT: &str = "EMPTY = ' '";

/// What the coach chooses.
#[derive(Clone, Debug)]
pub struct Terms {
    pub limits: Limits,
    /// Chooses all that is left to chance in the tests.
    pub seed: u64,
    /// Whether a dot stands for an empty cell. See [`Package::has_spaces`].
    pub has_dots: bool,
    /// The coach's own tests, each with the name of its file.
    pub own_tests: Vec<(Message, Test)>,
}

impl Terms {
    /// DOMjudge keeps this much for a JVM besides its heap. Under a limit that leaves none, one
    /// submission makes it disable Java or Kotlin.
    pub const JVM_MEGABYTES: u64 = 128;

    pub fn usual(package: &Package) -> Self {
        let Limits { time, megabytes } = package.contest.limits;
        let limits = Limits { time, megabytes: megabytes.max(2 * Self::JVM_MEGABYTES) };
        Self { limits, seed: 1, has_dots: false, own_tests: Vec::new() }
    }

    /// A program of the package, made to read these tests.
    pub(crate) fn program(&self, source: &str) -> String {
        source.replace(SPACE_CONSTANT, if self.has_dots { "EMPTY = '.'" } else { SPACE_CONSTANT })
    }
}

impl Package {
    /// Whether its empty cells are spaces, which some systems spoil. Then it has no header, its
    /// statement can speak of dots instead, and its programs declare `EMPTY = ' '`.
    pub fn has_spaces(&self) -> bool {
        self.contest.floor == b' '
    }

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
