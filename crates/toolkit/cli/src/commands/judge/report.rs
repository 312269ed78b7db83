//! The verdict, for a reader and for a script.

use std::path::Path;

use grid_judge::{Diagnosis, Finding, Limits, Passed, Report, Trial, Verdict};
use grid_text::{Message, printable, say, wrap};
use grid_view::{Exhibit, terminal};
use serde::Serialize;

use crate::console;
use crate::problem::Show;
use crate::status::Failure;
use crate::task::Task;
use crate::wording::{language, word};

/// A maze with more cells than this is only drawn, not also listed as text.
const LISTED_CELLS: usize = 600;

#[derive(Default, Serialize)]
struct Json<'a> {
    verdict: &'static str,
    counterexample: Option<Counterexample<'a>>,
    diagnosis: Option<String>,
    mistake: Option<&'static str>,
    detail: Option<String>,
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
        Report::Rejected(messages) => json.detail = Some(language().word(messages)),
        Report::Failed(_, finding) => {
            let Trial { test, output, detail, .. } = &finding.counterexample;
            json.detail = detail.clone().map(word);
            json.diagnosis =
                finding.diagnosis.as_ref().map(|found| language().word(&found.explanation));
            json.mistake = finding.diagnosis.as_ref().map(|found| found.name);
            json.counterexample = Some(Counterexample {
                input: &test.input,
                expected: &test.answer,
                got: output,
                minimal: finding.is_minimal,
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
    let verdict = Message::from(report.verdict());
    let (passed, finding) = match report {
        Report::Rejected(messages) => {
            let messages = indented(&language().word(messages));
            return console::print(format!("{}\n\n{messages}", word(verdict)));
        }
        Report::Accepted(passed) => {
            return console::print(format!("{}\n{}", word(verdict), how_far(passed, limits)));
        }
        Report::Failed(passed, finding) => (passed, finding),
    };
    let (Trial { test, .. }, is_minimal) = (&finding.counterexample, finding.is_minimal);
    let headline = word(say!(failed_on, verdict, number = passed.tests + 1, test = &finding.first));
    let heading = word(match saved {
        Some(file) => say!(smallest_saved, is_minimal, file),
        None => say!(smallest, is_minimal),
    });
    console::print(format!("{headline}\n{}\n{heading}\n\n", how_far(passed, limits)))?;
    if test.maze.size().cells() <= LISTED_CELLS {
        console::print(indented(&test.input) + "\n")?;
    }
    draw::<P>(&test.input)?;
    let advice = wrap(&word(advice(finding)), console::screen().columns.min(terminal::PROSE_WIDTH));
    console::print(format!("\n{}\n{}\n", comparison(&finding.counterexample), advice.join("\n")))
}

/// Draws a maze with its right route, as `show` does.
fn draw<P: Show>(input: &str) -> Result<(), Failure> {
    let (name, problem) = (say!(right_solution), P::default());
    let mazes = problem.read(&mut input.as_bytes()).map_err(|error| error.in_full())?;
    let scene = problem.scene(&mazes[0], &Task::new(name.clone(), true, None));
    console::print_styled(&terminal::render(
        &[Exhibit { name, scene }],
        console::screen(),
        language(),
    ))
}

fn how_far(&Passed { tests, largest, peak }: &Passed, limits: Limits) -> String {
    let Some(largest) = largest else { return String::new() };
    word(say!(
        passed,
        tests,
        largest = largest.to_string(),
        seconds = format!("{:.2}", peak.cpu.as_secs_f64()),
        megabytes = format!("{:.1}", peak.bytes as f64 / f64::from(1 << 20)),
        time_limit = limits.time.as_secs_f64().to_string(),
        memory_limit = limits.megabytes,
        has_allowance = peak.bytes > limits.megabytes << 20,
    )) + "\n"
}

fn comparison(trial: &Trial) -> String {
    let got = if trial.output.is_empty() { say!(no_output) } else { trial.output.as_str().into() };
    let detail = trial.detail.clone().map(|detail| indented(&word(detail))).unwrap_or_default();
    format!("{}\n{detail}", word(say!(comparison, expected = &*trial.test.answer, got)))
}

fn advice(finding: &Finding) -> Message {
    match (&finding.diagnosis, finding.counterexample.verdict) {
        (Some(Diagnosis { explanation, mazes, failures, .. }), _) => {
            say!(likely_mistake, explanation, mazes = *mazes, failures = *failures)
        }
        (None, Verdict::TimeLimit | Verdict::MemoryLimit) => say!(no_mistake_over_limit),
        (None, _) => say!(no_mistake),
    }
}

fn indented(text: &str) -> String {
    let line = |line: &str| format!("  {}\n", printable(&line.replace('\t', "    ")));
    text.lines().map(line).collect::<String>().replace("\n  \n", "\n\n")
}
