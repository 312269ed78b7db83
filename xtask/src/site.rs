//! The playground: one HTML file with its script and its WebAssembly inside.

use std::fs;
use std::io::Read;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::bufread::ZlibEncoder;

use crate::{cross, page, workspace};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// It must load quickly on a phone.
const MOST_BYTES: usize = 3_000_000;

/// Writes `target/site/index.html`, and returns its path.
pub(crate) fn build() -> Result<PathBuf> {
    let (root, target) = (workspace::root(), workspace::root().join("target"));
    let mut module = cross::build(TARGET)?;
    // wasm-bindgen reads sections that a full strip would drop, and then drops them itself.
    module.env("CARGO_PROFILE_RELEASE_STRIP", "debuginfo");
    workspace::run(module.args(["--package", "playground", "--target-dir"]).arg(&target))?;
    // The script's sources import the glue from there.
    let (module, glue) =
        (target.join(TARGET).join("release/playground.wasm"), target.join("site-glue"));
    let bindgen = ["run", "--locked", "--quiet", "--package", "bindgen"];
    workspace::run(workspace::cargo().args(bindgen).arg(module).arg(&glue))?;

    let (module, mut packed) = (fs::read(glue.join("playground_bg.wasm"))?, Vec::new());
    ZlibEncoder::new(&module[..], Compression::best()).read_to_end(&mut packed)?;
    page::install_tools()?;
    let html = fs::read_to_string(root.join("crates/toolkit/web/site/index.html"))?
        .replacen("{{module}}", &BASE64_STANDARD.encode(packed), 1)
        .replacen("{{worker}}", &page::bundled("web/site/script/worker.js")?, 1)
        .replacen("{{script}}", &page::bundled("web/site/script/main.js")?, 1);
    ensure!(html.len() < MOST_BYTES, "the page has {} bytes", html.len());

    let path = target.join("site/index.html");
    fs::create_dir_all(target.join("site"))?;
    fs::write(&path, &html)?;
    println!("wrote {} ({} KB)", path.display(), html.len() / 1000);
    Ok(path)
}
