//! Runs the steps, and keeps the window open.

use std::env;
use std::ffi::OsString;
use std::io;
use std::process::{Command, ExitCode};

use grid_text::{Message, say};

use super::steps;
use crate::commands::protocol;
use crate::status::{Failure, Status};
use crate::wording::language;
use crate::{console, signals};

/// `has` says whether the program has a command.
pub(crate) fn run(program: &str, arguments: &[OsString], has: impl Fn(&str) -> bool) -> ExitCode {
    // Ctrl-C ends a step, and leaves what it has printed on the screen.
    signals::interrupt();
    let status = work(program, arguments, has).unwrap_or_else(|it| console::report(it).into());
    signals::stop_catching();
    console::tell(Message::list("\n", ["".into(), say!(press_enter)]));
    let _ = io::stdin().read_line(&mut String::new());
    status
}

/// Each step is a process of its own, so that the window outlasts however it ends.
fn work(
    program: &str,
    arguments: &[OsString],
    has: impl Fn(&str) -> bool,
) -> Result<ExitCode, Failure> {
    let own = env::current_exe().map_err(Message::from)?;
    let steps = if arguments.is_empty() {
        env::set_current_dir(own.with_file_name("")).map_err(Message::from)?;
        let Some((input, _)) = protocol::find()? else {
            console::tell(say!(nothing_to_open, program));
            return Ok(Status::Unusable.into());
        };
        steps::for_input(&input, has)
    } else {
        steps::for_arguments(arguments, has)
    };
    let mut status = ExitCode::SUCCESS;
    for step in steps {
        let ended = Command::new(&own).args(["--lang", language().0]).args(step).status();
        let code = ended.map_err(Message::from)?.code().and_then(|code| u8::try_from(code).ok());
        status = code.map_or(ExitCode::FAILURE, ExitCode::from);
        if status == Status::Unusable.into() || signals::is_interrupted() {
            break;
        }
    }
    Ok(status)
}
