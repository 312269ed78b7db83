//! Good plans without proof. The cheaper the plan in hand, the more the bounds rule out.

mod anneal;
mod random;
mod tree;
mod tunnel;

pub(crate) use anneal::{Annealer, Hint};
#[cfg(test)]
pub(crate) use random::Random;
pub(crate) use tree::Tree;
