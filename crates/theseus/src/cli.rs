//! The problem as the shared command line sees it. Not part of the library's API.

use std::io::Read;
use std::process::ExitCode;

use grid_cli::{Failure, NoOptions, Problem, Report, Task};
use grid_core::{Error, Note};

use crate::Maze;

/// Runs the program.
pub fn main() -> ExitCode {
    grid_cli::main::<Theseus>()
}

pub(crate) struct Theseus;

impl Problem for Theseus {
    const NAME: &str = "theseus";
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const ABOUT: &str = "Finds the way out of a maze that has a key and doors.

A maze is a line `ROWS COLUMNS`, then its rows: . floor, # wall, - door, T Theseus, K key.
The answer is MOVES, `No way TO_KEY FROM_KEY`, `No way TO_KEY No way` or `No way No key`.";
    const EXAMPLE_ROUTE: &str = "DDRRUUUU";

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
        Report::new(solution.answer).with("route", solution.letters())
    }

    fn replay(&self, maze: &Maze, route: &str) -> Result<u64, String> {
        crate::replay(maze, route).map_err(|error| error.to_string())
    }

    fn validate(&self, text: &[u8]) -> Vec<Error> {
        crate::validate(text)
    }
}
