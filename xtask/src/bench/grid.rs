//! Races theseus and jaffar against their rivals, and prints the tables of `docs/speed.md`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::stopwatch::{Runner, race};
use super::{extremes, queries};
use crate::workspace::{self, Programs};

const THESEUS_SHAPES: &[&str] = &[
    "open",
    "random",
    "dense",
    "perfect",
    "braided",
    "baffles",
    "hserpentine",
    "vserpentine",
    "spiral",
    "staircase",
    "rooms",
    "near",
];
const JAFFAR_SHAPES: &[&str] = &["open", "random", "serpentine", "layers", "halls", "braided"];

/// Each problem at the statement's largest size, and with ten times the cells.
pub(crate) const RACES: [(&str, [&str; 2], &[&str]); 2] = [
    ("theseus", ["1000x1000", "3163x3163"], THESEUS_SHAPES),
    ("jaffar", ["50x50x50", "108x108x108"], JAFFAR_SHAPES),
];

#[derive(clap::Parser)]
pub(crate) struct Arguments {
    /// How many times each program runs on each maze
    #[arg(long, default_value_t = 15)]
    rounds: usize,
}

struct Contestants {
    ours: Programs,
    rivals: Programs,
    scratch: TempDir,
    rounds: usize,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let contestants = Contestants {
        ours: Programs::release()?,
        rivals: queries::rivals()?,
        scratch: tempfile::tempdir()?,
        rounds: arguments.rounds,
    };
    workspace::run(&mut contestants.rivals.command("queries"))?;
    for (problem, sizes, shapes) in RACES {
        sizes.into_iter().try_for_each(|size| contestants.shapes(problem, size, shapes))?;
    }
    contestants.extremes()
}

impl Contestants {
    fn shapes(&self, problem: &str, size: &str, shapes: &[&str]) -> Result<()> {
        let ours = Runner::new(self.ours.path(problem), &[]);
        let with_route = Runner::new(self.ours.path(problem), &["--json"]);
        let cpp = Runner::new(&self.compile_baseline(problem)?, &[]);
        let read_only = Runner::new(self.rivals.path("read-only"), &[]);
        let runners = [&ours, &with_route, &cpp, &read_only];

        println!("\n### {problem} {size}\n");
        println!("| Shape | Ours | With route | C++ | Only reading | C++ / ours |");
        println!("|---|--:|--:|--:|--:|--:|");
        let (mut ratios, mut peaks) = (Vec::new(), [0f64; 4]);
        for shape in shapes {
            let maze = self.scratch.path().join("maze.txt");
            self.ours.generate(problem, shape, size, &maze)?;
            check_agreement(&ours, &cpp, &maze).with_context(|| format!("on {shape}"))?;
            let times @ [our_time, _, cpp_time, ..] = race(runners, &maze, self.rounds)?;
            for (peak, runner) in peaks.iter_mut().zip(runners) {
                *peak = peak.max(runner.peak_memory(&maze, self.rivals.path("peak-memory"))?);
            }
            ratios.push(cpp_time / our_time);
            println!("| {shape} | {} | {:.1} |", cells(&times), cpp_time / our_time);
        }
        println!("| *Peak memory, MB* | {} | |", cells(&peaks));
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let worst = ratios.into_iter().fold(f64::INFINITY, f64::min);
        println!("\nGeometric mean {mean:.1}×, worst shape {worst:.1}×.");
        Ok(())
    }

    fn extremes(&self) -> Result<()> {
        let ours = Runner::new(self.ours.path("theseus"), &[]);
        let plain = Runner::new(self.rivals.path("plain-search"), &[]);
        println!("\n### Odd mazes\n");
        println!("| Maze | Ours | Plain search | Ours, 10× the cells | Plain, 10× the cells |");
        println!("|---|--:|--:|--:|--:|");
        for (name, draw) in extremes::ALL {
            let mut times = Vec::new();
            for cells in [1_000_000, 10_000_000] {
                let maze = self.scratch.path().join("maze.txt");
                std::fs::write(&maze, draw(cells))?;
                check_agreement(&ours, &plain, &maze).with_context(|| format!("on {name}"))?;
                times.extend(race([&ours, &plain], &maze, self.rounds)?);
            }
            println!("| {name} | {} |", cells(&times));
        }
        Ok(())
    }

    fn compile_baseline(&self, problem: &str) -> Result<PathBuf> {
        let source = workspace::root().join(format!("xtask/rivals/cpp/{problem}.cpp"));
        let program =
            self.scratch.path().join(problem).with_extension(std::env::consts::EXE_EXTENSION);
        let mut compile = Command::new("g++");
        // It uses nothing of the C++ library, and loading that would slow it unfairly.
        compile.arg("-O2").args(cfg!(target_os = "linux").then_some("-Wl,--as-needed"));
        workspace::run(compile.arg("-o").arg(&program).arg(source))
            .context("the baseline needs g++")?;
        Ok(program)
    }
}

fn check_agreement(ours: &Runner, rival: &Runner, maze: &Path) -> Result<()> {
    let (answer, theirs) = (ours.answer(maze)?, rival.answer(maze)?);
    ensure!(answer == theirs, "we answer {answer:?}, and a rival {theirs:?}");
    Ok(())
}

fn cells(figures: &[f64]) -> String {
    let cell = |figure: &f64| format!("{figure:.*}", usize::from(*figure < 100.0));
    figures.iter().map(cell).collect::<Vec<_>>().join(" | ")
}
