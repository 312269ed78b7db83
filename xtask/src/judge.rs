//! Judges real solutions in several languages, and checks each verdict and diagnosis.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::workspace::{Programs, output, root};

/// An entry of `programs.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Solution {
    pub(crate) source: String,
    #[serde(default)]
    edits: Vec<(String, String)>,
    #[serde(default)]
    flags: Vec<String>,
    /// One, or several parted by `|`.
    verdict: String,
    /// Likewise; an empty one stands for none.
    #[serde(default)]
    mistake: String,
    line: Option<usize>,
    hint: Option<usize>,
    /// Words of a warning that is due.
    warning: Option<String>,
    cells: Option<usize>,
    /// What it gets in a class. Those that have one make up the class.
    pub(crate) score: Option<u32>,
}

impl Solution {
    /// Each problem's, by name.
    pub(crate) fn all() -> Result<BTreeMap<String, BTreeMap<String, Self>>> {
        Ok(toml::from_str(&fs::read_to_string(sources().join("programs.toml"))?)?)
    }

    /// Its source, with its edits made.
    pub(crate) fn bytes(&self, problem: &str) -> Result<Vec<u8>> {
        let mut bytes = fs::read(sources().join(problem).join(&self.source))?;
        for (old, new) in &self.edits {
            let text = String::from_utf8(bytes)?;
            ensure!(text.contains(old), "{} has no {old:?}", self.source);
            bytes = text.replace(old, new).into();
        }
        Ok(bytes)
    }

    pub(crate) fn is_due(&self, verdict: &str, mistake: &str) -> bool {
        let is_among = |due: &str, given: &str| due.split('|').any(|it| it == given);
        is_among(&self.verdict, verdict) && is_among(&self.mistake, mistake)
    }
}

fn sources() -> PathBuf {
    root().join("testdata/programs")
}

#[derive(Deserialize)]
struct Judgement {
    verdict: String,
    mistake: Option<String>,
    line: Option<usize>,
    hint: Option<usize>,
    warnings: Vec<String>,
    counterexample: Option<Counterexample>,
}

#[derive(Deserialize)]
struct Counterexample {
    input: String,
    expected: String,
    file: String,
}

pub(crate) fn run(filter: &str) -> Result<()> {
    let problems = Solution::all()?;
    let chosen: Vec<_> = (problems.iter())
        .flat_map(|(problem, all)| {
            all.iter().map(move |(name, it)| (problem, format!("{problem}/{name}"), it))
        })
        .filter(|(_, name, _)| name.contains(filter))
        .collect();
    ensure!(!chosen.is_empty(), "no solution's name contains {filter:?}");

    let programs = Programs::dev()?;
    let is_right = |(problem, name, solution): &&(&String, String, &Solution)| {
        let started = Instant::now();
        let outcome = check(&programs, problem, solution);
        let seconds = started.elapsed().as_secs_f64();
        match &outcome {
            Ok(summary) => println!("{name:36} {seconds:5.1} s  {summary}"),
            Err(error) => println!("{name:36} FAILED: {error:#}"),
        }
        outcome.is_ok()
    };
    let wrong = chosen.len() - chosen.iter().filter(is_right).count();
    ensure!(wrong == 0, "{wrong} of {} solutions were judged wrongly", chosen.len());
    Ok(())
}

fn check(programs: &Programs, problem: &str, solution: &Solution) -> Result<String> {
    let (folder, mut source) =
        (tempfile::tempdir()?, sources().join(problem).join(&solution.source));
    if !solution.edits.is_empty() {
        source = folder.path().join(&solution.source);
        fs::write(&source, solution.bytes(problem)?)?;
    }
    let program = || {
        let mut program = programs.command(problem);
        program.current_dir(&folder);
        program
    };

    // By default shrinking is short, and how far it gets would depend on the machine.
    let shrink_time = if solution.cells.is_some() { "8" } else { "0.5" };
    let mut judge = program();
    judge.args(["judge", "--json", "--shrink-time", shrink_time]).args(&solution.flags);
    let judged = judge.arg(source).output()?;
    let said = String::from_utf8_lossy(if judged.stdout.is_empty() {
        &judged.stderr
    } else {
        &judged.stdout
    });
    let report: Judgement = serde_json::from_str(&said).with_context(|| said.to_string())?;
    let Judgement { verdict, mistake, line, hint, warnings, counterexample } = report;
    let mistake = mistake.unwrap_or_default();
    let is_due = solution.is_due(&verdict, &mistake);
    ensure!(is_due, "{verdict}, with the diagnosis {mistake:?}: {said:.600}");
    ensure!(solution.line.is_none() || line == solution.line, "it blames line {line:?}");
    ensure!(solution.hint.is_none() || hint == solution.hint, "it points to hint {hint:?}");
    let is_warned = match &solution.warning {
        Some(words) => warnings.iter().any(|warning| warning.contains(words)),
        None => verdict != "AC" || warnings.is_empty(),
    };
    ensure!(is_warned, "its warnings are {warnings:?}");
    ensure!(judged.status.success() == (verdict == "AC"), "{verdict}, but {}", judged.status);

    let Some(Counterexample { input, expected, file }) = counterexample else { return Ok(verdict) };
    output(program().args(["validate", &file]))?;
    ensure!(output(program().args(["solve", &file]))?.trim() == expected, "a wrong `expected`");
    let cells = cells(&input);
    ensure!(cells <= solution.cells.unwrap_or(cells), "it shrank only to {cells} cells:\n{input}");
    Ok(format!("{verdict:3} {cells:6} cells  {mistake}"))
}

/// The product of a header's numbers, or without a header the area of the drawing.
fn cells(input: &str) -> usize {
    let header = input.lines().next().unwrap_or_default().split(' ').map(str::parse::<usize>);
    let area = || input.lines().count() * input.lines().map(str::len).max().unwrap_or(0);
    header.product::<Result<usize, _>>().unwrap_or_else(|_| area())
}
