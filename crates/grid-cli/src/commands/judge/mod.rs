//! `judge`: tests somebody's solution, and shows the smallest maze that it gets wrong.

mod report;

use std::ffi::OsString;
use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use grid_judge::{Contest, Error, Limits, Progress, Report, Settings, Submission, Verdict};

use crate::status::Status;
use crate::status_line::StatusLine;
use crate::view::Show;
use crate::{Failure, console};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// A C, C++, Pascal, Python, Go, Java or Rust source, built with the compiler on PATH
    #[arg(required_unless_present_any = ["command", "launcher"], conflicts_with = "command")]
    source: Option<PathBuf>,

    /// A ready program and its arguments, in place of a source
    #[arg(last = true)]
    command: Vec<OsString>,

    /// Prints the verdict as one line of JSON
    #[arg(long)]
    json: bool,

    /// CPU time for each maze [default: the statement's]
    #[arg(long, value_name = "SECONDS", value_parser = positive_seconds)]
    time_limit: Option<Duration>,

    /// Peak memory for each maze [default: the statement's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,

    /// Stops looking for a smaller failing maze after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "20")]
    shrink_time: Duration,

    /// Chooses the random tests
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// The folder that a failing maze is saved in [default: the current one]
    #[arg(long, value_name = "DIR")]
    save_in: Option<PathBuf>,

    /// Acts as the small process that the judge starts its runs from
    #[arg(long, hide = true)]
    launcher: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give seconds, such as 2 or 0.5, up to a day")
}

fn positive_seconds(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or("no program runs in no time")
}

pub(super) fn run<P: Show + Contest>(arguments: Arguments) -> Result<Status, Failure> {
    if arguments.launcher {
        return grid_judge::serve_as_launcher()
            .map(|()| Status::Success)
            .map_err(Failure::unusable);
    }
    let folder = arguments.save_in.unwrap_or_default();
    if !folder.as_os_str().is_empty() && !folder.is_dir() {
        return Err(Failure::unusable(format!("--save-in {folder:?}: there is no such folder")));
    }
    let limits = Limits {
        time: arguments.time_limit.unwrap_or(P::LIMITS.time),
        megabytes: arguments.memory_limit.unwrap_or(P::LIMITS.megabytes),
    };
    let settings = Settings { limits, shrink_time: arguments.shrink_time, seed: arguments.seed };
    let submission =
        arguments.source.map_or(Submission::Command(arguments.command), Submission::Source);
    let report = judge::<P>(&submission, settings)?;

    let saved = match &report {
        Report::Failed(_, failure) => save(&folder, &failure.counterexample.test.input)
            .inspect_err(|error| console::tell("warning", format!("cannot save the maze: {error}")))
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

fn judge<C: Contest>(submission: &Submission, settings: Settings) -> Result<Report, Failure> {
    let mut launcher = Command::new(std::env::current_exe().map_err(Failure::unusable)?);
    launcher.args(["judge", "--launcher"]);
    let line = StatusLine::default();
    let outcome = line.show_during("judge", || {
        grid_judge::judge::<C>(submission, settings, launcher, &mut |it| line.set(describe(it)))
    });
    if let Err(Error::Interrupted) = outcome {
        // All is cleaned up, so now end as Ctrl-C would have: a script around us stops too.
        let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
    }
    outcome.map_err(|error| Failure::unusable(console::inert(&error.to_string())))
}

fn describe(progress: Progress) -> String {
    const BAR_WIDTH: usize = 32;
    match progress {
        Progress::Building => "building".into(),
        Progress::Testing { passed, total } => {
            let bar = "█".repeat(BAR_WIDTH * passed / total.max(1));
            format!("testing {bar:░<BAR_WIDTH$} {passed}/{total}")
        }
        Progress::Diagnosing => "it fails; looking for the cause".into(),
        Progress::Shrinking => "it fails; looking for a smaller maze".into(),
    }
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
