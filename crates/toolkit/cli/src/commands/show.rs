//! `show`: the solution, drawn and explained.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Args, Command, FromArgMatches};
use grid_text::{Language, Message, say};
use grid_view::{Exhibit, page, svg, terminal};

use crate::console;
use crate::input::{Input, stdin_is_idle};
use crate::output::OutputFile;
use crate::problem::{Problem, Show};
use crate::status::{Failure, Outcome, Status};
use crate::task::Task;
use crate::wording::{help, language};

#[derive(Args)]
struct Arguments {
    #[arg(value_name = "FILE", help = help(say!(help_show_input)))]
    input: Option<PathBuf>,

    #[arg(short, long, value_name = "OUT", help = help(say!(help_show_output)))]
    output: Option<PathBuf>,
}

pub(crate) fn describe<P: Problem>(command: Command) -> Command {
    Arguments::augment_args(command)
        .about(help(say!(help_show)))
        .args(P::solver_options())
        .args(P::rule_options())
}

type Renderer = fn(&[Exhibit], Language) -> String;

pub(crate) fn run<P: Show>(matches: &ArgMatches, program: &str) -> Outcome {
    let Arguments { input, output } = Arguments::from_arg_matches(matches)?;
    if input.is_none() && stdin_is_idle() {
        return Err(say!(name_a_maze, program).into());
    }
    let input = input.map_or(Input::Stdin, |path| Input::named(&path));
    let (problem, others) = P::configured(matches)?;
    let output = match output.filter(|path| path.as_os_str() != "-") {
        Some(path) => Some((
            OutputFile::new(&path, std::slice::from_ref(&input), &others)?,
            renderer_for(&path)?,
        )),
        None => None,
    };

    let mazes = input.read_mazes(&problem)?;
    let mut exhibits = Vec::new();
    let mut status = Status::Success;
    for (maze, number) in mazes.iter().zip(1_usize..) {
        let name: Message = match mazes.len() {
            1 => (&input).into(),
            count => say!(one_of_several, file = &input, number, count),
        };
        let task = Task::new(name.clone(), true, None);
        let scene = problem.scene(maze, &task);
        if let Some(note) = task.finish() {
            console::tell(note);
            status = Status::Unproven;
        }
        exhibits.push(Exhibit { name, scene });
    }

    match output {
        Some((file, render)) => {
            file.write(render(&exhibits, language()))?;
            console::tell(say!(note, text = say!(wrote, file = file.name())));
        }
        None => {
            let text = terminal::render(&exhibits, console::screen(), language());
            console::even_if_unread(console::print_styled(&text))?;
        }
    }
    Ok(status)
}

fn renderer_for(path: &Path) -> Result<Renderer, Failure> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("html" | "htm") => Ok(page::render),
        Some("svg") => Ok(svg::render),
        _ => Err(say!(cannot_write, file = path, reason = say!(unknown_picture)).into()),
    }
}
