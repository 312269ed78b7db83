//! How the search keeps within 1 GB. What is not shared out here is for the table of trees, the
//! distances over floor, and the graph itself.

use super::node::Node;
use crate::solve::bounds::Subproblem;
use crate::solve::model::{Graph, Network};

/// The most nodes under way at once.
pub(super) const MOST_NODES: usize = 8;
/// For the nodes under way, for those that wait, and for the root that the enumeration keeps.
const WORKING_MEMORY: usize = 480 << 20;
pub(super) const QUEUE_MEMORY: usize = 160 << 20;
pub(super) const ENUMERATION_MEMORY: usize = 32 << 20;
/// How many copies of the duals it takes to raise a bound, and to branch.
const ASCENT_COPIES: usize = 5;
const BRANCHING_COPIES: usize = 10;

/// How many nodes can be under way at once. One that there is no room to split can still have its
/// bound raised, and may shrink meanwhile.
pub(super) fn most_nodes(graph: &Graph) -> usize {
    let room = |copies| WORKING_MEMORY / Subproblem::working_bytes(graph, copies);
    let most = room(BRANCHING_COPIES).max(room(ASCENT_COPIES).min(1)).min(MOST_NODES);
    if graph.cells() <= Network::MOST_CELLS { most } else { 0 }
}

pub(super) fn can_split(node: &Node) -> bool {
    node.bytes() <= WORKING_MEMORY / (BRANCHING_COPIES + ASCENT_COPIES)
}
