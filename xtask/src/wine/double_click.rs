use anyhow::Result;
use super::Prefix;
pub(super) fn check(prefix: &Prefix) -> Result<()> { Ok(()) }
