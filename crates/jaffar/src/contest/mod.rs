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

use crate::cli::Jaffar;
use crate::{Maze, solve, validate};

const COLUMN: u8 = b'o';
const PRINCE: u8 = b'1';
const PRINCESS: u8 = b'2';
/// The statement's longest side.
const SIDE: usize = 50;

impl Contest for Jaffar {
    const LIMITS: Limits = Limits { time: Duration::from_secs(1), megabytes: 16 };
    const SMALLEST: Size = Size::layered(2, 2, 2);
    const USUAL_SIZE: Size = Size::layered(3, 9, 15);
    const FLOOR: u8 = FLOOR;
    const MARKERS: &'static [u8] = &[PRINCE, PRINCESS];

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
        let Size { levels, rows, columns } = maze.size();
        format!("{levels} {rows} {columns}\n{}", maze.lines())
    }

    fn right_answer(input: &str) -> Option<String> {
        let maze = Maze::parse(input).ok()?;
        validate(input).is_empty().then(|| solve(&maze).to_string())
    }
}
