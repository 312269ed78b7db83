//! Lints the page that `show` writes, and tries it in headless Chromium. Needs Node.js too.

use std::process::Command;

use anyhow::Result;

use crate::workspace::{self, PROBLEMS, Programs};

pub(crate) fn run() -> Result<()> {
    let npm = |arguments: &[&str]| {
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        npm.args(arguments).current_dir(workspace::root().join("xtask").join("page"));
        npm
    };
    workspace::run(&mut npm(&["ci", "--no-audit", "--no-fund"]))?;
    workspace::run(&mut npm(&["run", "lint"]))?;

    let programs = Programs::dev()?;
    let folder = programs.path(PROBLEMS[0]).with_file_name("");
    workspace::run(npm(&["test"]).env("PROGRAMS", folder))
}
