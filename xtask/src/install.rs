//! Installs the programs as a user would, outside the checkout, and tries them.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::problems::Problem;
use crate::workspace;

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub(crate) fn run() -> Result<()> {
    let (scratch, problems) = (tempfile::tempdir()?, workspace::problems()?);
    let names: Vec<&str> = problems.iter().map(|problem| &*problem.name).collect();
    from_git(scratch.path(), &names)?;
    try_out(&scratch.path().join("from-git/bin"), &problems)?;
    from_packages(scratch.path(), &names)?;
    try_out(&scratch.path().join("from-packages/bin"), &problems)?;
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
fn from_git(scratch: &Path, problems: &[&str]) -> Result<()> {
    let root = workspace::root().to_string_lossy().replace('\\', "/");
    let url = format!("file:///{}", root.trim_start_matches('/'));
    workspace::run(install(scratch, "from-git").args(["--locked", "--git", &url]).args(problems))
}

fn from_packages(scratch: &Path, problems: &[&str]) -> Result<()> {
    let mut shared = vec!["grid-core".to_owned()];
    for entry in fs::read_dir(workspace::root().join("crates/toolkit"))? {
        shared.push(format!("grid-{}", entry?.file_name().display()));
    }
    let crates = || shared.iter().map(String::as_str).chain(problems.iter().copied());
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
    problems.iter().try_for_each(|problem| {
        let mut cargo = install(scratch, "from-packages");
        workspace::run(
            cargo.args(shared.iter().map(patch)).args(["--path", &format!("{problem}-{VERSION}")]),
        )
    })
}

/// Runs the programs in a folder on the first case of each problem that has an answer.
pub(crate) fn try_out(root: &Path, problems: &[Problem]) -> Result<()> {
    for listed @ Problem { name: problem, folder, solve, cases, .. } in problems {
        let (case, expected) = listed.first_answered()?;
        fs::copy(folder.join(&case.file), root.join("maze.txt"))?;
        let run = |arguments: &[&str]| {
            workspace::output(
                Command::new(root.join(problem)).current_dir(root).args(arguments).args(solve),
            )
        };
        let answer = run(&["maze.txt"])?;
        ensure!(answer.trim_end() == expected, "{problem} answers {answer:?}, not {expected:?}");
        if cases.iter().any(|case| case.show) {
            run(&["show", "maze.txt", "-o", "page.html"])?;
        }
    }
    Ok(())
}
