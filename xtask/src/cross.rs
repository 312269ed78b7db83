//! Builds for other targets than this machine's.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::workspace;

/// `cargo build --release` for a target, whose standard library is fetched if it is missing.
pub(crate) fn build(target: &str) -> Result<Command> {
    let mut cargo = workspace::cargo();
    cargo.args(["build", "--locked", "--release", "--target", target]);
    let rustc = |words: &[&str]| workspace::output(Command::new("rustc").args(words));
    let libraries = rustc(&["--print", "target-libdir", "--target", target])?;
    let mut rustup = Command::new("rustup");
    rustup.args(["target", "add", target]).current_dir(workspace::root()).stderr(Stdio::null());

    // On a machine where rustup can fetch nothing, the library is built from conda-forge's source.
    let prefix = workspace::root().join("target/rust-src");
    let source = prefix.join("lib/rustlib/src/rust/library");
    let is_at_hand = Path::new(libraries.trim()).is_dir();
    if is_at_hand || (!source.is_dir() && workspace::run(&mut rustup).is_ok()) {
        return Ok(cargo);
    }
    if !source.is_dir() {
        let version = rustc(&["--version"])?;
        let package = format!("rust-src={}", version.split(' ').nth(1).unwrap_or_default());
        let mut micromamba = Command::new("micromamba");
        micromamba.args(["create", "-q", "-y", "-c", "conda-forge", "--no-deps", &package, "-p"]);
        workspace::run(micromamba.arg(prefix)).with_context(|| {
            format!("`rustup target add {target}` failed, and so did its stand-in")
        })?;
    }
    cargo.env("RUSTC_BOOTSTRAP", "1").env("__CARGO_TESTS_ONLY_SRC_ROOT", source);
    cargo.arg("-Zbuild-std=std,panic_abort");
    Ok(cargo)
}
