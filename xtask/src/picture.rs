//! Makes the README's picture with `show`, from the maze beside it.

use std::fs;

use anyhow::{Result, ensure};

use crate::workspace::{self, Programs};

/// With `check`, fails instead if the committed picture is not what `show` draws now.
pub(crate) fn run(check: bool) -> Result<()> {
    let (docs, scratch) = (workspace::root().join("docs"), tempfile::tempdir()?);
    let (committed, fresh) = (docs.join("picture.svg"), scratch.path().join("picture.svg"));
    let mut show = Programs::dev()?.command("theseus");
    show.args(["show", "maze.txt", "-o"]).arg(if check { &fresh } else { &committed });
    workspace::run(show.current_dir(&docs))?;
    ensure!(
        !check || fs::read(fresh)? == fs::read(committed)?,
        "docs/picture.svg is out of date; run `cargo xtask picture`"
    );
    Ok(())
}
