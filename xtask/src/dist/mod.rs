//! The ready-made programs: an archive for each system, and their checksums.

mod archive;
pub(crate) mod hot_code;
mod licences;
mod platform;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use self::archive::Files;
pub(crate) use self::platform::Platform;
use crate::{install, site, workspace};

const CHECKSUMS: &str = "SHA256SUMS";

/// Without `platforms`, for those that this system can build.
pub(crate) fn run(platforms: &[Platform]) -> Result<()> {
    let platforms = if platforms.is_empty() { Platform::BUILT_HERE } else { platforms };
    let playground = fs::read(site::build()?)?;
    let mut archives = Files::new();
    for &platform in platforms {
        let mut files = guides()?;
        files.insert("playground.html".into(), playground.clone());
        files.extend(licences::of(platform)?);
        let mut programs = Vec::new();
        for program in platform.build()? {
            let name = program.file_name().context("a program has no name")?.display().to_string();
            files.insert(name.clone(), fs::read(program)?);
            programs.push(name);
        }
        files.insert(CHECKSUMS.into(), checksums(&files));
        archives.insert(platform.archive(), archive::pack(platform, &files, &programs)?);
    }

    if folder().exists() {
        fs::remove_dir_all(folder())?;
    }
    fs::create_dir_all(folder())?;
    fs::write(folder().join(CHECKSUMS), checksums(&archives))?;
    for (name, bytes) in &archives {
        fs::write(folder().join(name), bytes)?;
        println!("wrote {} ({} KB)", folder().join(name).display(), bytes.len() / 1000);
    }
    if platforms.contains(&Platform::HOST) {
        let scratch = tempfile::tempdir()?;
        install::try_out(&unpack(Platform::HOST, scratch.path())?, &workspace::problems()?)?;
    }
    Ok(())
}

/// Unpacks an archive that has been built, and returns the folder of its programs.
pub(crate) fn unpack(platform: Platform, into: &Path) -> Result<PathBuf> {
    let archive = folder().join(platform.archive());
    let bytes =
        fs::read(&archive).with_context(|| format!("`cargo xtask dist` writes {archive:?}"))?;
    archive::unpack(platform, &bytes, into)?;
    Ok(into.join(platform.folder()))
}

fn folder() -> PathBuf {
    workspace::root().join("target/dist")
}

/// The manual, and the samples that it uses, at the same paths as in the checkout.
fn guides() -> Result<Files> {
    let root = workspace::root();
    let mut names = Vec::from(["README.md", "README.ru.md", "LICENSE"].map(String::from));
    for entry in fs::read_dir(root.join("docs"))? {
        names.push(format!("docs/{}", entry?.file_name().display()));
    }
    for problem in workspace::problems()? {
        let files = problem.cases.iter().map(|case| &case.file);
        let samples = files.filter(|file| file.starts_with("sample"));
        let samples = samples.chain([&problem.first_answered()?.0.file]);
        names.extend(samples.map(|file| format!("testdata/{}/{file}", problem.name)));
    }
    names.into_iter().map(|name| Ok((name.clone(), fs::read(root.join(name))?))).collect()
}

/// As `sha256sum --check` reads them.
fn checksums(files: &Files) -> Vec<u8> {
    let line = |(name, bytes)| format!("{:x}  {name}\n", Sha256::digest(bytes));
    files.iter().map(line).collect::<String>().into()
}
