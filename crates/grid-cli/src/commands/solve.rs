//! `solve`: answers, as plain lines or as JSON.

use std::path::PathBuf;

use grid_core::Error;
use serde::Serializer;
use serde_json::Value;

use super::{batch, protocol};
use crate::input::stdin_is_idle;
use crate::output::OutputFile;
use crate::status::Status;
use crate::{Failure, Input, Problem, Report, Task, console, task};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments<P: Problem> {
    /// The mazes; `-` or none for standard input. Several are solved in parallel
    #[arg(value_name = "FILE")]
    inputs: Vec<PathBuf>,

    /// Writes the answers to a file
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,

    /// Prints a line of JSON for each maze, with its route or plan
    #[arg(long)]
    json: bool,

    /// Reads INPUT.TXT and writes OUTPUT.TXT in the current folder, as the statements do
    #[arg(long, conflicts_with_all = ["inputs", "output"])]
    files: bool,

    #[command(flatten)]
    solver: P::SolveOptions,

    #[command(flatten)]
    rules: P::RuleOptions,
}

impl<P: Problem> Arguments<P> {
    /// With no options.
    pub(super) fn of_files(inputs: Vec<PathBuf>) -> Self {
        let (solver, rules) = Default::default();
        Self { inputs, output: None, json: false, files: false, solver, rules }
    }
}

/// The reports on the mazes of one input, and the notes on reading it.
type Solved = Result<(Vec<Report>, Vec<String>), Error>;

pub(super) fn run<P: Problem>(
    mut arguments: Arguments<P>,
    help: impl FnOnce() -> String,
) -> Result<Status, Failure> {
    let by_protocol = arguments.files || (arguments.inputs.is_empty() && stdin_is_idle());
    if by_protocol {
        let Some((input, output)) = protocol::find()? else {
            if arguments.files {
                return Err(Failure::unusable("there is no INPUT.TXT in the current folder"));
            }
            return console::print(help()).map(|()| Status::Unusable);
        };
        arguments.inputs.push(input);
        arguments.output.get_or_insert(output);
    } else if arguments.inputs.is_empty() {
        arguments.inputs.push("-".into());
    }
    let Arguments { inputs, output, json, solver, rules, .. } = arguments;
    let (problem, inputs) = (P::new(&rules)?, Input::all_named(&inputs)?);
    let protected = [inputs.clone(), P::other_inputs(&rules)].concat();
    let output = output.filter(|path| path.as_os_str() != "-");
    let output = output.map(|path| OutputFile::new(&path, &protected)).transpose()?;

    let solve = |input: &Input, threads| -> Solved {
        let (mazes, name) = (input.mazes(&problem)?, input.to_string());
        let reports =
            mazes.iter().map(|maze| problem.solve(maze, &solver, &Task::new(&name, json, threads)));
        Ok((reports.collect(), mazes.iter().flat_map(P::notes).map(ToString::to_string).collect()))
    };
    let mut answers = Answers {
        json,
        is_batch: inputs.len() > 1,
        text: Vec::new(),
        count: 0,
        status: Status::Success,
    };
    batch::run(&inputs, solve, |input, solved| {
        answers.add(input, solved);
        if output.is_some() { Ok(()) } else { console::print(std::mem::take(&mut answers.text)) }
    })?;
    if let Some(output) = output
        && answers.save(&output)?
        && by_protocol
    {
        console::tell("note", format!("read {}, wrote {}", inputs[0], output.name()));
    }
    Ok(answers.status)
}

struct Answers {
    json: bool,
    is_batch: bool,
    text: Vec<u8>,
    count: usize,
    status: Status,
}

impl Answers {
    fn add(&mut self, input: &Input, solved: Solved) {
        let (reports, notes) = solved.unwrap_or_else(|error| {
            self.status = self.status.max(input.failure(&error).report());
            if self.json {
                let message =
                    error.help().map_or(error.to_string(), |help| format!("{error} ({help})"));
                self.add_json(input, vec![("error", message.into())]);
            }
            Default::default()
        });
        notes.iter().for_each(|note| console::tell("note", format!("{input}: {note}")));
        for Report { line, fields, unproven } in reports {
            if let Some(so_far) = unproven {
                task::tell_unproven(input, &so_far);
                self.status = self.status.max(Status::Unproven);
            }
            self.count += 1;
            if self.json {
                self.add_json(input, fields);
                continue;
            }
            if self.is_batch {
                self.text.extend(format!("{}: ", console::inert(&input.argument())).bytes());
            }
            self.text.extend(line.bytes().chain([b'\n']));
        }
    }

    fn add_json(&mut self, input: &Input, fields: Vec<(&'static str, Value)>) {
        let fields = [("file", input.argument().into())].into_iter().chain(fields);
        let written = serde_json::Serializer::new(&mut self.text).collect_map(fields);
        written.expect("JSON values under string keys can be written to memory");
        self.text.push(b'\n');
    }

    /// Writes the file and returns true, unless that would put a failed run over an earlier one.
    fn save(&self, output: &OutputFile) -> Result<bool, Failure> {
        let keeps_file = self.status == Status::Unusable && (self.count == 0 || output.exists());
        if !keeps_file {
            output.write(&self.text)?;
        } else if self.count > 0 {
            let name = output.name();
            console::tell(
                "note",
                format!("{name} is left as it was; the answers go to standard output"),
            );
            console::print(&self.text)?;
        }
        Ok(!keeps_file)
    }
}
