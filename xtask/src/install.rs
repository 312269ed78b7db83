//! Installs the programs as a user would, outside the checkout, and tries them.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workspace::{self, PROBLEMS};

const SHARED_CRATES: [&str; 3] = ["grid-core", "grid-judge", "grid-cli"];
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A maze of each problem, and its answer as its `cases.toml` has it.
const SAMPLES: [(&str, &str); 3] =
    [("sample-2.txt", "No way 6 2"), ("more-levels-than-rows.txt", "25"), ("sample-2.txt", "true")];

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    from_git(scratch.path())?;
    try_out(&scratch.path().join("from-git"))?;
    from_packages(scratch.path())?;
    try_out(&scratch.path().join("from-packages"))?;
    println!("each program installs and works, from git and from its package");
    Ok(())
}

/// Unoptimised: this checks that nothing is missing, and should not take long.
fn install(scratch: &Path, root: &str) -> Command {
    let mut cargo = workspace::cargo();
    cargo.current_dir(scratch).env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    cargo.args(["install", "--quiet", "--debug", "--target-dir", "target", "--root", root]);
    cargo
}

/// Installs the last commit.
fn from_git(scratch: &Path) -> Result<()> {
    let root = workspace::root().to_string_lossy().replace('\\', "/");
    let url = format!("file:///{}", root.trim_start_matches('/'));
    workspace::run(install(scratch, "from-git").args(["--locked", "--git", &url]).args(PROBLEMS))
}

fn from_packages(scratch: &Path) -> Result<()> {
    let crates = || SHARED_CRATES.into_iter().chain(PROBLEMS);
    let mut package = workspace::cargo();
    package
        .args(["package", "--quiet", "--no-verify", "--allow-dirty", "--target-dir"])
        .arg(scratch);
    workspace::run(package.args(crates().flat_map(|name| ["--package", name])))?;
    for name in crates() {
        let archive = format!("package/{name}-{VERSION}.crate");
        workspace::run(Command::new("tar").current_dir(scratch).args(["-xzf", &archive]))?;
    }
    // The shared crates are in no registry, so their unpacked packages stand in for one.
    let patch = |name| format!("--config=patch.crates-io.{name}.path='{name}-{VERSION}'");
    PROBLEMS.into_iter().try_for_each(|problem| {
        let mut cargo = install(scratch, "from-packages");
        workspace::run(
            cargo.args(SHARED_CRATES.map(patch)).args(["--path", &format!("{problem}-{VERSION}")]),
        )
    })
}

fn try_out(root: &Path) -> Result<()> {
    for (problem, (sample, expected)) in PROBLEMS.into_iter().zip(SAMPLES) {
        fs::copy(
            workspace::root().join("testdata").join(problem).join(sample),
            root.join("maze.txt"),
        )?;
        let run = |arguments: &[&str]| {
            workspace::output(
                Command::new(root.join("bin").join(problem)).current_dir(root).args(arguments),
            )
        };
        let answer = run(&["maze.txt"])?;
        ensure!(answer.trim_end() == expected, "{problem} answers {answer:?}, not {expected:?}");
        run(&["show", "maze.txt", "-o", "page.html"])?;
    }
    Ok(())
}
