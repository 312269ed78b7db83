//! `judge`: tests somebody's solution, and shows the smallest maze that it gets wrong.

mod report;

use std::ffi::OsString;
use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use grid_judge::{Contest, Error, Limits, Progress, Report, Settings, Submission, Verdict};
use grid_text::{Message, say};

use crate::console;
use crate::problem::Show;
use crate::status::{Failure, Outcome, Status};
use crate::status_line::StatusLine;
use crate::wording::{help, word};

#[derive(Args)]
struct Arguments {
    #[arg(required_unless_present_any = ["command", "launcher"], conflicts_with = "command")]
    #[arg(help = help(say!(help_judge_source)))]
    source: Option<PathBuf>,

    #[arg(last = true, help = help(say!(help_judge_command)))]
    command: Vec<OsString>,

    #[arg(long, help = help(say!(help_judge_json)))]
    json: bool,

    #[arg(long, value_name = "SECONDS", value_parser = positive_seconds)]
    #[arg(help = help(say!(help_judge_time_limit)))]
    time_limit: Option<Duration>,

    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    #[arg(help = help(say!(help_judge_memory_limit)))]
    memory_limit: Option<u64>,

    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "20")]
    #[arg(help = help(say!(help_judge_shrink_time)))]
    shrink_time: Duration,

    #[arg(long, value_name = "N", default_value_t = 1, help = help(say!(help_judge_seed)))]
    seed: u64,

    #[arg(long, value_name = "DIR", help = help(say!(help_judge_save_in)))]
    save_in: Option<PathBuf>,

    // Acts as the small process that the judge starts its runs from
    #[arg(long, hide = true)]
    launcher: bool,
}

pub(crate) fn describe(command: Command) -> Command {
    Arguments::augment_args(command).about(help(say!(help_judge)))
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| word(say!(not_seconds)))
}

fn positive_seconds(text: &str) -> Result<Duration, String> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or_else(|| word(say!(no_time)))
}

pub(crate) fn run<P: Show>(matches: &ArgMatches, contest: &Contest) -> Outcome {
    let arguments = Arguments::from_arg_matches(matches)?;
    if arguments.launcher {
        grid_judge::serve_as_launcher().map_err(Message::from)?;
        return Ok(Status::Success);
    }
    let folder = arguments.save_in.unwrap_or_default();
    if !folder.as_os_str().is_empty() && !folder.is_dir() {
        return Err(say!(no_such_folder, folder = folder.as_path()).into());
    }
    let limits = Limits {
        time: arguments.time_limit.unwrap_or(contest.limits.time),
        megabytes: arguments.memory_limit.unwrap_or(contest.limits.megabytes),
    };
    let settings = Settings { limits, shrink_time: arguments.shrink_time, seed: arguments.seed };
    let submission =
        arguments.source.map_or(Submission::Command(arguments.command), Submission::Source);
    let report = judge(contest, &submission, settings)?;

    let saved = match &report {
        Report::Failed(_, finding) => save(&folder, &finding.counterexample.test.input)
            .map_err(|cause| console::tell(say!(warning, text = say!(cannot_save, cause))))
            .ok(),
        _ => None,
    };
    let printed = match arguments.json {
        true => console::print(report::json(&report, saved.as_deref())),
        false => report::print::<P>(&report, limits, saved.as_deref()),
    };
    // The exit status is the verdict, so it must not depend on anybody reading the report.
    match printed {
        Ok(()) | Err(Failure::ClosedPipe) if report.verdict() == Verdict::Accepted => {
            Ok(Status::Success)
        }
        Ok(()) | Err(Failure::ClosedPipe) => Ok(Status::Wrong),
        Err(failure) => Err(failure),
    }
}

fn judge(
    contest: &Contest,
    submission: &Submission,
    settings: Settings,
) -> Result<Report, Message> {
    let mut launcher = std::process::Command::new(std::env::current_exe()?);
    launcher.args(["judge", "--launcher"]);
    let line = StatusLine::default();
    let outcome = grid_judge::judge(contest, submission, settings, launcher, &mut |it| match it {
        Progress::Building => line.set(&say!(building), None),
        Progress::Testing { passed, total } => line.set(&say!(testing), Some((passed, total))),
        Progress::Diagnosing => line.set(&say!(diagnosing), None),
        Progress::Shrinking => line.set(&say!(shrinking), None),
    });
    drop(line);
    outcome.map_err(|error| match error {
        Error::Impossible(reason) => reason,
        Error::Interrupted => {
            // All is cleaned up, so now end as Ctrl-C would have: a script around us stops too.
            let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
            say!(interrupted)
        }
    })
}

/// Writes a maze under the first name that is free.
fn save(folder: &Path, maze: &str) -> io::Result<PathBuf> {
    let mut path = folder.join("counterexample.txt");
    for number in 2.. {
        match OpenOptions::new().write(true).create_new(true).open(&path) {
            Ok(mut file) => {
                file.write_all(maze.as_bytes())
                    .inspect_err(|_| drop(std::fs::remove_file(&path)))?;
                break;
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path = folder.join(format!("counterexample-{number}.txt"));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(path)
}
