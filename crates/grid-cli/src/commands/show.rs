//! `show`: the solution, drawn and explained.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};

use crate::input::stdin_is_idle;
use crate::output::OutputFile;
use crate::status::Status;
use crate::view::terminal::Screen;
use crate::view::{Exhibit, Show, page, svg, terminal};
use crate::{Failure, Input, Problem, Task, console, task};

/// What is assumed of a file or a pipe.
const DEFAULT_SCREEN: Screen = Screen { columns: 100, rows: 50 };
/// Nothing can be read on less, so lines are left to wrap.
const SMALLEST_SCREEN: Screen = Screen { columns: 20, rows: 16 };

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments<P: Problem> {
    /// The maze; `-` or none for standard input
    #[arg(value_name = "FILE")]
    input: Option<PathBuf>,

    /// Writes a page to play with (OUT.html) or a still picture (OUT.svg)
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,

    #[command(flatten)]
    solver: P::SolveOptions,

    #[command(flatten)]
    rules: P::RuleOptions,
}

type Renderer = fn(&[Exhibit]) -> String;

pub(super) fn run<P: Show>(arguments: Arguments<P>) -> Result<Status, Failure> {
    let Arguments { input, output, solver, rules } = arguments;
    if input.is_none() && stdin_is_idle() {
        return Err(Failure::unusable(format!("name a maze, as in: {} show maze.txt", P::NAME)));
    }
    let input = input.map_or(Input::Stdin, |path| Input::named(&path));
    let protected = [vec![input.clone()], P::other_inputs(&rules)].concat();
    let output = match output.filter(|path| path.as_os_str() != "-") {
        Some(path) => Some((OutputFile::new(&path, &protected)?, renderer_for(&path)?)),
        None => None,
    };

    let problem = P::new(&rules)?;
    let mazes = input.read_mazes(&problem)?;
    let mut exhibits = Vec::new();
    let mut status = Status::Success;
    for (maze, number) in mazes.iter().zip(1..) {
        let name = match mazes.len() {
            1 => input.to_string(),
            count => format!("{input}, maze {number} of {count}"),
        };
        let scene = problem.scene(maze, &solver, &Task::new(&name, true, None));
        if let Some(so_far) = &scene.unproven {
            task::tell_unproven(&name, so_far);
            status = Status::Unproven;
        }
        exhibits.push(Exhibit { name, scene });
    }

    match output {
        Some((file, render)) => {
            file.write(render(&exhibits))?;
            console::tell("note", format!("wrote {}", file.name()));
        }
        None => print(&terminal::render(&exhibits, screen()))?,
    }
    Ok(status)
}

fn renderer_for(path: &Path) -> Result<Renderer, Failure> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("html" | "htm") => Ok(page::render),
        Some("svg") => Ok(svg::render),
        _ => {
            let name = console::inert(&path.to_string_lossy());
            Err(Failure::unusable(format!(
                "cannot write {name}: end the name in .html for a page or .svg for a picture; \
                 for text, leave out -o and redirect the output"
            )))
        }
    }
}

/// COLUMNS and LINES, else the terminal's own size.
pub(super) fn screen() -> Screen {
    let measured = terminal_size::terminal_size_of(io::stdout())
        .map(|(width, height)| Screen { columns: width.0.into(), rows: height.0.into() });
    let Screen { columns, rows } = measured.unwrap_or(DEFAULT_SCREEN);
    let setting = |name| {
        let value: u16 = std::env::var(name).ok()?.parse().ok()?;
        (value > 0).then_some(usize::from(value))
    };
    Screen {
        columns: setting("COLUMNS").unwrap_or(columns).max(SMALLEST_SCREEN.columns),
        rows: setting("LINES").unwrap_or(rows).max(SMALLEST_SCREEN.rows),
    }
}

/// Prints styled text, without the styles unless colour is wanted and will work.
pub(super) fn print(styled: &str) -> Result<(), Failure> {
    let stdout = io::stdout();
    let is_wanted = AutoStream::choice(&stdout) != ColorChoice::Never;
    // A Windows console has to be asked to understand the codes, and an old one cannot.
    let works =
        || !stdout.is_terminal() || anstyle_query::windows::enable_ansi_colors() != Some(false);
    if is_wanted && works() {
        console::print(styled)
    } else {
        console::print(anstream::adapter::strip_str(styled).to_string())
    }
}
