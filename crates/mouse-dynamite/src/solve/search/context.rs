//! What every job is given.

use crate::solve::model::{Graph, Rooms};
use crate::solve::options::Stop;

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) graph: &'a Graph,
    pub(super) rooms: &'a Rooms,
    pub(super) stop: Stop<'a>,
    /// Only plans that cost less are of interest.
    pub(super) cutoff: u64,
}
