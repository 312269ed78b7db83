//! Times the mouse solver, checks its claims, and prints the table of `docs/mouse-solver.md`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::lookalikes::{self, TIERS};
use super::patterns;
use crate::workspace::{self, Programs};

const PROGRAM: &str = "mouse-dynamite";
/// The baseline heeds its time limit, and fits in memory, only on files up to this many bytes.
const BASELINE_BYTES: u64 = 4000;
const SAMPLE_COSTS: [u64; 8] = [4, 58, 31, 496, 1425, 1040, 1324, 1432];

#[derive(clap::Parser)]
pub(crate) struct Arguments {
    /// The time limit for each maze
    #[arg(long, default_value_t = 10.0)]
    seconds: f64,
    /// How many fresh mazes to draw of each kind and size
    #[arg(long, default_value_t = 10)]
    fresh: usize,
    /// How many small mazes of regular patterns to decide
    #[arg(long, default_value_t = 3000)]
    patterns: u64,
    /// The baseline's time limit for each maze
    #[arg(long, default_value_t = 1.0)]
    baseline_seconds: f64,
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
    baseline: PathBuf,
    baseline_seconds: f64,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let programs = Programs::release()?;
    let (folder, scratch) =
        (workspace::root().join("testdata").join(PROGRAM), tempfile::tempdir()?);
    let baseline = scratch.path().join("reference").with_extension(std::env::consts::EXE_EXTENSION);
    let source = workspace::root().join("xtask/rivals/cpp/reference.cpp");
    workspace::run(Command::new("g++").args(["-O2", "-o"]).arg(&baseline).arg(source))
        .context("the baseline needs g++")?;
    let &Arguments { seconds, baseline_seconds, .. } = arguments;
    let scorer = Scorer { programs, seconds, baseline, baseline_seconds };
    let unknown = |(name, text): (String, String)| -> Result<Task> {
        let path = scratch.path().join(name);
        fs::write(&path, text)?;
        Ok(Task { path, lower: 0, upper: u64::MAX })
    };

    println!(
        "| Mazes | Decided | Slowest | Proven optimal | Median | Slowest proof | Mean gap | Baseline |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let sample = |(cost, number)| Task {
        path: folder.join(format!("sample-{number}.txt")),
        lower: cost,
        upper: cost,
    };
    scorer.row("Samples", &SAMPLE_COSTS.into_iter().zip(1..).map(sample).collect::<Vec<_>>())?;
    for tier in TIERS {
        scorer.row(&format!("Ladder, {tier}"), &ladder(&folder.join("ladder"), tier)?)?;
    }
    for tier in ["rock", "tie", "giant"] {
        scorer.row(&format!("Hard, {tier}"), &ladder(&folder.join("hard"), tier)?)?;
    }
    for (index, tier) in TIERS.into_iter().enumerate().filter(|_| arguments.fresh > 0) {
        let tasks = lookalikes::tier(index, arguments.fresh).into_iter().map(unknown);
        scorer.row(&format!("Fresh, {tier}"), &tasks.collect::<Result<Vec<_>>>()?)?;
    }
    scorer.row(
        "1000×1000 hall, 500 mice",
        &[unknown(("hall".into(), lookalikes::hall(1000, 500)))?],
    )?;
    scorer.decide((0..arguments.patterns).map(patterns::draw).map(unknown))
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
        let (mut tried, mut matched) = (0, 0);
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
            if fs::metadata(&task.path)?.len() <= BASELINE_BYTES {
                let [lower, upper] = self.baseline(task)?;
                let agree = lower <= cost && upper >= best.lower_bound;
                ensure!(agree, "{}: the baseline contradicts us", task.path.display());
                (tried, matched) = (tried + 1, matched + usize::from(lower == upper));
            }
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
             | {slowest_proof:.3} s | {:.2}% | {matched}/{tried} |",
            100.0 * gaps / all as f64
        );
        Ok(())
    }

    /// Decides each of `tasks`, and sums up in a sentence.
    fn decide(&self, tasks: impl Iterator<Item = Result<Task>>) -> Result<()> {
        let (mut all, mut slow, mut undecided, mut slowest) = (0, 0, 0, 0.0_f64);
        for task in tasks {
            let task = task?;
            let (claims, seconds) = self.solve(&task, &[])?;
            if seconds > 1.0 {
                eprintln!("{}: {} in {seconds:.3} s", task.path.display(), claims.answer);
            }
            (all, slow, slowest) =
                (all + 1, slow + usize::from(seconds > 1.0), slowest.max(seconds));
            undecided += usize::from(claims.answer == "unknown");
            fs::remove_file(&task.path)?;
        }
        println!(
            "\nPatterns: {all}, undecided {undecided}, over 1 s {slow}, slowest {slowest:.3} s"
        );
        Ok(())
    }

    /// The baseline's bound and cost.
    fn baseline(&self, task: &Task) -> Result<[u64; 2]> {
        let mut command = Command::new(&self.baseline);
        command.arg(self.baseline_seconds.to_string()).stdin(File::open(&task.path)?);
        let output = workspace::output(&mut command)?;
        let mut numbers = output.split_whitespace().map(str::parse);
        let mut next = || anyhow::Ok(numbers.next().context("the baseline says too little")??);
        Ok([next()?, next()?])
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
