//! The page of `show` and the playground: bundles their scripts, lints them, and tries them in browsers.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::site;
use crate::workspace::{self, Programs};

const SHOW_SCRIPT: &str = "view/page/script/main.js";

/// Writes both scripts' types, and then the bundle of `show`.
pub(crate) fn bundle() -> Result<()> {
    let test =
        ["test", "--quiet", "--package=grid-view", "--package=grid-web", "--lib", "has_the_types"];
    workspace::run(workspace::cargo().args(test).env("WRITE_TYPES", "1"))?;
    install_tools()?;
    Ok(fs::write(bundle_path(), bundled(SHOW_SCRIPT)?)?)
}

pub(crate) fn check() -> Result<()> {
    let site = site::build()?;
    let is_fresh = bundled(SHOW_SCRIPT)? == fs::read_to_string(bundle_path())?;
    ensure!(is_fresh, "the page's bundle is out of date; run `cargo xtask bundle`");
    workspace::run(&mut npm(&["run", "lint"]))?;
    let folder = Programs::dev()?.path(&workspace::problems()?[0].name).with_file_name("");
    workspace::run(npm(&["test"]).env("PROGRAMS", folder).env("SITE", site))
}

fn bundle_path() -> PathBuf {
    workspace::root().join("crates/toolkit/view/page/bundle.js")
}

pub(crate) fn install_tools() -> Result<()> {
    workspace::run(&mut npm(&["ci", "--no-audit", "--no-fund", "--silent"]))
}

/// A script below `crates/toolkit`, with all that it imports.
pub(crate) fn bundled(script: &str) -> Result<String> {
    let script = format!("../../crates/toolkit/{script}");
    workspace::output(&mut npm(&["run", "--silent", "bundle", "--", &script]))
}

fn npm(arguments: &[&str]) -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.args(arguments).current_dir(workspace::root().join("xtask").join("page"));
    npm
}
