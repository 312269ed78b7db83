//! The problem as a contest: what `judge` and `export` draw on.

mod cases;
mod groups;
mod mistakes;
mod model;

#[cfg(test)]
mod tests;

use std::time::Duration;

use grid_judge::{Contest, Limits};

use crate::course::COURSE;
use crate::shapes::{FLOOR, GENERATOR, KEY, START};
use crate::{Maze, solve, validate};

pub(crate) static CONTEST: Contest = Contest {
    generator: &GENERATOR,
    limits: Limits { time: Duration::from_secs(COURSE.seconds), megabytes: COURSE.megabytes },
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
