//! Every test that needs nothing but Rust.

use anyhow::Result;

use crate::{snapshots, workspace};

pub(crate) fn run() -> Result<()> {
    snapshots::run()?;
    // The one test of testdata is the call above.
    workspace::run(workspace::cargo().args(["test", "--workspace", "--exclude", "testdata"]))
}
