//! `show`: the solution, drawn and explained.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Args, Command, FromArgMatches};
use grid_core::Size;
use grid_text::{Language, Message, say};
use grid_view::{Exhibit, Stage, page, svg, terminal};

use crate::console;
use crate::input::{Input, stdin_is_idle};
use crate::output::OutputFile;
use crate::problem::{Problem, Show};
use crate::signals::is_interrupted;
use crate::status::{Failure, Outcome, Status};
use crate::task::Task;
use crate::wording::{help, language};

// Within these, drawing takes under 500 MB.
const MAX_CELLS: usize = 3200 * 3200;
const MAX_SIDE: usize = 1_000_000;
const MAX_MAZES: usize = 1000;
const MAX_STEPS: usize = 15_000_000;

#[derive(Args)]
struct Arguments {
    #[arg(value_name = "FILE", help = help(say!(help_show_input)))]
    input: Option<PathBuf>,

    #[arg(short, long, value_name = "OUT", help = help(say!(help_show_output)))]
    output: Option<PathBuf>,

    #[arg(long, help = help(say!(help_show_unsolved)))]
    unsolved: bool,
}

pub(crate) fn describe<P: Problem>(command: Command) -> Command {
    Arguments::augment_args(command)
        .about(help(say!(help_show)))
        .args(P::solver_options())
        .args(P::rule_options())
}

type Renderer = fn(&[Exhibit], Language) -> String;

pub(crate) fn run<P: Show>(matches: &ArgMatches, program: &str) -> Outcome {
    let Arguments { input, output, unsolved } = Arguments::from_arg_matches(matches)?;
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
    let within = |count: usize, limit, what: &str| match count <= limit {
        true => Ok(()),
        false => Err(input.about(say!(too_large_to_show, limit, what))),
    };
    let sizes = || mazes.iter().map(P::size);
    within(sizes().map(Size::cells).sum(), MAX_CELLS, "cells")?;
    within(
        sizes().fold(0, |most, it| most.max(it.levels).max(it.rows).max(it.columns)),
        MAX_SIDE,
        "side",
    )?;
    within(mazes.len(), MAX_MAZES, "mazes")?;

    let (mut exhibits, mut steps, mut status) = (Vec::new(), 0, Status::Success);
    for (maze, number) in mazes.iter().zip(1_usize..) {
        if is_interrupted() {
            let text = input.about(say!(mazes_left, mazes = mazes.len() - exhibits.len()));
            console::tell(say!(note, text));
            status = Status::Unproven;
            break;
        }
        let name: Message = match mazes.len() {
            1 => (&input).into(),
            count => say!(one_of_several, file = &input, number, count),
        };
        let task = Task::new(name.clone(), true, None);
        let scene =
            if unsolved { problem.unsolved(maze, &task) } else { problem.scene(maze, &task) };
        if let Some(note) = task.finish() {
            console::tell(note);
            status = Status::Unproven;
        }
        steps += scene.stages.iter().flat_map(Stage::steps).count();
        within(steps, MAX_STEPS, "steps")?;
        exhibits.push(Exhibit { name, scene });
    }

    // Some of the mazes are no reason to replace a picture of them all.
    match output.filter(|(file, _)| exhibits.len() == mazes.len() || !file.exists()) {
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
