//! `judge`: tests one solution, or grades those of a whole class.

mod class;
mod hints;
mod json;
mod report;
mod single;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use grid_judge::{Contest, Exam, OwnTests, Settings, Submission, Test};
use grid_text::{Message, say};

pub(crate) use hints::Hints;

use super::limits::{LimitOptions, seconds};
use super::own_tests::{self, IfInvalid, Sketcher};
use crate::problem::Show;
use crate::status::{Failure, Outcome, Status};
use crate::usage::whole_number;
use crate::wording::help;

#[derive(Args)]
struct Arguments {
    #[arg(required_unless_present_any = ["command", "launcher"], conflicts_with = "command")]
    #[arg(value_name = "SOURCE|DIR", help = help(say!(help_judge_source)))]
    sources: Vec<PathBuf>,

    #[arg(last = true, help = help(say!(help_judge_command)))]
    command: Vec<OsString>,

    #[arg(long, value_name = "FILE", num_args = 1.., help = help(say!(help_judge_test)))]
    test: Vec<PathBuf>,

    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "test")]
    #[arg(help = help(say!(help_add)))]
    add: Vec<PathBuf>,

    #[arg(long, help = help(say!(help_judge_json)))]
    json: bool,

    #[arg(long, value_name = "OUT", conflicts_with = "command")]
    #[arg(help = help(say!(help_judge_csv)))]
    csv: Option<PathBuf>,

    #[command(flatten)]
    limits: LimitOptions,

    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    #[arg(help = help(say!(help_judge_shrink_time)))]
    shrink_time: Option<Duration>,

    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole_number(0..=u64::MAX))]
    #[arg(help = help(say!(help_judge_seed)))]
    seed: u64,

    #[arg(long, value_name = "DIR", help = help(say!(help_judge_save_in)))]
    save_in: Option<PathBuf>,

    // Acts as the small process that the judge starts its runs from
    #[arg(long, hide = true)]
    launcher: bool,
}

/// What judging one solution and grading many have in common.
struct Sitting {
    exam: Exam,
    /// The user's own tests, each with the name of its file.
    own_tests: Vec<(Message, Test)>,
    hints: Hints,
    is_json: bool,
    /// Where counterexamples and reports go.
    save_in: PathBuf,
}

impl Sitting {
    fn file_of(&self, test: &Test) -> Option<&Message> {
        self.own_tests.iter().find(|(_, own)| own.maze == test.maze).map(|(file, _)| file)
    }
}

pub(crate) fn describe(command: Command) -> Command {
    Arguments::augment_args(command).about(help(say!(help_judge)))
}

pub(crate) fn run<P: Show>(
    matches: &ArgMatches,
    contest: &'static Contest,
    sketch: Sketcher<P>,
    hints: Hints,
) -> Outcome {
    let arguments = Arguments::from_arg_matches(matches)?;
    if arguments.launcher {
        grid_judge::serve_as_launcher().map_err(Message::from)?;
        return Ok(Status::Success);
    }
    let Arguments { sources, command, test, add, csv, shrink_time, seed, .. } = arguments;
    let save_in = arguments.save_in.unwrap_or_default();
    if !save_in.as_os_str().is_empty() && !save_in.is_dir() {
        return Err(say!(no_such_folder, folder = save_in.as_path()).into());
    }
    let is_class = csv.is_some() || sources.len() > 1 || sources.iter().any(|it| it.is_dir());
    let limits = arguments.limits.or(contest.limits);
    let settings = Settings { limits, shrink_time, seed, is_brisk: is_class };

    let (files, if_invalid, role): (_, _, fn(_) -> _) = match test.is_empty() {
        true => (add, IfInvalid::Refuse, OwnTests::Added),
        false => (test, IfInvalid::Warn, OwnTests::Only),
    };
    let own_tests = own_tests::read::<P>(&files, contest, sketch, if_invalid)?;
    let own = role(own_tests.iter().map(|(_, test)| test.clone()).collect());
    let program = std::env::current_exe().map_err(Message::from)?;
    let exam = Exam::new(contest, settings, own, move || {
        let mut launcher = std::process::Command::new(&program);
        launcher.args(["judge", "--launcher"]);
        launcher
    });
    let sitting = Sitting { exam, own_tests, hints, is_json: arguments.json, save_in };
    match (is_class, sources.first()) {
        (true, _) => class::grade::<P>(sitting, &sources, csv.as_deref(), &files),
        (false, Some(source)) => single::judge::<P>(&sitting, &Submission::Source(source.clone())),
        (false, None) => single::judge::<P>(&sitting, &Submission::Command(command)),
    }
}

/// Once all is cleaned up, ends as Ctrl-C would have: a script around us stops too.
fn end_interrupted() -> Failure {
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
    say!(interrupted).into()
}
