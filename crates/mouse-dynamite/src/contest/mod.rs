//! The problem as a contest: what `gen`, `judge` and `export` draw on.

pub(crate) mod ballast;
mod cases;
mod mistakes;
mod model;
mod shapes;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use grid_core::Size;
use grid_judge::draw::pattern::WALL;
use grid_judge::draw::{Rng, Sketch};
use grid_judge::{Case, Contest, Limits, Mistake, Shape};

use crate::cli::MouseDynamite;
use crate::{Answer, Maze, Options, Rules, solve, validate};

const FLOOR: u8 = b' ';
const MOUSE: u8 = b'M';
const ENTRANCE: u8 = b'E';
/// The statement's alarm threshold.
const LIMIT: u32 = 1000;
/// Every named case is proven in a small part of this; a maze met while shrinking may not be.
const PROOF_TIME: Duration = Duration::from_secs(10);

impl Contest for MouseDynamite {
    const LIMITS: Limits = Limits { time: Duration::from_secs(2), megabytes: 256 };
    const SMALLEST: Size = Size::new(3, 3);
    const USUAL_SIZE: Size = Size::new(11, 25);
    const FLOOR: u8 = FLOOR;
    const MARKERS: &'static [u8] = &[ENTRANCE];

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
        maze.lines()
    }

    fn right_answer(input: &str) -> Option<String> {
        let maze = Maze::parse(input).ok().filter(|_| validate(input).is_empty())?;
        let options = Options::default().threads(1).deadline(Instant::now() + PROOF_TIME);
        let answer = solve(&maze, &Rules::default(), &options).answer();
        (answer != Answer::Unknown).then(|| answer.to_string())
    }

    /// The statement asks only for something truthy or falsy.
    fn canonical(output: String) -> String {
        match output.as_str() {
            "1" => "true".to_owned(),
            "0" => "false".to_owned(),
            _ => output.to_ascii_lowercase(),
        }
    }
}
