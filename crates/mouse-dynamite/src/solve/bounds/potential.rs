//! Charges for the empty walks without tracing them.
//!
//! Take a *potential*: any function of depth in the finished maze that is 0 at the entrance and
//! changes by at most 1 at a step. An empty walk is at least as long as the potential rises along
//! it. Walks start beside a wall just blasted or at the entrance, and end at a mouse or at the
//! entrance. So charge each mouse its potential, and refund each wall that of the cell before it.
//! A plan then costs at least a part for each mouse and a part for each wall, and each part grows
//! with depth.

use crate::solve::model::{Cell, Graph, Site};

/// A potential that falls with depth and then rises. The best turning point has about as many
/// walls as mice beyond it, so that they can pair off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Potential {
    /// How far the rising part lies below the depth: twice the depth of the turning point.
    drop: u32,
}

impl Potential {
    /// Each mouse pays for the walk out to it; each blast is refunded the walk to its wall.
    pub(crate) const RISING: Self = Self { drop: 0 };
    /// Each blast pays for the walk home; each mouse is refunded that walk.
    pub(crate) const FALLING: Self = Self { drop: u32::MAX };

    /// `N` potentials that turn at even intervals, from the entrance to `depth`.
    pub(super) fn range<const N: usize>(depth: u32) -> [Self; N] {
        std::array::from_fn(|index| Self { drop: 2 * (depth as usize * index / (N - 1)) as u32 })
    }

    /// It does not fall at the first step, as the step onto the entrance is free.
    #[inline]
    pub(super) fn at(self, depth: u32) -> i64 {
        let depth = i64::from(depth);
        (depth.min(1) - depth).max(depth - i64::from(self.drop))
    }

    /// The part of a wall at `depth`. Blasting it from a further side is two loaded steps dearer,
    /// and adds at most two empty ones to the refund.
    #[inline]
    pub(crate) fn wall(self, graph: &Graph, depth: u32) -> u64 {
        graph.blasting(depth).wrapping_add_signed(-(graph.step as i64) * self.at(depth - 1))
    }

    /// The parts of `walls` and of the mice, where blasting those leaves the maze as `finished`.
    pub(crate) fn charge(self, graph: &Graph, finished: &Site<'_>, walls: &[Cell]) -> u64 {
        let walls = walls.iter().map(|&wall| self.wall(graph, finished.depth(wall)));
        walls.chain(graph.mice.iter().map(|&mouse| self.mouse(graph, finished.depth(mouse)))).sum()
    }

    /// The part of a mouse at `depth`.
    #[inline]
    pub(crate) fn mouse(self, graph: &Graph, depth: u32) -> u64 {
        graph.carrying(depth).wrapping_add_signed(graph.step as i64 * self.at(depth))
    }
}
