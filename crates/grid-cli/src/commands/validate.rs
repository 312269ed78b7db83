//! `validate`: holds files to the statement's exact format and promises.

use std::path::PathBuf;

use grid_core::ErrorKind;

use super::batch;
use crate::status::Status;
use crate::{Failure, Input, Problem, console};

/// Many times the largest test that a statement allows.
const MAX_TEST_BYTES: usize = 32 << 20;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments<P: Problem> {
    /// The tests; `-` for standard input
    #[arg(value_name = "FILE", required = true)]
    inputs: Vec<PathBuf>,

    #[command(flatten)]
    rules: P::RuleOptions,
}

pub(super) fn run<P: Problem>(arguments: Arguments<P>) -> Result<Status, Failure> {
    let problem = P::new(&arguments.rules)?;
    let check = |input: &Input, _| match input.read_bytes(MAX_TEST_BYTES) {
        Ok(text) => Ok(problem.validate(&text)),
        Err(error) if error.kind() == ErrorKind::TooLarge => Ok(vec![error]),
        Err(error) => Err(input.failure(&error)),
    };
    let mut status = Status::Success;
    batch::run(&Input::all_named(&arguments.inputs)?, check, |input, checked| {
        let breaches = match checked {
            Ok(breaches) => breaches,
            Err(failure) => {
                status = status.max(failure.report());
                return Ok(());
            }
        };
        breaches.iter().for_each(|breach| console::tell("breach", format!("{input}: {breach:#}")));
        let verdict = if breaches.is_empty() { "valid" } else { "not valid" };
        if !breaches.is_empty() {
            status = status.max(Status::Wrong);
        }
        // The exit status is the verdict, so it must not depend on anybody reading this line.
        match console::print(format!("{input}: {verdict}\n")) {
            Err(Failure::ClosedPipe) => Ok(()),
            printed => printed,
        }
    })?;
    Ok(status)
}
