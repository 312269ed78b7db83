//! Finds the checkout, and builds and runs things in it.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::problems::{self, Problem};

/// The Cargo command that tests everything in `crates`, and the released API.
pub(crate) const TEST_CRATES: [&str; 6] = [
    "test",
    "--workspace",
    "--exclude=testdata",
    "--exclude=xtask",
    "--exclude=rivals",
    "--exclude=bindgen",
];

/// The top folder of the checkout.
pub(crate) fn root() -> PathBuf {
    // Cargo says where the package is at run time too, which holds after the checkout has moved.
    let package =
        std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&package).parent().expect("a member lies inside its workspace").to_owned()
}

pub(crate) fn problems() -> Result<Vec<Problem>> {
    problems::all(root().join("testdata"))
}

pub(crate) fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root());
    cargo
}

/// Runs a command that must succeed.
pub(crate) fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed with {status}");
    Ok(())
}

/// Runs a command that must succeed, and returns its standard output.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// Programs that have been built, by name.
pub(crate) struct Programs(BTreeMap<String, PathBuf>);

impl Programs {
    pub(crate) const AS_JSON: &str = "--message-format=json-render-diagnostics";

    /// The problems' programs, from the same build as the tests, so that nothing is built twice.
    pub(crate) fn dev() -> Result<Self> {
        Self::from_cargo(&[&TEST_CRATES[..], &["--no-run"]].concat())
    }

    /// The problems' programs, as users install them.
    pub(crate) fn release() -> Result<Self> {
        let mut build = cargo();
        build.args(["build", "--release"]);
        Self::of_problems(build)
    }

    /// The problems' programs, from a `cargo build`.
    pub(crate) fn of_problems(mut build: Command) -> Result<Self> {
        Self::built_by(build.args(problems()?.iter().flat_map(|it| ["--package", &it.name])))
    }

    /// Whatever a Cargo command builds.
    pub(crate) fn from_cargo(arguments: &[&str]) -> Result<Self> {
        Self::built_by(cargo().args(arguments))
    }

    fn built_by(cargo: &mut Command) -> Result<Self> {
        Self::reported_by(cargo.arg(Self::AS_JSON))
    }

    /// Whatever is built by a Cargo command that has been given [`Self::AS_JSON`].
    pub(crate) fn reported_by(cargo: &mut Command) -> Result<Self> {
        #[derive(Deserialize)]
        struct Artifact {
            executable: PathBuf,
        }
        let messages = output(cargo)?;
        let artifacts =
            messages.lines().filter_map(|line| serde_json::from_str::<Artifact>(line).ok());
        let named =
            |it: Artifact| Some((it.executable.file_stem()?.to_str()?.to_owned(), it.executable));
        Ok(Self(artifacts.filter_map(named).collect()))
    }

    pub(crate) fn path(&self, name: &str) -> &Path {
        &self.0[name]
    }

    /// It speaks English, whatever the system does.
    pub(crate) fn command(&self, name: &str) -> Command {
        let mut command = Command::new(self.path(name));
        command.env("LANGUAGE", "en");
        command
    }

    /// Writes the maze of a shape and size on which speed is measured.
    pub(crate) fn generate(&self, problem: &str, shape: &str, size: &str, to: &Path) -> Result<()> {
        let arguments = ["gen", "--shape", shape, "--size", size, "--seed", "1"];
        run(self.command(problem).args(arguments).stdout(File::create(to)?))
    }
}
