//! The problem as a contest: what `judge` and `export` draw on.

pub(crate) mod ballast;
mod cases;
mod mistakes;
mod model;

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use grid_judge::{Contest, Limits};

use crate::shapes::{ENTRANCE, FLOOR, GENERATOR};
use crate::{Answer, Maze, Options, Rules, solve, validate};

/// Every named case is proven in a small part of this; a maze met while shrinking may not be.
const PROOF_TIME: Duration = Duration::from_secs(10);

pub(crate) static CONTEST: Contest = Contest {
    generator: &GENERATOR,
    limits: Limits { time: Duration::from_secs(2), megabytes: 256 },
    floor: FLOOR,
    markers: &[ENTRANCE],
    designed_cases: cases::designed,
    random_maze: cases::random,
    large_cases: cases::large,
    mistakes: mistakes::all,
    right_answer,
    canonical,
};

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
