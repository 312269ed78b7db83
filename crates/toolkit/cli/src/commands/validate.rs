//! `validate`: holds files to the statement's exact format and promises.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use grid_core::{Error, ErrorKind};
use grid_text::say;

use super::batch;
use crate::console;
use crate::input::Input;
use crate::problem::Problem;
use crate::status::{Outcome, Status};
use crate::wording::{help, word};

/// Many times the largest test that a statement allows.
const MAX_TEST_BYTES: usize = 32 << 20;

#[derive(Args)]
struct Arguments {
    #[arg(value_name = "FILE", required = true, help = help(say!(help_validate_inputs)))]
    inputs: Vec<PathBuf>,
}

pub(crate) fn describe<P: Problem>(command: Command) -> Command {
    Arguments::augment_args(command).about(help(say!(help_validate))).args(P::rule_options())
}

pub(crate) fn run<P: Problem>(
    matches: &ArgMatches,
    breaches: fn(&P, &[u8]) -> Vec<Error>,
) -> Outcome {
    let (arguments, (problem, _)) =
        (Arguments::from_arg_matches(matches)?, P::configured(matches)?);
    let check = move |input: &Input, _| match input.read_bytes(MAX_TEST_BYTES) {
        Ok(text) => Ok(breaches(&problem, &text)),
        Err(error) if error.kind() == ErrorKind::TooLarge => Ok(vec![error]),
        Err(error) => Err(input.failure(&error)),
    };
    let mut status = Status::Success;
    batch::run(&Input::all_named(&arguments.inputs)?, check, |input, checked| {
        let breaches = match checked {
            Ok(breaches) => breaches,
            Err(failure) => {
                status = status.max(console::report(failure));
                return Ok(());
            }
        };
        for breach in &breaches {
            console::tell(say!(breach, text = input.about(breach.in_full())));
        }
        let verdict = if breaches.is_empty() { say!(valid) } else { say!(not_valid) };
        if !breaches.is_empty() {
            status = status.max(Status::Wrong);
        }
        console::even_if_unread(console::print(word(input.about(verdict)) + "\n"))
    })?;
    Ok(status)
}
