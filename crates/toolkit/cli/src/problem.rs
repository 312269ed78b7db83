//! What the command line needs from a problem.

use std::io::Read;
use std::path::PathBuf;

use clap::{Arg, ArgMatches};
use grid_core::{Error, Note, Size};
use grid_text::Message;
use grid_view::Scene;
use serde_json::Value;

use crate::status::Failure;
use crate::task::Task;

/// A maze problem: how to read, solve and check it. Its default value has the statement's rules.
pub trait Problem: Default + Send + Sync + 'static {
    type Maze;

    /// The mazes in an input: at least one.
    fn read(&self, input: &mut dyn Read) -> Result<Vec<Self::Maze>, Error>;

    /// The lines skipped while reading a maze.
    fn notes(maze: &Self::Maze) -> &[Note];

    fn solve(&self, maze: &Self::Maze, task: &Task) -> Solved;

    /// The moves, seconds or cost of a route, or what is wrong with it.
    fn replay(&self, maze: &Self::Maze, route: &str) -> Result<u64, Message>;

    /// Options that change the rules. Every command that reads a maze takes them.
    fn rule_options() -> Vec<Arg> {
        Vec::new()
    }

    /// Options that steer the solver. Only the commands that solve take them.
    fn solver_options() -> Vec<Arg> {
        Vec::new()
    }

    /// The problem under those options, and the files that it read, which no output may replace.
    fn configured(_options: &ArgMatches) -> Result<(Self, Vec<PathBuf>), Failure> {
        Ok(Default::default())
    }
}

pub trait Show: Problem {
    fn size(maze: &Self::Maze) -> Size;

    fn scene(&self, maze: &Self::Maze, task: &Task) -> Scene;

    /// A problem that is slow to solve has a quicker way.
    fn unsolved(&self, maze: &Self::Maze, task: &Task) -> Scene {
        self.scene(maze, task).without_solution()
    }
}

/// What solving one maze gave.
#[derive(Debug)]
pub struct Solved {
    /// The plain form, which is the answer unless it is changed.
    pub line: String,
    pub(crate) fields: Vec<(&'static str, Value)>,
}

impl Solved {
    pub fn new(answer: impl ToString) -> Self {
        let line = answer.to_string();
        Self { fields: vec![("answer", line.clone().into())], line }
    }

    /// Adds a field to the JSON form.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.fields.push((name, value.into()));
        self
    }
}
