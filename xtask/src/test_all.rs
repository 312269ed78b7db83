//! Every test that needs nothing but Rust.

use anyhow::Result;

use crate::{snapshots, workspace};

pub(crate) fn run() -> Result<()> {
    workspace::run(workspace::cargo().args(["messages", "--check"]))?;
    snapshots::run()?;
    workspace::run(workspace::cargo().args(workspace::TEST_CRATES))
}
