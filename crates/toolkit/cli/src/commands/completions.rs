//! `completions`: prints a script for a shell.

use clap::{ArgMatches, Args, Command, FromArgMatches};
use grid_text::say;

use crate::console;
use crate::status::{Outcome, Status};
use crate::wording::help;

#[derive(Args)]
struct Arguments {
    #[arg(help = help(say!(help_shell)))]
    shell: clap_complete::Shell,
}

pub(crate) fn describe(command: Command) -> Command {
    Arguments::augment_args(command).about(help(say!(help_completions)))
}

pub(crate) fn run(matches: &ArgMatches, interface: &dyn Fn() -> Command) -> Outcome {
    let Arguments { shell } = Arguments::from_arg_matches(matches)?;
    let (mut interface, mut script) = (interface(), Vec::new());
    let name = interface.get_name().to_owned();
    clap_complete::generate(shell, &mut interface, name, &mut script);
    console::print(script).map(|()| Status::Success)
}
