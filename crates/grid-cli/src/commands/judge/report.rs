//! The verdict, for a reader and for a script.

use std::path::Path;

use grid_judge::{Limits, Passed, Report, Trial, Verdict};
use serde::Serialize;

use crate::commands::show;
use crate::view::{Exhibit, Show, count, terminal, wrap};
use crate::{Failure, Task, console};

/// A maze with more cells than this is only drawn, not also listed as text.
const LISTED_CELLS: usize = 600;
const PROSE_WIDTH: usize = 88;

#[derive(Default, Serialize)]
struct Json<'a> {
    verdict: &'static str,
    counterexample: Option<Counterexample<'a>>,
    diagnosis: Option<&'static str>,
    mistake: Option<&'static str>,
    detail: Option<&'a str>,
    tests_passed: usize,
    cpu_seconds: f64,
    memory_bytes: u64,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    got: &'a str,
    minimal: bool,
    file: Option<String>,
}

pub(super) fn json(report: &Report, saved: Option<&Path>) -> String {
    let mut json = Json { verdict: report.verdict().code(), ..Json::default() };
    if let Report::Accepted(passed) | Report::Failed(passed, _) = report {
        json.tests_passed = passed.tests;
        (json.cpu_seconds, json.memory_bytes) = (passed.peak.cpu.as_secs_f64(), passed.peak.bytes);
    }
    match report {
        Report::Accepted(_) => {}
        Report::Rejected(messages) => json.detail = Some(messages),
        Report::Failed(_, failure) => {
            let Trial { test, output, detail, .. } = &failure.counterexample;
            json.detail = detail.as_deref();
            json.diagnosis = failure.diagnosis.as_ref().map(|found| found.explanation);
            json.mistake = failure.diagnosis.as_ref().map(|found| found.name);
            json.counterexample = Some(Counterexample {
                input: &test.input,
                expected: &test.answer,
                got: output,
                minimal: failure.is_minimal,
                file: saved.map(|path| path.to_string_lossy().into_owned()),
            });
        }
    }
    serde_json::to_string(&json).expect("it holds only strings and numbers") + "\n"
}

pub(super) fn print<P: Show>(
    report: &Report,
    limits: Limits,
    saved: Option<&Path>,
) -> Result<(), Failure> {
    let verdict = format!("{} ({})", report.verdict(), report.verdict().code());
    let (passed, failure) = match report {
        Report::Rejected(messages) => {
            return console::print(format!("{verdict}\n\n{}", indented(messages)));
        }
        Report::Accepted(passed) => {
            return console::print(format!("{verdict}\n{}", how_far(passed, limits)));
        }
        Report::Failed(passed, failure) => (passed, failure),
    };
    let Trial { test, .. } = &failure.counterexample;
    let mut text = format!("{verdict} on test {}: {}\n", passed.tests + 1, failure.first);
    text += &how_far(passed, limits);
    text += match failure.is_minimal {
        true => "\nThe smallest failing maze found",
        false => "\nThe smallest failing maze found in the time given (see --shrink-time)",
    };
    if let Some(path) = saved {
        text += &format!(", saved as {}", console::inert(&path.to_string_lossy()));
    }
    text += ":\n\n";
    if test.maze.size().cells() <= LISTED_CELLS {
        text += &(indented(&test.input) + "\n");
    }
    console::print(text)?;
    draw::<P>(&test.input)?;
    let advice = advice(failure);
    let width = show::screen().columns.min(PROSE_WIDTH);
    let advice: Vec<String> = advice.lines().flat_map(|line| wrap(line, width)).collect();
    console::print(format!("\n{}\n{}\n", comparison(&failure.counterexample), advice.join("\n")))
}

/// Draws a maze with its right route, as `show` does.
fn draw<P: Show>(input: &str) -> Result<(), Failure> {
    let name = "The right solution".to_owned();
    let problem = P::new(&Default::default())?;
    let mazes = problem.read(&mut input.as_bytes()).map_err(Failure::unusable)?;
    let scene = problem.scene(&mazes[0], &Default::default(), &Task::new(&name, true, None));
    show::print(&terminal::render(&[Exhibit { name, scene }], show::screen()))
}

fn how_far(passed: &Passed, limits: Limits) -> String {
    let Some(largest) = passed.largest else { return String::new() };
    let allowance =
        if passed.peak.bytes > limits.megabytes << 20 { " plus room for its runtime" } else { "" };
    format!(
        "Passed {} on mazes up to {largest}, using at most {:.2} s and {:.1} MB (limits: {} s, {} MB{allowance}).\n",
        count(passed.tests, "test"),
        passed.peak.cpu.as_secs_f64(),
        passed.peak.bytes as f64 / f64::from(1 << 20),
        limits.time.as_secs_f64(),
        limits.megabytes,
    )
}

fn comparison(trial: &Trial) -> String {
    let got =
        if trial.output.is_empty() { "(nothing)".into() } else { console::inert(&trial.output) };
    let detail = trial.detail.as_deref().map(indented).unwrap_or_default();
    format!("Expected: {}\nGot:      {got}\n{detail}", trial.test.answer)
}

fn advice(failure: &grid_judge::Failure) -> String {
    match (&failure.diagnosis, failure.counterexample.verdict) {
        (Some(found), _) => format!(
            "Likely mistake: {}\nThe program behaved as this mistake does on {} mazes, failing {}.",
            found.explanation, found.mazes, found.failures
        ),
        (None, Verdict::TimeLimit | Verdict::MemoryLimit) => {
            "No known mistake matches. If your judge allows more, set --time-limit or --memory-limit.".into()
        }
        (None, _) => "No known mistake matches the program's answers.".into(),
    }
}

fn indented(text: &str) -> String {
    let line = |line: &str| format!("  {}\n", console::inert(&line.replace('\t', "    ")));
    text.lines().map(line).collect::<String>().replace("\n  \n", "\n\n")
}
