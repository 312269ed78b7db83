//! A problem's program: its commands, its help, and the choice between them.

use std::marker::PhantomData;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use grid_core::Error;
use grid_export::{Package, Worksheet};
use grid_gen::{Generator, Sketch};
use grid_judge::Contest;
use grid_learn::Course;
use grid_text::{Message, say};

use crate::commands::{
    completions, export, generate, judge, learn, replay, show, solve, validate, worksheet,
};
use crate::problem::{Problem, Show};
use crate::status::Outcome;
use crate::wording::{help, take_language, want_help};
use crate::{console, double_click, manual, usage};

/// The program of a problem. It has `solve`, `replay` and `completions`, and opts into the rest.
#[must_use]
pub struct Program<P> {
    name: &'static str,
    about: Message,
    example_route: &'static str,
    course: Option<&'static Course>,
    commands: Vec<(&'static str, Describe, Box<Handler>)>,
    problem: PhantomData<P>,
}

type Describe = fn(Command) -> Command;

/// Runs a command. It may ask for the whole interface, with its help.
type Handler = dyn Fn(&ArgMatches, &dyn Fn() -> Command) -> Outcome;

impl<P: Problem> Program<P> {
    /// `about` is a line on what it does, a blank line, and a few more on its input and answer.
    /// `example_route` is for `--help`, and quoted for a shell.
    pub fn new(name: &'static str, about: Message, example_route: &'static str) -> Self {
        Self {
            name,
            about,
            example_route,
            course: None,
            commands: Vec::new(),
            problem: PhantomData,
        }
    }

    /// Adds `learn`. A `judge` that is added after it points to its hints.
    pub fn learn(self, course: &'static Course) -> Self {
        let name = self.name;
        Self { course: Some(course), ..self }
            .with("learn", learn::describe, move |it, _| learn::run(it, course, name))
    }

    pub fn show(self) -> Self
    where
        P: Show,
    {
        let name = self.name;
        self.with("show", show::describe::<P>, move |matches, _| show::run::<P>(matches, name))
    }

    /// Adds `validate`. `breaches` lists every way in which a text is not a test that the statement
    /// allows.
    pub fn validate(self, breaches: fn(&P, &[u8]) -> Vec<Error>) -> Self {
        self.with("validate", validate::describe::<P>, move |it, _| validate::run(it, breaches))
    }

    pub fn generate(self, generator: &'static Generator) -> Self {
        self.with("gen", generate::describe, |matches, _| generate::run(matches, generator))
    }

    /// Adds `judge`, which draws its counterexamples. `sketch` writes a maze that the user names
    /// in the contest's own symbols.
    pub fn judge(self, contest: &'static Contest, sketch: fn(&P::Maze) -> Sketch) -> Self
    where
        P: Show,
    {
        let hints = judge::Hints { program: self.name, course: self.course };
        self.with("judge", judge::describe, move |matches, _| {
            judge::run::<P>(matches, contest, sketch, hints)
        })
    }

    pub fn worksheet(self, sheet: &'static Worksheet) -> Self {
        self.with("worksheet", worksheet::describe, |matches, _| worksheet::run(matches, sheet))
    }

    /// Adds `export`. `sketch` is as for `judge`.
    pub fn export(self, package: &'static Package, sketch: fn(&P::Maze) -> Sketch) -> Self {
        let name = self.name;
        let describe =
            if package.has_spaces() { export::describe::<true> } else { export::describe::<false> };
        self.with("export", describe, move |it, _| export::run::<P>(it, package, sketch, name))
    }

    /// Runs it on this process's arguments.
    pub fn run(mut self) -> ExitCode {
        let chosen = std::mem::take(&mut self.commands);
        self = self.with("solve", solve::describe::<P>, solve::run::<P>);
        self = self.with("replay", replay::describe::<P>, |matches, _| replay::run::<P>(matches));
        self.commands.extend(chosen);
        self = self.with("completions", completions::describe, completions::run);

        let mut arguments = std::env::args_os().collect();
        take_language(&mut arguments);
        if double_click::has_happened() {
            return double_click::run(self.name, &arguments[1..], |name| self.has(name));
        }
        // Most of a run is its start, so the parser is built only if there is something to parse,
        // and a command is described only if it is chosen.
        if arguments.len() == 1 {
            let outcome = solve::run_without_arguments::<P>(&|| self.manual());
            return outcome.unwrap_or_else(console::report).into();
        }
        let brief = self.interface(Command::defer);
        let outcome = match brief.try_get_matches_from(&arguments) {
            Ok(matches) => self.handle(&matches),
            // Parsed again, with the help at hand.
            Err(error) => usage::conclude(
                &self.manual().try_get_matches_from(arguments).err().unwrap_or(error),
            ),
        };
        outcome.unwrap_or_else(console::report).into()
    }

    fn handle(&self, matches: &ArgMatches) -> Outcome {
        let (name, matches) = matches.subcommand().unwrap_or(("solve", matches));
        let command = self.commands.iter().find(|command| command.0 == name);
        let (_, _, handler) = command.expect("clap knows only these commands");
        handler(matches, &|| self.manual())
    }

    fn has(&self, name: &str) -> bool {
        self.commands.iter().any(|command| command.0 == name)
    }

    fn with(
        mut self,
        name: &'static str,
        describe: Describe,
        handler: impl Fn(&ArgMatches, &dyn Fn() -> Command) -> Outcome + 'static,
    ) -> Self {
        self.commands.push((name, describe, Box::new(handler)));
        self
    }

    /// The interface with all its help.
    fn manual(&self) -> Command {
        want_help();
        let interface = self.interface(|command, describe| describe(command));
        manual::complete(interface.about(help(self.about.clone())).after_help(self.ending()))
    }

    fn interface(&self, set_up: fn(Command, Describe) -> Command) -> Command {
        solve::describe::<P>(Command::new(self.name))
            .version(env!("CARGO_PKG_VERSION"))
            .subcommands(
                self.commands
                    .iter()
                    .map(|&(name, describe, _)| set_up(Command::new(name), describe)),
            )
            .args_conflicts_with_subcommands(true)
            .disable_help_subcommand(true)
    }

    fn ending(&self) -> String {
        let replay = format!("replay maze.txt {}", self.example_route);
        let examples = [
            ("show", "show maze.txt", say!(example_show)),
            ("solve", "maze.txt", say!(example_solve)),
            ("solve", "--json a.txt b.txt", say!(example_json)),
            ("replay", &replay, say!(example_replay)),
            ("gen", "gen --seed 7 > maze.txt", say!(example_gen)),
            ("judge", "judge solution.cpp", say!(example_judge)),
            ("judge", "judge class --csv marks.csv", say!(example_grade)),
            ("worksheet", "worksheet sheets --count 25", say!(example_worksheet)),
            ("export", "export contest", say!(example_export)),
        ];
        let lines =
            examples.into_iter().filter(|example| self.has(example.0)).map(|(_, words, what)| {
                Message::List("", vec![format!("  {} {words:29} ", self.name).into(), what])
            });
        let ending = say!(help_ending, examples = Message::list("\n", lines));
        let beginner = self.course.map(|_| say!(where_to_begin, program = self.name));
        help(Message::list("\n\n", [ending].into_iter().chain(beginner)))
    }
}
