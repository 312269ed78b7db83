//! The problem as the shared command line sees it. Not part of the library's API.

use std::io::Read;
use std::process::ExitCode;

use grid_cli::{Problem, Program, Show, Solved, Task};
use grid_core::{Error, Note, Size};
use grid_text::{Message, say};

use crate::{
    Maze, contest, course, package, replay, scene, shapes, solve, solve_with_route, validate,
    worksheet,
};

/// Runs the program.
pub fn main() -> ExitCode {
    Program::<Theseus>::new("theseus", say!(about), "DDRRUUUU")
        .learn(&course::COURSE)
        .show()
        .validate(|_, text| validate(text))
        .generate(&shapes::GENERATOR)
        .judge(&contest::CONTEST, shapes::sketch)
        .worksheet(&worksheet::WORKSHEET)
        .export(&package::PACKAGE, shapes::sketch)
        .run()
}

#[derive(Default)]
struct Theseus;

impl Problem for Theseus {
    type Maze = Maze;

    fn read(&self, input: &mut dyn Read) -> Result<Vec<Maze>, Error> {
        Maze::read(input).map(|maze| vec![maze])
    }

    fn notes(maze: &Maze) -> &[Note] {
        maze.notes()
    }

    fn solve(&self, maze: &Maze, task: &Task) -> Solved {
        if !task.wants_details {
            return Solved::new(solve(maze));
        }
        let solution = solve_with_route(maze);
        Solved::new(solution.answer).with("route", solution.letters())
    }

    fn replay(&self, maze: &Maze, route: &str) -> Result<u64, Message> {
        Ok(replay::check(maze, route)?)
    }
}

impl Show for Theseus {
    fn size(maze: &Maze) -> Size {
        maze.size()
    }

    fn scene(&self, maze: &Maze, _: &Task) -> grid_view::Scene {
        scene::describe(maze, &solve_with_route(maze))
    }
}
