//! Branch and bound over which walls to blast, lowest bound first. Beside it run a local search
//! and, where there are few mice, an enumeration of trees that may finish the proof sooner.
//!
//! The search is a sequence of jobs. Their results are taken in order, and each job is chosen from
//! those taken so far. So threads change how soon the sequence is done, but nothing in it.

mod branching;
mod context;
mod enumeration;
mod jobs;
mod listing;
mod memory;
mod node;
mod order;
mod pool;
mod queue;
mod schedule;
#[cfg(test)]
mod tests;

pub(super) use schedule::run;
