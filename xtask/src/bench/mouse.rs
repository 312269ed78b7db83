//! Times the mouse solver, checks its claims, and prints the table of `docs/mouse-solver.md`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::lookalikes::{self, TIERS};
use crate::workspace::{self, Programs};

const PROGRAM: &str = "mouse-dynamite";
const SAMPLE_COSTS: [u64; 8] = [4, 58, 31, 496, 1425, 1040, 1324, 1432];

#[derive(clap::Parser)]
pub(crate) struct Arguments {
    /// The time limit for each maze
    #[arg(long, default_value_t = 10.0)]
    seconds: f64,
    /// How many fresh mazes to draw of each kind and size
    #[arg(long, default_value_t = 10)]
    fresh: usize,
}

/// A maze, and what is known of its least cost from elsewhere.
struct Task {
    path: PathBuf,
    lower: u64,
    upper: u64,
}

#[derive(Deserialize)]
struct Claims {
    answer: String,
    cost: Option<u64>,
    lower_bound: u64,
    optimal: bool,
    plan: Option<String>,
}

struct Scorer {
    programs: Programs,
    seconds: f64,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let programs = Programs::release()?;
    let scorer = Scorer { programs, seconds: arguments.seconds };
    let (folder, scratch) =
        (workspace::root().join("testdata").join(PROGRAM), tempfile::tempdir()?);
    let unknown = |(name, text): (String, String)| -> Result<Task> {
        let path = scratch.path().join(name);
        fs::write(&path, text)?;
        Ok(Task { path, lower: 0, upper: u64::MAX })
    };

    println!("| Mazes | Decided | Slowest | Proven optimal | Median | Slowest proof | Mean gap |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let sample = |(cost, number)| Task {
        path: folder.join(format!("sample-{number}.txt")),
        lower: cost,
        upper: cost,
    };
    scorer.row("Samples", &SAMPLE_COSTS.into_iter().zip(1..).map(sample).collect::<Vec<_>>())?;
    for tier in TIERS {
        scorer.row(&format!("Ladder, {tier}"), &ladder(&folder.join("ladder"), tier)?)?;
    }
    for (index, tier) in TIERS.into_iter().enumerate().filter(|_| arguments.fresh > 0) {
        let tasks = lookalikes::tier(index, arguments.fresh).into_iter().map(unknown);
        scorer.row(&format!("Fresh, {tier}"), &tasks.collect::<Result<Vec<_>>>()?)?;
    }
    scorer
        .row("1000×1000 hall, 500 mice", &[unknown(("hall".into(), lookalikes::hall(1000, 500)))?])
}

fn ladder(folder: &Path, tier: &str) -> Result<Vec<Task>> {
    let task = |line: &str| {
        let [name, lower, upper] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        Some(Task {
            path: folder.join(name),
            lower: lower.parse().ok()?,
            upper: upper.parse().ok()?,
        })
    };
    let bounds = fs::read_to_string(folder.join("bounds.tsv"))?;
    let lines = bounds.lines().filter(|line| line.starts_with(tier));
    lines.map(|line| task(line).with_context(|| format!("bounds.tsv has {line:?}"))).collect()
}

impl Scorer {
    /// Mazes left unproven are named on standard error.
    fn row(&self, title: &str, tasks: &[Task]) -> Result<()> {
        let (mut decided, mut slowest, mut gaps) = (0, 0.0_f64, 0.0);
        let (mut proofs, mut times) = (Vec::new(), Vec::new());
        for task in tasks {
            let (first, seconds) = self.solve(task, &[])?;
            decided += usize::from(first.answer != "unknown");
            slowest = slowest.max(seconds);

            let (best, seconds) = self.solve(task, &["--optimal"])?;
            let cost = best.cost.unwrap_or(u64::MAX);
            let agree =
                first.lower_bound <= cost && first.cost.is_none_or(|it| it >= best.lower_bound);
            ensure!(agree, "{}: the two runs contradict each other", task.path.display());
            gaps += 1.0 - best.lower_bound as f64 / cost as f64;
            times.push(seconds);
            if best.optimal {
                proofs.push(seconds);
            } else {
                eprintln!("{}: {}..{cost}", task.path.display(), best.lower_bound);
            }
        }
        times.sort_by(f64::total_cmp);
        let (all, proven) = (tasks.len(), proofs.len());
        let (median, slowest_proof) = (times[all / 2], proofs.into_iter().fold(0.0, f64::max));
        println!(
            "| {title} | {decided}/{all} | {slowest:.3} s | {proven}/{all} | {median:.3} s \
             | {slowest_proof:.3} s | {:.2}% |",
            100.0 * gaps / all as f64
        );
        Ok(())
    }

    /// The checked claims of a whole process, and the seconds that it took.
    fn solve(&self, task: &Task, flags: &[&str]) -> Result<(Claims, f64)> {
        let mut command = self.programs.command(PROGRAM);
        command.args(["--json", "--time-limit", &self.seconds.to_string()]).args(flags);
        let started = Instant::now();
        let output = command.arg(&task.path).output()?;
        let seconds = started.elapsed().as_secs_f64();
        let claims = serde_json::from_slice(&output.stdout).map_err(anyhow::Error::from);
        let claims = claims.and_then(|claims| self.check(task, &claims).map(|()| claims));
        Ok((claims.with_context(|| format!("{command:?}"))?, seconds))
    }

    fn check(&self, task: &Task, claims: &Claims) -> Result<()> {
        ensure!(claims.lower_bound <= task.upper, "the bound is above a known plan");
        let (Some(cost), Some(plan)) = (claims.cost, &claims.plan) else { return Ok(()) };
        ensure!(cost >= task.lower.max(claims.lower_bound), "the cost is below a bound");
        let plan_file = tempfile::NamedTempFile::new()?;
        fs::write(&plan_file, plan)?;
        let mut replay = self.programs.command(PROGRAM);
        replay.args(["replay", "--limit", &(cost + 1).to_string()]).arg(&task.path).arg("-");
        let replayed = workspace::output(replay.stdin(plan_file.reopen()?))?;
        ensure!(replayed.trim() == cost.to_string(), "the plan costs {replayed}, not {cost}");
        Ok(())
    }
}
