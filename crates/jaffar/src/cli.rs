//! The problem as the shared command line sees it. Not part of the library's API.

use std::io::Read;
use std::process::ExitCode;

use grid_cli::{Failure, NoOptions, Problem, Report, Task};
use grid_core::{Error, Note};

use crate::Maze;

/// Runs the program.
pub fn main() -> ExitCode {
    grid_cli::main::<Jaffar>()
}

pub(crate) struct Jaffar;

impl Problem for Jaffar {
    const NAME: &str = "jaffar";
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const ABOUT: &str = "Finds the quickest way down a layered dungeon.

A maze is a line `LEVELS ROWS COLUMNS`, then the levels from the top with a blank line between
them: . floor, o column, 1 prince, 2 princess. The answer is the seconds, 5 a move, or `No way`.";
    const EXAMPLE_ROUTE: &str = "DRRUF";

    type RuleOptions = NoOptions;
    type SolveOptions = NoOptions;
    type Maze = Maze;

    fn new(_: &NoOptions) -> Result<Self, Failure> {
        Ok(Self)
    }

    fn read(&self, input: &mut dyn Read) -> Result<Vec<Maze>, Error> {
        Maze::read(input).map(|maze| vec![maze])
    }

    fn notes(maze: &Maze) -> &[Note] {
        maze.notes()
    }

    fn solve(&self, maze: &Maze, _: &NoOptions, task: &Task<'_>) -> Report {
        if !task.wants_details {
            return Report::new(crate::solve(maze));
        }
        let solution = crate::solve_with_route(maze);
        Report::new(solution.answer).with("route", solution.route.map(|route| route.to_string()))
    }

    fn replay(&self, maze: &Maze, route: &str) -> Result<u64, String> {
        crate::replay(maze, route).map_err(|error| error.to_string())
    }

    fn validate(&self, text: &[u8]) -> Vec<Error> {
        crate::validate(text)
    }
}
