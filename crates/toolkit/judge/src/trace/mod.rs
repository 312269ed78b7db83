//! Points at the line: reads the trace that a runtime or a checked build leaves.

mod checked;
mod fault;

pub(crate) use checked::{Checked, Trace};
pub(crate) use fault::pascal_error;
