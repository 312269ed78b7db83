//! Builds every starter of `learn`, and has every solution judged, with comments in each language.

use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::problems::LANGUAGES;
use crate::workspace::{self, Programs, output};

const STARTERS: [(&str, &str); 3] = [("pascal", "pas"), ("python", "py"), ("cpp", "cpp")];

pub(crate) fn run() -> Result<()> {
    let programs = Programs::dev()?;
    for problem in workspace::problems()?.iter().filter(|problem| problem.hints > 0) {
        let folder = tempfile::tempdir()?;
        let program = |arguments: &[&str]| -> Command {
            let mut program = programs.command(&problem.name);
            program.args(arguments).current_dir(&folder);
            program
        };
        std::fs::write(folder.path().join("maze.txt"), output(&mut program(&["gen"]))?)?;
        for (name, extension) in STARTERS {
            for language in LANGUAGES {
                let judged = |edition, flags: &[&str]| -> Result<Value> {
                    let file = format!("{edition}_{language}.{extension}");
                    output(&mut program(&[
                        "learn", edition, name, "-o", &file, "--lang", language,
                    ]))?;
                    let judged = program(&["judge", "--json", &file]).args(flags).output()?;
                    let report: Value = serde_json::from_slice(&judged.stdout)?;
                    println!(
                        "{:15} {file:16} {} {:.2} s",
                        problem.name,
                        report["verdict"],
                        report["cpu_seconds"].as_f64().unwrap_or_default()
                    );
                    ensure!(report["warnings"] == Value::Array(Vec::new()), "{report}");
                    Ok(report)
                };
                // It reads the maze and prints its placeholder, which is right only by chance.
                let report = judged("starter", &["--test", "maze.txt"])?;
                let got = report["counterexample"]["got"].as_str().unwrap_or_default();
                ensure!(report["verdict"] == "AC" || ["0", "false"].contains(&got), "{report}");
                if problem.solutions.iter().any(|it| it == name) {
                    let report = judged("solution", &[])?;
                    ensure!(report["verdict"] == "AC", "{report}");
                }
            }
        }
    }
    Ok(())
}
