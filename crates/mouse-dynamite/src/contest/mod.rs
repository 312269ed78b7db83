//! The problem as a contest: what `judge` and `export` draw on.

pub(crate) mod ballast;
mod cases;
mod groups;
mod mistakes;
mod model;

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use grid_judge::{Contest, Limits};

use crate::course::COURSE;
use crate::shapes::{ENTRANCE, FLOOR, GENERATOR};
use crate::{Answer, Maze, Options, Rules, solve, validate};

pub(crate) static CONTEST: Contest = Contest {
    generator: &GENERATOR,
    limits: Limits { time: Duration::from_secs(COURSE.seconds), megabytes: COURSE.megabytes },
    floor: FLOOR,
    markers: &[ENTRANCE],
    designed_cases: cases::designed,
    random_maze: cases::random,
    large_cases: cases::large,
    groups: &groups::GROUPS,
    mistakes: mistakes::all,
    mistake_pairs: mistakes::pairs,
    growth_shapes: None,
    right_answer,
    canonical,
};

fn right_answer(input: &str, time: Option<Duration>) -> Option<String> {
    let maze = Maze::parse(input).ok().filter(|_| validate(input).is_empty())?;
    let options = Options::default().threads(1);
    let options = time.map_or(options, |time| options.deadline(Instant::now() + time));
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
