//! Good plans without proof. The cheaper the plan in hand, the more the bounds rule out.

mod anneal;
mod reroute;
mod skeleton;
mod tree;
mod tunnel;

#[cfg(test)]
pub(crate) use anneal::fraction;
pub(crate) use anneal::{Annealer, Hint};
pub(crate) use reroute::Rerouter;
pub(crate) use tree::Tree;
