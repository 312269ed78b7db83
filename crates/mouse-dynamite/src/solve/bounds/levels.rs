//! Charges for the empty returns that a [`Potential`] overlooks.
//!
//! The *level* of a cell is the fewest walls on a way to it, itself included. A plan blasts a first
//! wall of each level, up to that of the last mouse, and only a mouse of that level or a lower one
//! can come home after it. Where there are too few such mice, some of those blasts return empty.

use grid_core::graph::dijkstra;

use super::potential::Potential;
use crate::solve::model::{Cell, ENTRANCE, FAR, Graph};

/// The least depths of walls that are sure to be followed by an empty return.
#[derive(Clone)]
pub(crate) struct EmptyReturns(Vec<u32>);

impl EmptyReturns {
    /// For the plans that enter only cells with a `least_depth`, and at no lesser depth.
    pub(crate) fn new(graph: &Graph, least_depth: &[u32]) -> Self {
        let onward = |cell: Cell| {
            let open = graph.neighbours(cell).into_iter().filter(|&to| least_depth[to] < FAR);
            open.map(|to| (to, u64::from(graph.is_wall(to))))
        };
        let (mut levels, mut depths) = (graph.table(0), vec![0]);
        for visit in dijkstra(graph.cells(), [ENTRANCE], onward) {
            let level = visit.distance as usize;
            levels[visit.node] = level;
            depths.resize(level + 1, FAR);
            depths[level] = depths[level].min(least_depth[visit.node]);
        }
        let mut mice: Vec<usize> = graph.mice.iter().map(|&mouse| levels[mouse]).collect();
        mice.sort_unstable();
        // The deepest blasts gain most from a mouse, so they get theirs first.
        let (mut spare, mut empty) = (mice.len(), Vec::new());
        for level in (1..=mice.last().copied().unwrap_or(0)).rev() {
            match spare.min(mice.partition_point(|&other| other <= level)) {
                0 => empty.push(depths[level]),
                some => spare = some - 1,
            }
        }
        Self(empty)
    }

    /// What they cost beyond the parts that `potential` gives their walls. That grows with depth.
    pub(crate) fn cost(&self, graph: &Graph, potential: Potential) -> u64 {
        let whole = |depth| graph.blasting(depth) + graph.returning(depth);
        self.0.iter().map(|&depth| whole(depth) - potential.wall(graph, depth)).sum()
    }
}
