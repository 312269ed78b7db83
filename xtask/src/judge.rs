//! Judges real solutions in several languages, and checks each verdict and diagnosis.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde::Deserialize;

use crate::workspace::{Programs, output, root};

/// An entry of `programs.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Solution {
    source: String,
    #[serde(default)]
    edits: Vec<(String, String)>,
    #[serde(default)]
    flags: Vec<String>,
    verdict: String,
    mistake: Option<String>,
    cells: Option<usize>,
}

#[derive(Deserialize)]
struct Judgement {
    verdict: String,
    mistake: Option<String>,
    counterexample: Option<Counterexample>,
}

#[derive(Deserialize)]
struct Counterexample {
    input: String,
    expected: String,
    file: String,
}

pub(crate) fn run(filter: &str) -> Result<()> {
    let folder = root().join("testdata/programs");
    let problems: BTreeMap<String, BTreeMap<String, Solution>> =
        toml::from_str(&fs::read_to_string(folder.join("programs.toml"))?)?;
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
        let outcome = check(&programs, problem, &folder.join(problem), solution);
        let seconds = started.elapsed().as_secs_f64();
        match &outcome {
            Ok(summary) => println!("{name:36} {seconds:5.1} s  {summary}"),
            Err(error) => println!("{name:36} FAILED: {error:#}"),
        }
        outcome.is_ok()
    };
    let wrong = chosen.len() - chosen.par_iter().filter(is_right).count();
    ensure!(wrong == 0, "{wrong} of {} solutions were judged wrongly", chosen.len());
    Ok(())
}

fn check(
    programs: &Programs,
    problem: &str,
    sources: &Path,
    solution: &Solution,
) -> Result<String> {
    let mut text = fs::read_to_string(sources.join(&solution.source))?;
    for (old, new) in &solution.edits {
        ensure!(text.contains(old), "{} has no {old:?}", solution.source);
        text = text.replace(old, new);
    }
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(&solution.source), text)?;
    let program = || {
        let mut program = programs.command(problem);
        program.current_dir(&folder);
        program
    };

    let judged =
        program().args(["judge", "--json", &solution.source]).args(&solution.flags).output()?;
    let said = String::from_utf8_lossy(if judged.stdout.is_empty() {
        &judged.stderr
    } else {
        &judged.stdout
    });
    let report: Judgement = serde_json::from_str(&said).with_context(|| said.to_string())?;
    let Judgement { verdict, mistake, counterexample } = report;
    let is_due = verdict == solution.verdict && mistake == solution.mistake;
    ensure!(is_due, "{verdict}, with the diagnosis {mistake:?}: {said:.600}");
    ensure!(judged.status.success() == (verdict == "AC"), "{verdict}, but {}", judged.status);

    let Some(Counterexample { input, expected, file }) = counterexample else { return Ok(verdict) };
    output(program().args(["validate", &file]))?;
    ensure!(output(program().args(["solve", &file]))?.trim() == expected, "a wrong `expected`");
    let cells = cells(&input);
    ensure!(cells <= solution.cells.unwrap_or(cells), "it shrank only to {cells} cells:\n{input}");
    Ok(format!("{verdict:3} {cells:6} cells  {}", mistake.unwrap_or_default()))
}

/// The product of a header's numbers, or without a header the area of the drawing.
fn cells(input: &str) -> usize {
    let header = input.lines().next().unwrap_or_default().split(' ').map(str::parse::<usize>);
    let area = || input.lines().count() * input.lines().map(str::len).max().unwrap_or(0);
    header.product::<Result<usize, _>>().unwrap_or_else(|_| area())
}
