//! `learn`: the statement, hints, a starter and a solution.

use std::io;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};

use grid_learn::{Course, Edition, ProgrammingLanguage, render};
use grid_text::{Message, say};
use grid_view::terminal::PROSE_WIDTH;

use crate::status::{Failure, Outcome, Status};
use crate::wording::{help, language, word};
use crate::{console, output};

#[derive(Args)]
struct Arguments {
    #[command(subcommand)]
    lesson: Option<Lesson>,
}

#[derive(Subcommand)]
enum Lesson {
    #[command(about = help(say!(help_learn_statement)))]
    Statement,
    #[command(about = help(say!(help_learn_hint)))]
    Hint {
        #[arg(value_name = "N", default_value = "1", help = help(say!(help_learn_number)))]
        number: String,
    },
    #[command(about = help(say!(help_learn_starter)))]
    Starter(Source),
    #[command(about = help(say!(help_learn_solution)))]
    Solution(Source),
}

#[derive(Args)]
struct Source {
    #[arg(value_parser = programming_language(), ignore_case = true)]
    #[arg(help = help(say!(help_learn_language)))]
    language: ProgrammingLanguage,

    #[arg(short, long, value_name = "FILE", help = help(say!(help_learn_output)))]
    output: Option<PathBuf>,
}

fn programming_language() -> impl TypedValueParser<Value = ProgrammingLanguage> {
    let value = |it: ProgrammingLanguage| PossibleValue::new(it.name()).alias(it.alias());
    PossibleValuesParser::new(ProgrammingLanguage::ALL.map(value)).map(move |name| {
        let mut all = ProgrammingLanguage::ALL.into_iter();
        all.find(|&it| value(it).matches(&name, true)).expect("clap takes only these names")
    })
}

pub(crate) fn describe(command: Command) -> Command {
    Arguments::augment_args(command).about(help(say!(help_learn)))
}

pub(crate) fn run(matches: &ArgMatches, course: &Course, program: &str) -> Outcome {
    match Arguments::from_arg_matches(matches)?.lesson {
        None => print(course.guide(program)),
        Some(Lesson::Statement) => print(course.statement()),
        Some(Lesson::Hint { number }) => {
            let hint = number.parse().ok().and_then(|number| course.hint(number, program));
            print(hint.ok_or_else(|| say!(no_such_hint, hints = course.hints.len()))?)
        }
        Some(Lesson::Starter(source)) => give(course, Edition::Starter, source),
        Some(Lesson::Solution(source)) => give(course, Edition::Solution, source),
    }
    .map(|()| Status::Success)
}

fn print(markdown: Message) -> Result<(), Failure> {
    console::print(render::text(&word(markdown), console::screen().columns.min(PROSE_WIDTH)))
}

fn give(course: &Course, edition: Edition, source: Source) -> Result<(), Failure> {
    let text = course.source(edition, source.language, language()).ok_or_else(|| {
        let names = course.languages(edition).map(ProgrammingLanguage::name);
        say!(no_such_program, languages = Message::list(", ", names))
    })?;
    let Some(file) = source.output.as_deref().filter(|path| path.as_os_str() != "-") else {
        return console::print(text);
    };
    output::create_for_editors(file, &text).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => say!(cannot_write, file, reason = say!(source_exists)),
        _ => say!(cannot_write, file, reason = error),
    })?;
    console::tell(say!(note, text = say!(wrote, file)));
    Ok(())
}
