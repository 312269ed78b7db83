//! What the command line needs from a problem.

use std::io::Read;

use grid_core::{Error, Note};
use serde_json::Value;

use crate::{Failure, Input, Task};

/// A maze problem: how to read, solve and check it.
pub trait Problem: Sized + Send + Sync {
    /// The name of the program.
    const NAME: &str;
    /// Its version.
    const VERSION: &str;
    /// A line on what it does, a blank line, and a few more on its input and answer.
    const ABOUT: &str;
    /// A route or plan for the examples in `--help`, quoted for a shell.
    const EXAMPLE_ROUTE: &str;

    /// Options that change the rules. Every command that reads a maze takes them.
    type RuleOptions: clap::Args + Default;
    /// Options that steer the solver.
    type SolveOptions: clap::Args + Default + Sync;
    /// A maze that has been read.
    type Maze;

    /// The problem under the rules that the options give.
    fn new(options: &Self::RuleOptions) -> Result<Self, Failure>;

    /// The files that the options name, which an output must not replace.
    fn other_inputs(_options: &Self::RuleOptions) -> Vec<Input> {
        Vec::new()
    }

    /// The mazes in an input: at least one.
    fn read(&self, input: &mut dyn Read) -> Result<Vec<Self::Maze>, Error>;

    /// The lines skipped while reading a maze.
    fn notes(maze: &Self::Maze) -> &[Note];

    /// Solves a maze.
    fn solve(&self, maze: &Self::Maze, options: &Self::SolveOptions, task: &Task<'_>) -> Report;

    /// The moves, seconds or cost of a route, or what is wrong with it.
    fn replay(&self, maze: &Self::Maze, route: &str) -> Result<u64, String>;

    /// Every way in which `text` is not a test that the statement allows.
    fn validate(&self, text: &[u8]) -> Vec<Error>;
}

// A doc comment here would become the description of each command that takes these options.
#[allow(missing_docs)]
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct NoOptions {}

/// What solving one maze gave.
#[derive(Debug)]
pub struct Report {
    pub(crate) line: String,
    pub(crate) fields: Vec<(&'static str, Value)>,
    /// What is known so far, if what was asked has not been proven.
    pub(crate) unproven: Option<String>,
}

impl Report {
    /// A proven answer.
    pub fn new(answer: impl ToString) -> Self {
        let line = answer.to_string();
        Self { fields: vec![("answer", line.clone().into())], line, unproven: None }
    }

    /// Adds a field to the JSON form.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.fields.push((name, value.into()));
        self
    }

    /// Makes the plain form say more than the answer.
    #[must_use]
    pub fn printed_as(self, line: String) -> Self {
        Self { line, ..self }
    }

    /// Marks the work as cut short, and says what is known so far.
    #[must_use]
    pub fn unproven(self, so_far: String) -> Self {
        Self { unproven: Some(so_far), ..self }
    }
}
