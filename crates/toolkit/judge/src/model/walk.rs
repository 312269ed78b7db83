//! A search with a switch for each wrong way to move or to take up cells.

use std::collections::VecDeque;

use grid_core::{Matrix, Move, Pos, Size};
use grid_gen::Sketch;

/// As [`Move::offset`] gives, but a wrong program also climbs and moves diagonally.
pub type Offset = [isize; 3];

/// Up, down, left and right.
pub const SIDEWAYS: [Offset; 4] =
    [Move::Up.offset(), Move::Down.offset(), Move::Left.offset(), Move::Right.offset()];
pub(super) const DIAGONAL: [Offset; 4] = [[0, -1, -1], [0, -1, 1], [0, 1, -1], [0, 1, 1]];

/// The number of orders of some items.
pub const fn orders(items: usize) -> usize {
    if items == 0 { 1 } else { items * orders(items - 1) }
}

/// One of the [`orders`] of some steps; 0 is the one given.
pub fn reordered(steps: &[Offset], mut order: usize) -> Vec<Offset> {
    let mut left = steps.to_vec();
    let mut take = |count: usize| {
        let next = left.remove(order % count);
        order /= count;
        next
    };
    (1..=steps.len()).rev().map(&mut take).collect()
}

/// The moves that a search needed to get to each cell.
pub struct Reached {
    pub moves: Matrix<Option<u32>>,
    /// The cells in the order in which the search took them up.
    pub order: Vec<Pos>,
}

impl Reached {
    /// A search that has reached nothing yet.
    pub fn nothing(size: Size) -> Self {
        Self { moves: Matrix::filled(size, None), order: Vec::new() }
    }
}

/// How a search takes up cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// From a queue: the right way.
    BreadthFirst,
    /// From a stack, each marked as it is pushed.
    Stack,
    /// By recursion, each marked as it is entered.
    Recursion,
}

/// A maze as some program sees it.
#[derive(Clone, Copy)]
pub struct Walk<'a> {
    pub maze: &'a Sketch,
    /// The symbols that cannot be entered.
    pub blocked: &'a [u8],
    /// The moves, in the order in which they are tried.
    pub steps: &'a [Offset],
}

impl<'a> Walk<'a> {
    /// Where a step leads, if it can be taken.
    pub fn step(self, from: Pos, [down, south, east]: Offset) -> Option<Pos> {
        let to = Pos::layered(
            from.level.checked_add_signed(down)?,
            from.row.checked_add_signed(south)?,
            from.column.checked_add_signed(east)?,
        );
        (self.maze.size().contains(to) && !self.blocked.contains(&self.maze[to])).then_some(to)
    }

    pub fn neighbours(self, from: Pos) -> impl DoubleEndedIterator<Item = Pos> + 'a {
        self.steps.iter().filter_map(move |&step| self.step(from, step))
    }

    /// Visits every cell that `start` leads to, once each.
    pub fn search(self, start: Pos, strategy: Strategy) -> Reached {
        search_by(self.maze, start, strategy, |from| self.neighbours(from))
    }
}

/// As [`Walk::search`], for moves that are not fixed steps.
pub fn search_by<I: DoubleEndedIterator<Item = Pos>>(
    maze: &Sketch,
    start: Pos,
    strategy: Strategy,
    neighbours: impl Fn(Pos) -> I,
) -> Reached {
    let mut reached = Reached::nothing(maze.size());
    let mut waiting = VecDeque::from([(start, 0)]);
    if strategy != Strategy::Recursion {
        reached.moves[start] = Some(0);
    }
    while let Some((from, moves)) = match strategy {
        Strategy::BreadthFirst => waiting.pop_front(),
        Strategy::Stack | Strategy::Recursion => waiting.pop_back(),
    } {
        if strategy == Strategy::Recursion {
            if reached.moves[from].is_some() {
                continue;
            }
            reached.moves[from] = Some(moves);
            waiting.extend(neighbours(from).rev().map(|to| (to, moves + 1)));
        } else {
            for to in neighbours(from) {
                if reached.moves[to].is_none() {
                    reached.moves[to] = Some(moves + 1);
                    waiting.push_back((to, moves + 1));
                }
            }
        }
        reached.order.push(from);
    }
    reached
}
