//! The commodities of the relaxation, which pay tolls, and the ways they take, in a form that can
//! be priced without a search.

use grid_core::Move;

use crate::solve::model::Cell;

/// Mice go by their index on the graph, groups by theirs in the duals.
#[derive(Clone, Copy, Debug)]
pub(super) enum Commodity {
    /// A mouse on its way home.
    Mouse(usize),
    /// The hero on his empty walk to a mouse.
    Walk(usize),
    /// The first way into a group of mice.
    FirstWay(usize),
}

/// A wall, the side that its parent is on, and its depth. Only a way home knows the last two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Crossing {
    pub(super) wall: Cell,
    pub(super) side: Move,
    pub(super) depth: u32,
}

impl Crossing {
    pub(super) fn of(wall: Cell) -> Self {
        Self { wall, side: Move::Up, depth: 0 }
    }
}

/// Where a route starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    Entrance,
    /// A walk that follows the blast of a wall, from the side of its parent.
    Blast {
        wall: Cell,
        side: Move,
    },
}

/// All that the cost of a way depends on.
#[derive(Clone, PartialEq)]
pub(super) struct Route {
    /// The cost of its steps.
    pub(super) fare: f64,
    pub(super) start: Start,
    pub(super) crossings: Vec<Crossing>,
}
