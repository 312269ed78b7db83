//! Times whole processes against each other.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::workspace;

/// A rival this slow is run once: noise cannot matter to it, and waiting does.
const TOO_SLOW_TO_REPEAT: Duration = Duration::from_millis(400);

/// A program that takes a maze on standard input.
#[derive(Clone)]
pub(super) struct Runner {
    program: PathBuf,
    arguments: &'static [&'static str],
}

impl Runner {
    pub(super) fn new(program: &Path, arguments: &'static [&'static str]) -> Self {
        Self { program: program.to_owned(), arguments }
    }

    fn command(&self, maze: &Path) -> Result<Command> {
        let mut command = Command::new(&self.program);
        // Cargo's library path would send the loader of each process through a dozen folders.
        command.args(self.arguments).stdin(File::open(maze)?).env_remove("LD_LIBRARY_PATH");
        Ok(command)
    }

    pub(super) fn answer(&self, maze: &Path) -> Result<String> {
        Ok(workspace::output(&mut self.command(maze)?)?.trim_end().to_owned())
    }

    /// In megabytes of a million bytes, as the `peak-memory` program at `meter` finds it.
    pub(super) fn peak_memory(&self, maze: &Path, meter: &Path) -> Result<f64> {
        let mut command = Command::new(meter);
        command.arg(&self.program).args(self.arguments).stdin(File::open(maze)?);
        Ok(workspace::output(&mut command)?.trim().parse::<f64>()? / 1e6)
    }

    fn time(&self, maze: &Path) -> Result<Duration> {
        let mut command = self.command(maze)?;
        let started = Instant::now();
        workspace::run(command.stdout(Stdio::null()))?;
        Ok(started.elapsed())
    }
}

/// The median milliseconds of each runner. They take turns, so a noisy moment hits them all.
pub(super) fn race<const N: usize>(
    runners: [&Runner; N],
    maze: &Path,
    rounds: usize,
) -> Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds.max(1) {
        for (runner, times) in runners.iter().zip(&mut times) {
            if times.first().is_none_or(|&first| first < TOO_SLOW_TO_REPEAT) {
                times.push(runner.time(maze)?);
            }
        }
    }
    Ok(times.map(|mut times| {
        times.sort();
        1000.0 * times[times.len() / 2].as_secs_f64()
    }))
}
