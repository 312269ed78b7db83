//! The licences of all that is linked into the programs and the playground.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::Platform;
use super::archive::Files;
use crate::{site, workspace};

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    repository: Option<String>,
    /// The workspace's own crates have none.
    source: Option<String>,
    manifest_path: PathBuf,
}

pub(super) fn of(platform: Platform) -> Result<Files> {
    let sysroot = workspace::output(Command::new("rustc").args(["--print", "sysroot"]))?;
    let rust = Path::new(sysroot.trim()).join("share/doc/rust/COPYRIGHT-library.html");
    // The C runtime is the builder's, and these are where Debian and Ubuntu keep its terms.
    let runtime: &[(&str, &str)] = match platform {
        Platform::Linux => &[
            ("glibc.txt", "/usr/share/doc/libc6-dev/copyright"),
            ("LGPL-2.1.txt", "/usr/share/common-licenses/LGPL-2.1"),
        ],
        Platform::Windows if platform.target().ends_with("gnu") => {
            &[("mingw-w64.txt", "/usr/share/doc/mingw-w64-common/copyright")]
        }
        _ => &[],
    };
    let copied = runtime.iter().map(|&(name, path)| (name, path.into()));
    let mut files = Files::from([("licences/crates.txt".into(), crates(platform)?.into())]);
    for (name, path) in copied.chain([("rust.html", rust)]) {
        let text = fs::read(&path).with_context(|| format!("cannot read the licence {path:?}"))?;
        files.insert(format!("licences/{name}"), text);
    }
    Ok(files)
}

/// A list of the crates, and then each text once, under the names of those that carry it.
fn crates(platform: Platform) -> Result<String> {
    let problems = workspace::problems()?;
    let mut linked = dependencies(&platform.target(), problems.iter().map(|it| &*it.name))?;
    linked.extend(dependencies(site::TARGET, ["playground"].into_iter())?);
    let metadata = ["metadata", "--locked", "--format-version=1"];
    let Metadata { packages } =
        serde_json::from_str(&workspace::output(workspace::cargo().args(metadata))?)?;

    let mut page = String::from("The programs and the playground contain these crates.\n\n");
    let mut carriers: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for package in packages.iter().filter(|package| package.source.is_some()) {
        let Package { name, version, license, authors, repository, manifest_path, .. } = package;
        if !linked.contains(&format!("{name} v{version}")) {
            continue;
        }
        let license = license.as_ref().with_context(|| format!("{name} states no licence"))?;
        writeln!(page, "{name} {version}: {license}")?;
        authors.iter().chain(repository).try_for_each(|line| writeln!(page, "    {line}"))?;
        for entry in fs::read_dir(manifest_path.with_file_name(""))? {
            let path = entry?.path();
            let file = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            let starts = ["LICEN", "UNLICEN", "COPYING", "COPYRIGHT", "NOTICE"];
            if path.is_file() && starts.iter().any(|start| file.starts_with(start)) {
                carriers.entry(fs::read_to_string(path)?.trim().into()).or_default().push(name);
            }
        }
    }
    for (text, names) in carriers {
        writeln!(page, "\n{}\n{}\n\n{text}", "=".repeat(80), names.join(", "))?;
    }
    Ok(page)
}

/// Each as `name vVERSION`.
fn dependencies<'a>(
    target: &str,
    packages: impl Iterator<Item = &'a str>,
) -> Result<BTreeSet<String>> {
    let mut tree = workspace::cargo();
    tree.args(["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"]);
    tree.args(["--target", target]).args(packages.flat_map(|name| ["--package", name]));
    let name = |line: &str| line.split(" (").next().unwrap_or(line).to_owned();
    Ok(workspace::output(&mut tree)?.lines().map(name).collect())
}
