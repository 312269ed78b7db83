//! Builds and runs the race of grid-core's queries, which is a program of `xtask/rivals`.

use std::path::PathBuf;

use anyhow::Result;

use crate::workspace::{self, Programs};

#[derive(clap::Parser)]
pub(crate) struct Arguments {
    /// A folder of Moving AI `.map` and `.map.scen` files, to use instead of drawn maps
    folder: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    workspace::run(rivals()?.command("queries").args(&arguments.folder))
}

/// The release profile builds for size, which would be unfair to a rival's code that is not generic.
pub(super) fn rivals() -> Result<Programs> {
    Programs::from_cargo(&[
        "build",
        "--release",
        "--package=rivals",
        "--config=profile.release.package.grid_pathfinding.opt-level=3",
        "--config=profile.release.package.grid_util.opt-level=3",
    ])
}
