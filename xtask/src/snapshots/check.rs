//! Runs one case, and holds it to what `cases.toml` says.

use std::process::Stdio;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::problems::{Case, LANGUAGES, Problem};
use crate::workspace::Programs;

const RUSSIAN: &[&str] = &["--lang", "ru"];

pub(super) struct Snapshot {
    pub(super) name: String,
    pub(super) text: String,
}

struct Invocation {
    command_line: String,
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Invocation {
    fn of(problem: &Problem, arguments: &[&str], programs: &Programs) -> Result<Self> {
        let mut program = programs.command(&problem.name);
        program.args(arguments).current_dir(&problem.folder).stdin(Stdio::null());
        let output =
            program.env("COLUMNS", "100").env("LINES", "50").env("NO_COLOR", "1").output()?;
        Ok(Self {
            command_line: format!("{} {}", problem.name, arguments.join(" ")),
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout)?,
            stderr: String::from_utf8(output.stderr)?,
        })
    }

    fn transcript(&self) -> String {
        let status = self.status.map_or("a signal".into(), |code| code.to_string());
        format!("$ {}\n{}{}[exit {status}]\n", self.command_line, self.stderr, self.stdout)
    }
}

/// The snapshots of a case, if it gives the expected answer.
pub(super) fn check(problem: &Problem, case: &Case, programs: &Programs) -> Result<Vec<Snapshot>> {
    let run = |command: &str, rest: &[&str]| -> Result<Invocation> {
        let rules = case.rules.iter().map(String::as_str);
        let arguments: Vec<&str> =
            [command, &case.file].into_iter().chain(rest.iter().copied()).chain(rules).collect();
        Invocation::of(problem, &arguments, programs)
    };
    let options: &[&str] = &problem.solve.iter().map(String::as_str).collect::<Vec<_>>();

    let solved = run("solve", options)?;
    let mut transcript = solved.transcript();
    if let Some(answer) = &case.answer {
        let is_right = solved.status == Some(0) && solved.stdout == format!("{answer}\n");
        ensure!(is_right, "expected {answer:?}, but got\n{transcript}");
        if answer.lines().count() == 1 {
            let report =
                serde_json::from_str(&run("solve", &[options, &["--json"]].concat())?.stdout)?;
            check_route(answer, &report, |route| run("replay", &[route]))?;
        }
    }
    for part in case.error.iter().flatten() {
        let is_right =
            solved.status == Some(2) && solved.stdout.is_empty() && solved.stderr.contains(part);
        ensure!(is_right, "expected an error with {part:?}, but got\n{transcript}");
    }
    if let Some(valid) = case.valid {
        let validated = run("validate", &[])?;
        transcript += &validated.transcript();
        ensure!(
            validated.status == Some(i32::from(!valid)),
            "expected valid = {valid}, but got\n{transcript}"
        );
    }

    let mut snapshots = vec![Snapshot { name: case.name(), text: transcript }];
    for (suffix, command, rest, is_wanted) in [
        ("show", "show", &[][..], case.show),
        ("show-ru", "show", RUSSIAN, case.show),
        ("ru", "solve", RUSSIAN, case.error.is_some()),
    ] {
        if is_wanted {
            let text = run(command, rest)?.transcript();
            snapshots.push(Snapshot { name: format!("{}-{suffix}", case.name()), text });
        }
    }
    Ok(snapshots)
}

/// All the prose of `learn`, in each language.
pub(super) fn course(problem: &Problem, programs: &Programs) -> Result<Vec<Snapshot>> {
    let snapshot = |language| {
        let hints = (1..=problem.hints).map(|number| format!("learn hint {number}"));
        let mut text = String::new();
        for line in ["learn", "learn statement"].map(String::from).into_iter().chain(hints) {
            let arguments: Vec<_> = line.split(' ').chain(["--lang", language]).collect();
            let lesson = Invocation::of(problem, &arguments, programs)?;
            ensure!(lesson.status == Some(0), "{}", lesson.transcript());
            text += &lesson.transcript();
        }
        Ok(Snapshot { name: format!("learn-{language}"), text })
    };
    LANGUAGES.into_iter().filter(|_| problem.hints > 0).map(snapshot).collect()
}

/// The route or plan must replay at the price that the expected answer gives.
fn check_route(
    answer: &str,
    report: &Value,
    replay: impl Fn(&str) -> Result<Invocation>,
) -> Result<()> {
    let prices: Vec<u64> = answer.split(' ').filter_map(|word| word.parse().ok()).collect();
    let price: u64 = prices.iter().sum();
    let Some(route) = report["route"].as_str().or(report["plan"].as_str()) else {
        ensure!(prices.is_empty(), "no route in {report}");
        return Ok(());
    };
    let replayed = replay(route)?;
    let is_right = if answer.starts_with("false") {
        replayed.status == Some(1) && replayed.stderr.contains(&format!("it costs {price},"))
    } else {
        replayed.status == Some(0) && replayed.stdout == format!("{price}\n")
    };
    ensure!(is_right, "expected the route to take {price}, but got\n{}", replayed.transcript());
    Ok(())
}
