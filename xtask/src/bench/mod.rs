//! The benchmarks behind the figures in `docs`.

mod extremes;
mod grid;
mod lookalikes;
mod mouse;
mod patterns;
mod queries;
mod stopwatch;

use anyhow::Result;
use clap::Parser;

pub(crate) use self::grid::RACES;

#[derive(clap::Subcommand)]
pub(crate) enum Only {
    /// All of docs/speed.md: the queries, then theseus and jaffar against their rivals; needs g++
    Grid(grid::Arguments),
    /// grid-core's queries against searches written by hand and published crates
    Queries(queries::Arguments),
    /// The mouse solver on the samples, the ladder, hard and fresh mazes, against C++; needs g++
    Mouse(mouse::Arguments),
}

pub(crate) fn run(only: Option<Only>) -> Result<()> {
    match only {
        Some(Only::Grid(arguments)) => grid::run(&arguments),
        Some(Only::Queries(arguments)) => queries::run(&arguments),
        Some(Only::Mouse(arguments)) => mouse::run(&arguments),
        None => {
            grid::run(&Parser::parse_from(["grid"]))?;
            mouse::run(&Parser::parse_from(["mouse"]))
        }
    }
}
