//! The plans that one branch of the search still has to consider.
//!
//! Every plan is given a *tree*: each open cell of the finished maze has a parent one step nearer
//! the entrance, and a wall's parent is the cell it was blasted from whenever that qualifies.
//! A mouse's *way home* follows the tree. Its *walk* is how the hero comes to it empty-handed: from
//! the parent of the wall just blasted, or from the entrance.

use crate::solve::model::{Board, Cell, ENTRANCE, FAR, SIDES, opposite};

/// Which of a mouse's lanes a search keeps to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// All that are not ruled out. Only this gives a bound.
    Possible = 0,
    /// Those that were nearly the cheapest a moment ago: enough to steer the tolls by.
    Promising = 4,
}

/// For one mouse and cell, a set of sides in each [`Scope`].
#[derive(Clone, Copy)]
pub(crate) struct Lane(u8);

impl Lane {
    pub(super) fn allows(self, scope: Scope, side: usize) -> bool {
        self.0 >> (scope as usize + side) & 1 == 1
    }

    /// Keeps or drops `side`, given how much dearer than the cheapest a way through it is.
    pub(super) fn judge(&mut self, side: usize, excess: f64, margins: Margins) {
        let is_possible = self.allows(Scope::Possible, side) && excess <= margins.possible;
        let is_promising = is_possible && excess <= margins.promising;
        self.0 &= !(0x11 << side);
        self.0 |= (u8::from(is_possible) | u8::from(is_promising) << 4) << side;
    }
}

/// The most excess that a lane of each [`Scope`] may have.
#[derive(Clone, Copy)]
pub(super) struct Margins {
    pub(super) possible: f64,
    pub(super) promising: f64,
}

#[derive(Clone)]
pub(crate) struct Choices {
    /// For each cell, the sides that its parent may be on. A wall with none is never blasted.
    parents: Vec<u8>,
    is_required: Vec<bool>,
    /// For each mouse and cell, the sides by which the mouse may leave it on its way home.
    pub(super) ways: Vec<Vec<Lane>>,
    /// For each mouse and cell, as side 0, whether its walk may pass there.
    pub(super) walks: Vec<Vec<Lane>>,
    /// Limits on each cell's depth in the finished maze.
    pub(super) least_depth: Vec<u32>,
    pub(super) most_depth: Vec<u32>,
    /// The walls that may be blasted.
    walls: Vec<Cell>,
}

impl Choices {
    /// Every plan. Call [`Self::settle`] next.
    pub(crate) fn new(board: &Board) -> Self {
        let lanes = vec![board.table(Lane(0xFF)); board.mice.len()];
        let mut parents = board.table(0xF);
        parents[board.cells()] = 0;
        Self {
            parents,
            is_required: board.table(false),
            ways: lanes.clone(),
            walks: lanes,
            least_depth: Vec::new(),
            most_depth: Vec::new(),
            walls: Vec::new(),
        }
    }

    /// About how much memory this takes.
    pub(crate) fn bytes(&self) -> usize {
        (self.parents.len() + 64) * (2 * self.ways.len() + 18)
    }

    pub(crate) fn walls(&self) -> &[Cell] {
        &self.walls
    }

    pub(crate) fn is_required(&self, wall: Cell) -> bool {
        self.is_required[wall]
    }

    pub(crate) fn require(&mut self, wall: Cell) {
        self.is_required[wall] = true;
    }

    pub(crate) fn forbid(&mut self, wall: Cell) {
        self.parents[wall] = 0;
    }

    pub(super) fn forbid_parent(&mut self, wall: Cell, side: usize) {
        self.parents[wall] &= !(1 << side);
    }

    pub(super) fn may_open(&self, cell: Cell) -> bool {
        self.parents[cell] != 0
    }

    pub(super) fn may_have_parent(&self, cell: Cell, side: usize) -> bool {
        self.parents[cell] >> side & 1 == 1
    }

    pub(super) fn parent_sides(&self, cell: Cell) -> impl Iterator<Item = usize> + use<> {
        let parents = self.parents[cell];
        SIDES.filter(move |side| parents >> side & 1 == 1)
    }

    /// Draws the consequences of what was required and forbidden. `None` if no plan is left.
    ///
    /// A cell is no nearer than with every possible wall open, and no further than with only the
    /// required ones. A neighbour that is at least that far cannot be its parent.
    pub(crate) fn settle(&mut self, board: &Board) -> Option<()> {
        let is_surely_open = |cell| !board.is_wall(cell) || self.is_required[cell];
        self.most_depth = depths(board, |cell, _| cell != board.cells(), is_surely_open);
        self.least_depth = depths(board, |cell, side| self.may_have_parent(cell, side), |_| true);
        for cell in ENTRANCE + 1..board.cells() {
            for (side, parent) in board.neighbours(cell).into_iter().enumerate() {
                if self.least_depth[parent] >= self.most_depth[cell] {
                    self.forbid_parent(cell, side);
                }
            }
            if self.is_required[cell] && !self.may_open(cell) {
                return None;
            }
        }
        for (ways, walks) in self.ways.iter_mut().zip(&mut self.walks) {
            for ((way, walk), &parents) in ways.iter_mut().zip(walks).zip(&self.parents) {
                way.0 &= parents * 0x11;
                walk.0 &= if parents == 0 { 0 } else { 0xFF };
            }
        }
        self.walls = board.walls().filter(|&wall| self.may_open(wall)).collect();
        board.mice.iter().all(|&mouse| self.may_open(mouse)).then_some(())
    }
}

/// Breadth-first depths, entering a cell by a side if `may_enter`, and going on if `may_leave`.
fn depths(
    board: &Board,
    may_enter: impl Fn(Cell, usize) -> bool,
    may_leave: impl Fn(Cell) -> bool,
) -> Vec<u32> {
    let (mut depth, mut queue, mut head) = (board.table(FAR), vec![ENTRANCE], 0);
    depth[ENTRANCE] = 0;
    while let Some(&cell) = queue.get(head) {
        head += 1;
        for (side, next) in board.neighbours(cell).into_iter().enumerate() {
            if depth[next] == FAR && may_enter(next, opposite(side)) {
                depth[next] = depth[cell] + 1;
                queue.extend(may_leave(next).then_some(next));
            }
        }
    }
    depth
}
