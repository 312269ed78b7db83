//! The benchmarks behind the figures in `docs`.

mod extremes;
mod grid;
mod stopwatch;

use anyhow::Result;
use clap::Parser;

#[derive(clap::Subcommand)]
pub(crate) enum Only {
    /// theseus and jaffar against C++, `pathfinding` and the plain search; needs g++
    Grid(grid::Arguments),
}

pub(crate) fn run(only: Option<Only>) -> Result<()> {
    match only {
        Some(Only::Grid(arguments)) => grid::run(&arguments),
        None => grid::run(&Parser::parse_from(["grid"])),
    }
}
