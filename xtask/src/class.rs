//! Grades the solutions that have a `score` in `programs.toml`, each problem's as one class.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::judge::Solution;
use crate::workspace::Programs;

#[derive(Deserialize)]
struct Grade {
    verdict: String,
    mistake: Option<String>,
    score: u32,
}

pub(crate) fn run() -> Result<()> {
    let (programs, mut wrong) = (Programs::dev()?, 0);
    for (problem, mut class) in Solution::all()? {
        class.retain(|_, solution| solution.score.is_some());
        if class.is_empty() {
            continue;
        }
        let folder = tempfile::tempdir()?;
        let mut judge = programs.command(&problem);
        judge.current_dir(&folder).args(["judge", "--json"]);
        for (name, solution) in &class {
            let ending = Path::new(&solution.source).extension().unwrap_or_default();
            let file = Path::new(name).with_extension(ending);
            fs::write(folder.path().join(&file), solution.bytes(&problem)?)?;
            judge.arg(file);
        }
        let started = Instant::now();
        let lines = String::from_utf8(judge.output()?.stdout)?;
        println!("{problem}: {} sources in {:.0} s", class.len(), started.elapsed().as_secs_f64());
        ensure!(lines.lines().count() == class.len(), "{lines}");
        for ((name, solution), line) in class.iter().zip(lines.lines()) {
            let Grade { verdict, mistake, score } = serde_json::from_str(line)?;
            let mistake = mistake.unwrap_or_default();
            let is_due = solution.is_due(&verdict, &mistake) && solution.score == Some(score);
            println!(
                "{name:28} {verdict:3} {score:3} {mistake}{}",
                if is_due { "" } else { "  FAILED" }
            );
            wrong += usize::from(!is_due);
        }
    }
    ensure!(wrong == 0, "{wrong} solutions were graded wrongly");
    Ok(())
}
