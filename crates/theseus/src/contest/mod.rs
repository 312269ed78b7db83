//! The problem as a contest: what `judge` and `export` draw on.

mod cases;
mod groups;
mod mistakes;
mod model;

#[cfg(test)]
mod tests;

use std::time::Duration;

use grid_gen::Sketch;
use grid_judge::{Contest, Limits};

use crate::shapes::{DOOR, FLOOR, GENERATOR, KEY, START, WALL};
use crate::{Maze, solve, validate};

pub(crate) static CONTEST: Contest = Contest {
    generator: &GENERATOR,
    limits: Limits { time: Duration::from_secs(2), megabytes: 32 },
    floor: FLOOR,
    markers: &[START, KEY],
    designed_cases: cases::designed,
    random_maze: cases::random,
    large_cases: cases::large,
    groups: &groups::GROUPS,
    mistakes: mistakes::all,
    mistake_pairs: mistakes::pairs,
    growth_shapes: Some(["open", "hserpentine"]),
    right_answer,
    canonical: std::convert::identity,
};

fn right_answer(input: &str, _: Option<Duration>) -> Option<String> {
    let maze = Maze::parse(input).ok()?;
    validate(input).is_empty().then(|| solve(&maze).to_string())
}

pub(crate) fn sketch(maze: &Maze) -> Sketch {
    Sketch::from_fn(maze.size(), |pos| {
        match (maze.without_key().get(pos), maze.with_key().get(pos)) {
            _ if pos == maze.start() => START,
            _ if pos == maze.key() => KEY,
            (true, _) => FLOOR,
            (_, true) => DOOR,
            _ => WALL,
        }
    })
}
