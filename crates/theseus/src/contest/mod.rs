//! The problem as a contest: what `gen`, `judge` and `export` draw on.

mod cases;
mod mistakes;
mod model;
mod shapes;
#[cfg(test)]
mod tests;

use std::time::Duration;

use grid_core::Size;
use grid_judge::draw::pattern::{FLOOR, WALL};
use grid_judge::draw::{Rng, Sketch};
use grid_judge::{Case, Contest, Limits, Mistake, Shape};

use crate::cli::Theseus;
use crate::{Maze, solve, validate};

const DOOR: u8 = b'-';
const START: u8 = b'T';
const KEY: u8 = b'K';
/// The statement's longest side.
const SIDE: usize = 1000;

impl Contest for Theseus {
    const LIMITS: Limits = Limits { time: Duration::from_secs(2), megabytes: 32 };
    const SMALLEST: Size = Size::new(2, 2);
    const USUAL_SIZE: Size = Size::new(21, 41);
    const FLOOR: u8 = FLOOR;
    const MARKERS: &'static [u8] = &[START, KEY];

    fn shapes() -> Vec<Shape> {
        shapes::all()
    }

    fn designed_cases() -> Vec<Case> {
        cases::designed()
    }

    fn random_maze(rng: &mut Rng) -> Sketch {
        cases::random(rng)
    }

    fn large_cases() -> Vec<Case> {
        cases::large()
    }

    fn mistakes() -> Vec<Mistake> {
        mistakes::all()
    }

    fn input(maze: &Sketch) -> String {
        format!("{} {}\n{}", maze.size().rows, maze.size().columns, maze.lines())
    }

    fn right_answer(input: &str) -> Option<String> {
        let maze = Maze::parse(input).ok()?;
        validate(input).is_empty().then(|| solve(&maze).to_string())
    }
}
