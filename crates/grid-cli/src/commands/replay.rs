//! `replay`: checks a route or plan.

use std::path::PathBuf;

use crate::status::Status;
use crate::{Failure, Input, Problem, console};

/// Room for a route through every cell of the largest maze.
const MAX_ROUTE_BYTES: usize = 2 * grid_core::Format::MAX_CELLS;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments<P: Problem> {
    /// The maze; `-` for standard input
    file: PathBuf,

    /// The route or plan, as `--json` prints it; `-` reads it from standard input
    route: String,

    #[command(flatten)]
    rules: P::RuleOptions,
}

pub(super) fn run<P: Problem>(arguments: Arguments<P>) -> Result<Status, Failure> {
    let (problem, input) = (P::new(&arguments.rules)?, Input::named(&arguments.file));
    let route_is_piped = arguments.route == "-";
    if route_is_piped && input == Input::Stdin {
        return Err(Failure::unusable(
            "the maze and the route cannot both come from standard input",
        ));
    }
    let mazes = input.read_mazes(&problem)?;
    let [maze] = &mazes[..] else {
        let count = mazes.len();
        return Err(Failure::unusable(format!(
            "{input}: it holds {count} mazes, and a route is for one"
        )));
    };
    let route =
        if route_is_piped { Input::Stdin.read_text(MAX_ROUTE_BYTES)? } else { arguments.route };
    match problem.replay(maze, &route) {
        Ok(price) => console::print(format!("{price}\n")).map(|()| Status::Success),
        Err(reason) => {
            console::tell("wrong", reason);
            Ok(Status::Wrong)
        }
    }
}
