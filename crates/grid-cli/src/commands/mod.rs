//! The commands, one to a file, and the choice between them.

mod batch;
mod export;
mod generate;
mod judge;
mod protocol;
mod replay;
mod show;
mod solve;
mod validate;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};
use clap_complete::Shell;
use grid_judge::export::Package;

use crate::status::Status;
use crate::view::Show;
use crate::{Failure, Problem, console};

#[derive(clap::Parser)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
struct Arguments<P: Problem> {
    #[command(subcommand)]
    command: Option<Command<P>>,
    #[command(flatten)]
    solve: solve::Arguments<P>,
}

#[derive(clap::Subcommand)]
enum Command<P: Problem> {
    /// Prints the answer to each maze; this is what happens without a command
    Solve(solve::Arguments<P>),
    /// Draws and explains the solution: in the terminal, as a page or as a picture
    Show(show::Arguments<P>),
    /// Checks a route or plan, and prints what it takes
    Replay(replay::Arguments<P>),
    /// Checks that files are exactly what a judge's tests must be
    Validate(validate::Arguments<P>),
    /// Prints a maze of a named shape
    Gen(generate::Arguments),
    /// Tests somebody's solution, and finds the smallest maze that it gets wrong
    Judge(judge::Arguments),
    /// Writes a problem package for a contest system
    Export(export::Arguments),
    /// Prints a script that makes your shell complete these commands
    Completions {
        /// The shell that will load the script
        shell: Shell,
    },
}

/// Runs the program of a problem on this process's arguments.
pub fn main<P: Show + Package>() -> ExitCode {
    run::<P>().unwrap_or_else(|failure| failure.report()).into()
}

fn run<P: Show + Package>() -> Result<Status, Failure> {
    // Describing the commands to clap takes as long as solving a small maze, so files alone skip it.
    let words: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let is_file =
        |word: &PathBuf| word.extension().is_some() && !word.to_string_lossy().starts_with('-');
    let command = if words.iter().all(is_file) {
        Command::Solve(solve::Arguments::of_files(words))
    } else {
        parse::<P>()
    };
    match command {
        Command::Solve(arguments) => {
            solve::run(arguments, || interface::<P>().render_help().to_string())
        }
        Command::Show(arguments) => show::run(arguments),
        Command::Replay(arguments) => replay::run(arguments),
        Command::Validate(arguments) => validate::run(arguments),
        Command::Gen(arguments) => generate::run::<P>(arguments),
        Command::Judge(arguments) => judge::run::<P>(arguments),
        Command::Export(arguments) => export::run::<P>(arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut interface::<P>(), P::NAME, &mut script);
            console::print(script).map(|()| Status::Success)
        }
    }
}

/// Ends the process on `--help`, `--version` and bad usage.
fn parse<P: Problem>() -> Command<P> {
    let matches = interface::<P>().get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    arguments.command.unwrap_or(Command::Solve(arguments.solve))
}

fn interface<P: Problem>() -> clap::Command {
    let (name, route) = (P::NAME, P::EXAMPLE_ROUTE);
    let examples = format!(
        "Examples:
  {name} show maze.txt                 see the answer, and why
  {name} maze.txt                      print the answer alone
  {name} --json a.txt b.txt            answers and routes, a line of JSON each
  {name} replay maze.txt {route:12}  check a route
  {name} gen --seed 7 > maze.txt       make a maze
  {name} judge solution.cpp            find the smallest maze that a program gets wrong
  {name} export contest                write a package for a contest system

Exit status: 0 answered or accepted; 1 the thing checked is wrong; 2 unusable input or usage;
3 out of time before the answer was proven."
    );
    Arguments::<P>::command().name(name).version(P::VERSION).about(P::ABOUT).after_help(examples)
}
