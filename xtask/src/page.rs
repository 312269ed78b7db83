//! The page that `show` writes: bundles its script, lints it, and tries it in headless Chromium.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workspace::{self, Programs};

/// Writes the script's types, and then the bundle.
pub(crate) fn bundle() -> Result<()> {
    let test = ["test", "--quiet", "--package", "grid-view", "--lib", "has_the_types"];
    workspace::run(workspace::cargo().args(test).env("WRITE_TYPES", "1"))?;
    Ok(fs::write(bundle_path(), bundled()?)?)
}

pub(crate) fn check() -> Result<()> {
    let is_fresh = bundled()? == fs::read_to_string(bundle_path())?;
    ensure!(is_fresh, "the page's bundle is out of date; run `cargo xtask bundle`");
    workspace::run(&mut npm(&["run", "lint"]))?;
    let folder = Programs::dev()?.path(&workspace::problems()?[0].name).with_file_name("");
    workspace::run(npm(&["test"]).env("PROGRAMS", folder))
}

fn bundle_path() -> PathBuf {
    workspace::root().join("crates/toolkit/view/page/bundle.js")
}

fn bundled() -> Result<String> {
    workspace::run(&mut npm(&["ci", "--no-audit", "--no-fund"]))?;
    workspace::output(&mut npm(&["run", "--silent", "bundle"]))
}

fn npm(arguments: &[&str]) -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.args(arguments).current_dir(workspace::root().join("xtask").join("page"));
    npm
}
