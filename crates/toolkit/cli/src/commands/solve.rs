//! `solve`: answers, as plain lines or as JSON.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use grid_core::{Error, Note};
use grid_text::{Message, say};
use serde::Serializer;
use serde_json::{Value, json};

use super::{batch, protocol};
use crate::input::{Input, stdin_is_idle};
use crate::output::OutputFile;
use crate::problem::{Problem, Solved};
use crate::signals::is_interrupted;
use crate::status::{Failure, Outcome, Status};
use crate::task::Task;
use crate::wording::{help, word};
use crate::{console, manual};

#[derive(Args, Default)]
struct Arguments {
    #[arg(value_name = "FILE", help = help(say!(help_solve_inputs)))]
    inputs: Vec<PathBuf>,

    #[arg(short, long, value_name = "OUT", help = help(say!(help_solve_output)))]
    output: Option<PathBuf>,

    #[arg(long, help = help(say!(help_solve_json)))]
    json: bool,

    #[arg(long, conflicts_with_all = ["inputs", "output"], help = help(say!(help_solve_files)))]
    files: bool,
}

pub(crate) fn describe<P: Problem>(command: Command) -> Command {
    Arguments::augment_args(command)
        .about(help(say!(help_solve)))
        .args(P::solver_options())
        .args(P::rule_options())
}

/// One maze of an input.
struct SolvedMaze {
    solved: Solved,
    /// What the user is told if it is unproven.
    shortfall: Option<Message>,
    skipped: Vec<Note>,
}

/// The mazes of one input that were solved, and how many more Ctrl-C left.
type SolvedInput = Result<(Vec<SolvedMaze>, usize), Error>;

pub(crate) fn run<P: Problem>(matches: &ArgMatches, interface: &dyn Fn() -> Command) -> Outcome {
    answer(Arguments::from_arg_matches(matches)?, P::configured(matches)?, interface)
}

pub(crate) fn run_without_arguments<P: Problem>(interface: &dyn Fn() -> Command) -> Outcome {
    answer::<P>(Arguments::default(), Default::default(), interface)
}

/// `others` are the files that the problem's options named.
fn answer<P: Problem>(
    mut arguments: Arguments,
    (problem, others): (P, Vec<PathBuf>),
    interface: &dyn Fn() -> Command,
) -> Outcome {
    let by_protocol = arguments.files || (arguments.inputs.is_empty() && stdin_is_idle());
    if by_protocol {
        let Some((input, output)) = protocol::find()? else {
            if arguments.files {
                return Err(say!(no_input_txt).into());
            }
            let help = manual::finished(&interface().render_help());
            console::even_if_unread(console::print_styled(&help))?;
            return Ok(Status::Unusable);
        };
        arguments.inputs.push(input);
        arguments.output.get_or_insert(output);
    } else if arguments.inputs.is_empty() {
        arguments.inputs.push("-".into());
    }
    let Arguments { inputs, output, json, .. } = arguments;
    let inputs = Input::all_named(&inputs)?;

    let output = output.filter(|path| path.as_os_str() != "-");
    let output = output.map(|path| OutputFile::new(&path, &inputs, &others)).transpose()?;

    let solve = move |input: &Input, threads| -> SolvedInput {
        let mazes = input.mazes(&problem)?;
        let solved = mazes.iter().take_while(|_| !is_interrupted()).map(|maze| {
            let task = Task::new(input.into(), json, threads);
            let (solved, skipped) = (problem.solve(maze, &task), P::notes(maze).to_vec());
            SolvedMaze { solved, shortfall: task.finish(), skipped }
        });
        let solved: Vec<_> = solved.collect();
        let left = mazes.len() - solved.len();
        Ok((solved, left))
    };
    let mut answers = Answers {
        json,
        is_batch: inputs.len() > 1,
        text: Vec::new(),
        count: 0,
        is_whole: true,
        status: Status::Success,
    };
    let left = batch::run(&inputs, solve, |input, solved| {
        answers.add(input, solved);
        if output.is_some() { Ok(()) } else { console::print(std::mem::take(&mut answers.text)) }
    });
    console::even_if_unread(left.map(|files| answers.leave(files, say!(files_left, files))))?;
    if let Some(output) = output
        && answers.save(&output)?
        && by_protocol
    {
        console::tell(say!(
            note,
            text = say!(read_and_wrote, input = &inputs[0], output = output.name())
        ));
    }
    Ok(answers.status)
}

struct Answers {
    json: bool,
    is_batch: bool,
    text: Vec<u8>,
    count: usize,
    /// Whether every maze of every input has an answer.
    is_whole: bool,
    status: Status,
}

impl Answers {
    fn add(&mut self, input: &Input, solved: SolvedInput) {
        let (solved, mazes) = solved.unwrap_or_else(|error| {
            self.is_whole = false;
            self.status = self.status.max(console::report(input.failure(&error)));
            if self.json {
                let message = match error.in_brief() {
                    (cause, Some(mend)) => say!(error_and_mend, cause, mend),
                    (cause, None) => cause,
                };
                self.add_json(input, vec![("error", word(message).into())]);
            }
            Default::default()
        });
        for SolvedMaze { solved: Solved { line, mut fields }, shortfall, skipped } in solved {
            skipped.iter().for_each(|note| input.tell(note));
            if let Some(note) = shortfall {
                console::tell(note);
                self.status = self.status.max(Status::Unproven);
            }
            self.count += 1;
            if self.json {
                let listed =
                    skipped.iter().map(|note| json!({ "line": note.line(), "text": note.text() }));
                fields.extend((!skipped.is_empty()).then(|| ("skipped", listed.collect())));
                self.add_json(input, fields);
                continue;
            }
            if self.is_batch {
                self.text.extend(format!("{}: ", grid_text::printable(&input.argument())).bytes());
            }
            self.text.extend(line.bytes().chain([b'\n']));
        }
        self.leave(mazes, input.about(say!(mazes_left, mazes)));
    }

    /// Tells of files or mazes that Ctrl-C left without an answer, if there are any.
    fn leave(&mut self, count: usize, text: Message) {
        if count > 0 {
            console::tell(say!(note, text));
            (self.is_whole, self.status) = (false, self.status.max(Status::Unproven));
        }
    }

    fn add_json(&mut self, input: &Input, fields: Vec<(&'static str, Value)>) {
        // A route can take megabytes, which would be copied if what follows it did not fit.
        let texts = fields.iter().filter_map(|(_, value)| value.as_str());
        self.text.reserve(2 * texts.map(str::len).sum::<usize>());
        let fields = [("file", input.argument().into())].into_iter().chain(fields);
        let written = serde_json::Serializer::new(&mut self.text).collect_map(fields);
        written.expect("JSON values under string keys can be written to memory");
        self.text.push(b'\n');
    }

    /// Writes the file and returns true, unless that would put a failed run over an earlier one.
    fn save(&self, output: &OutputFile) -> Result<bool, Failure> {
        let keeps_file = !self.is_whole && (self.count == 0 || output.exists());
        if !keeps_file {
            // The answers may have taken long to find, so they are not lost with the file.
            output.write(&self.text).inspect_err(|failure| {
                if let Failure::Unusable(_) = failure {
                    let _ = console::print(&self.text);
                }
            })?;
        } else if self.count > 0 {
            console::tell(say!(note, text = say!(output_kept, file = output.name())));
            console::even_if_unread(console::print(&self.text))?;
        }
        Ok(!keeps_file)
    }
}
