//! `judge`: tests somebody's solution, and shows the smallest maze that it gets wrong.

mod hints;
mod json;
mod report;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use grid_gen::Sketch;
use grid_judge::{
    Contest, Error, Limits, Progress, Report, Settings, Standing, Submission, Test, Verdict,
};
use grid_text::{Message, say};

pub(crate) use hints::Hints;

use crate::input::Input;
use crate::problem::Show;
use crate::status::{Failure, Outcome, Status};
use crate::status_line::StatusLine;
use crate::task::Task;
use crate::usage::whole_number;
use crate::wording::{help, word};
use crate::{console, output};

#[derive(Args)]
struct Arguments {
    #[arg(required_unless_present_any = ["command", "launcher"], conflicts_with = "command")]
    #[arg(help = help(say!(help_judge_source)))]
    source: Option<PathBuf>,

    #[arg(last = true, help = help(say!(help_judge_command)))]
    command: Vec<OsString>,

    #[arg(long, value_name = "FILE", num_args = 1.., help = help(say!(help_judge_test)))]
    test: Vec<PathBuf>,

    #[arg(long, help = help(say!(help_judge_json)))]
    json: bool,

    #[arg(long, value_name = "SECONDS", value_parser = positive_seconds)]
    #[arg(help = help(say!(help_judge_time_limit)))]
    time_limit: Option<Duration>,

    #[arg(long, value_name = "MB", value_parser = whole_number(1..=1 << 20))]
    #[arg(help = help(say!(help_judge_memory_limit)))]
    memory_limit: Option<u64>,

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

pub(crate) fn run<P: Show>(
    matches: &ArgMatches,
    contest: &Contest,
    sketch: fn(&P::Maze) -> Sketch,
    hints: Hints,
) -> Outcome {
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
    let (names, chosen) = chosen_tests::<P>(&arguments.test, contest, sketch)?;
    let name = arguments
        .source
        .clone()
        .or(arguments.command.first().map(PathBuf::from))
        .unwrap_or_default();
    let submission =
        arguments.source.map_or(Submission::Command(arguments.command), Submission::Source);
    let (line, total) = (
        StatusLine::default(),
        if chosen.is_empty() { grid_judge::suite_size(contest) } else { chosen.len() },
    );
    let report = judge(contest, &submission, &chosen, settings, &|progress| match progress {
        Progress::Building => line.set(&say!(building), None),
        Progress::Testing { passed } => line.set(&say!(testing), Some((passed, total))),
        Progress::Failed(number, trial) => {
            if !arguments.json {
                // If it cannot be printed, nor can the report, which then says so.
                let _ = console::print(report::first_failure(number, trial, names.get(number - 1)));
            }
            line.set(&say!(investigating), None);
        }
    });
    drop(line);
    let report = report?;

    let saved = match &report.standing {
        Standing::Failed(_, finding) if chosen.is_empty() => {
            save(&folder, &finding.counterexample.test.input)
                .map_err(|cause| console::tell(say!(warning, text = say!(cannot_save, cause))))
                .ok()
        }
        _ => None,
    };
    console::even_if_unread(match arguments.json {
        true => console::print(json::line(&report, &name, saved.as_deref(), hints)),
        false => report::print::<P>(&report, limits, chosen.is_empty(), saved.as_deref(), hints),
    })?;
    Ok(if report.verdict() == Verdict::Accepted { Status::Success } else { Status::Wrong })
}

/// The mazes of `--test`, as a judge would write them, each with the name of its file.
fn chosen_tests<P: Show>(
    files: &[PathBuf],
    contest: &Contest,
    sketch: fn(&P::Maze) -> Sketch,
) -> Result<(Vec<Message>, Vec<Test>), Failure> {
    let (problem, mut tests) = (P::default(), Vec::new());
    for file in Input::all_named(files)? {
        for maze in file.read_mazes(&problem)? {
            let task = Task::new((&file).into(), false, None);
            let (answer, maze) = (problem.solve(&maze, &task).line, sketch(&maze));
            if task.finish().is_some() {
                return Err(file.about(say!(test_unproven)).into());
            }
            let input = contest.generator.input(&maze);
            if (contest.right_answer)(&input, None).is_none() {
                console::tell(say!(warning, text = file.about(say!(test_not_valid))));
            }
            tests.push(((&file).into(), Test { maze, input, answer }));
        }
    }
    Ok(tests.into_iter().unzip())
}

fn judge(
    contest: &Contest,
    submission: &Submission,
    chosen: &[Test],
    settings: Settings,
    progress: &(dyn Fn(Progress<'_>) + Sync),
) -> Result<Report, Message> {
    let program = std::env::current_exe()?;
    let launcher = || {
        let mut launcher = std::process::Command::new(&program);
        launcher.args(["judge", "--launcher"]);
        launcher
    };
    let outcome = grid_judge::judge(contest, submission, chosen, settings, &launcher, progress);
    outcome.map_err(|error| match error {
        Error::Impossible(reason) => reason,
        Error::Interrupted => {
            // All is cleaned up, so now end as Ctrl-C would have: a script around us stops too.
            let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
            say!(interrupted)
        }
    })
}

/// Writes a maze under the first name that is free, unless an earlier name has it already.
fn save(folder: &Path, maze: &str) -> io::Result<PathBuf> {
    let mut path = folder.join("counterexample.txt");
    for number in 2.. {
        match output::create(&path, maze) {
            Ok(()) => break,
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                if path.is_file() && std::fs::read(&path).is_ok_and(|old| old == maze.as_bytes()) {
                    break;
                }
                path = folder.join(format!("counterexample-{number}.txt"));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(path)
}
