//! The plans that one node of the search still has to consider.
//!
//! Every plan is given a *tree*: each open cell of the finished maze has a parent one step nearer
//! the entrance, and a wall's parent is the cell it was blasted from whenever that qualifies.
//! A mouse's *way home* follows the tree. Its *walk* is how the hero comes to it empty-handed: from
//! the parent of the wall just blasted, or from the entrance.

use grid_core::Move;
use grid_core::graph::bfs;

use super::halt::Halt;
use crate::solve::model::{Cell, ENTRANCE, FAR, Graph, opposite};

/// In a mouse's lanes, the bit that lets the walk to it pass a cell. The sides are the bits below.
const WALK: u8 = 1 << Move::FLAT.len();

const fn bit(side: Move) -> u8 {
    1 << side as u8
}

/// One side of a split. Every plan agrees with a decision or with its opposite.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decision {
    pub(crate) wall: Cell,
    pub(crate) is_blasted: bool,
}

impl Decision {
    pub(crate) fn opposite(self) -> Self {
        Self { is_blasted: !self.is_blasted, ..self }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Domains {
    /// For each cell, the sides that its parent may be on. A wall with none is never blasted.
    parents: Vec<u8>,
    is_required: Vec<bool>,
    /// For each mouse and cell, the sides by which its way home may leave there, and [`WALK`].
    lanes: Vec<Vec<u8>>,
    /// Limits on each cell's depth in the finished maze.
    pub(super) least_depth: Vec<u32>,
    pub(super) most_depth: Vec<u32>,
    /// The walls that may be blasted.
    walls: Vec<Cell>,
}

impl Domains {
    /// Every plan. Call [`Self::propagate`] next.
    pub(super) fn new(graph: &Graph) -> Self {
        let mut parents = graph.table(0xF);
        parents[graph.cells()] = 0;
        Self {
            parents,
            is_required: graph.table(false),
            lanes: vec![graph.table(0xF | WALK); graph.mice.len()],
            least_depth: Vec::new(),
            most_depth: Vec::new(),
            walls: Vec::new(),
        }
    }

    /// About how much memory this takes.
    pub(super) fn bytes(&self) -> usize {
        (self.parents.len() + 64) * (self.lanes.len() + 18)
    }

    pub(crate) fn walls(&self) -> &[Cell] {
        &self.walls
    }

    pub(crate) fn is_required(&self, wall: Cell) -> bool {
        self.is_required[wall]
    }

    /// Keeps only the plans that agree with `decision`.
    pub(crate) fn decide(&mut self, Decision { wall, is_blasted }: Decision) {
        if is_blasted {
            self.is_required[wall] = true;
        } else {
            self.parents[wall] = 0;
            self.walls.retain(|&other| other != wall);
        }
    }

    pub(super) fn forbid_parent(&mut self, wall: Cell, side: Move) {
        self.parents[wall] &= !bit(side);
    }

    pub(super) fn may_open(&self, cell: Cell) -> bool {
        self.parents[cell] != 0
    }

    pub(super) fn may_have_parent(&self, cell: Cell, side: Move) -> bool {
        self.parents[cell] & bit(side) != 0
    }

    pub(super) fn may_leave(&self, mouse: usize, cell: Cell, side: Move) -> bool {
        self.lanes[mouse][cell] & bit(side) != 0
    }

    /// [`Self::may_leave`] for one mouse, for tight loops.
    pub(super) fn lanes(&self, mouse: usize) -> impl Fn(Cell, Move) -> bool {
        let lanes = &self.lanes[mouse][..];
        move |cell, side| lanes[cell] & bit(side) != 0
    }

    pub(super) fn may_walk(&self, mouse: usize, cell: Cell) -> bool {
        self.lanes[mouse][cell] & WALK != 0
    }

    /// Stops the way home of `mouse` from leaving `cell` by the marked `sides`, and perhaps its
    /// `walk` from passing there.
    pub(super) fn forbid_lanes(&mut self, mouse: usize, cell: Cell, sides: [bool; 4], walk: bool) {
        let sides: u8 =
            Move::FLAT.into_iter().map(|side| u8::from(sides[side as usize]) * bit(side)).sum();
        self.lanes[mouse][cell] &= !(sides | if walk { WALK } else { 0 });
    }

    pub(super) fn parent_sides(&self, cell: Cell) -> impl Iterator<Item = Move> + use<> {
        let parents = self.parents[cell];
        Move::FLAT.into_iter().filter(move |&side| parents & bit(side) != 0)
    }

    /// Draws the consequences of what was decided and forbidden.
    ///
    /// A cell is no nearer than with every possible wall open, and no further than with only the
    /// required ones. A neighbour that is at least that far cannot be its parent.
    pub(super) fn propagate(&mut self, graph: &Graph) -> Result<(), Halt> {
        let is_surely_open = |cell| !graph.is_wall(cell) || self.is_required[cell];
        self.most_depth = depths(graph, |cell, _| cell != graph.cells(), is_surely_open);
        self.least_depth = depths(graph, |cell, side| self.may_have_parent(cell, side), |_| true);
        for cell in ENTRANCE + 1..graph.cells() {
            for (side, parent) in graph.sides(cell) {
                if self.least_depth[parent] >= self.most_depth[cell] {
                    self.forbid_parent(cell, side);
                }
            }
            if self.is_required[cell] && !self.may_open(cell) {
                return Err(Halt::Pruned);
            }
        }
        for lanes in &mut self.lanes {
            for (lane, &parents) in lanes.iter_mut().zip(&self.parents) {
                *lane &= if parents == 0 { 0 } else { parents | WALK };
            }
        }
        self.walls = graph.walls().filter(|&wall| self.may_open(wall)).collect();
        graph.mice.iter().all(|&mouse| self.may_open(mouse)).then_some(()).ok_or(Halt::Pruned)
    }
}

/// Breadth-first depths, entering a cell by a side if `may_enter`, and going on if `may_leave`.
fn depths(
    graph: &Graph,
    may_enter: impl Fn(Cell, Move) -> bool,
    may_leave: impl Fn(Cell) -> bool,
) -> Vec<u32> {
    let onward = |cell| {
        let may_leave = may_leave(cell);
        let step = |(side, next)| (may_leave && may_enter(next, opposite(side))).then_some(next);
        graph.sides(cell).map(step).into_iter().flatten()
    };
    let mut depth = graph.table(FAR);
    bfs(graph.cells(), [ENTRANCE], onward).for_each(|it| depth[it.node] = it.distance as u32);
    depth
}
