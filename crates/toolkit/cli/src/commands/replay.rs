//! `replay`: checks a route or plan.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use grid_text::say;

use crate::console;
use crate::input::Input;
use crate::problem::Problem;
use crate::status::{Outcome, Status};
use crate::wording::help;

/// Room for a route through every cell of the largest maze.
const MAX_ROUTE_BYTES: usize = 2 * grid_core::Format::MAX_CELLS;

#[derive(Args)]
struct Arguments {
    #[arg(help = help(say!(help_replay_file)))]
    file: PathBuf,

    #[arg(help = help(say!(help_replay_route)))]
    route: String,
}

pub(crate) fn describe<P: Problem>(command: Command) -> Command {
    Arguments::augment_args(command).about(help(say!(help_replay))).args(P::rule_options())
}

pub(crate) fn run<P: Problem>(matches: &ArgMatches) -> Outcome {
    let arguments = Arguments::from_arg_matches(matches)?;
    let (problem, input) = (P::configured(matches)?.0, Input::named(&arguments.file));
    let route_is_piped = arguments.route == "-";
    if route_is_piped && input == Input::Stdin {
        return Err(say!(maze_and_route_piped).into());
    }
    let mazes = input.read_mazes(&problem)?;
    let [maze] = &mazes[..] else {
        return Err(input.about(say!(several_mazes, count = mazes.len())).into());
    };
    let route =
        if route_is_piped { Input::Stdin.read_text(MAX_ROUTE_BYTES)? } else { arguments.route };
    match problem.replay(maze, &route) {
        Ok(price) => console::print(format!("{price}\n")).map(|()| Status::Success),
        Err(reason) => {
            console::tell(say!(wrong, reason));
            Ok(Status::Wrong)
        }
    }
}
