//! A walk on a grid.

use std::fmt::{self, Write};

use crate::geometry::{Move, Pos};

/// A start and the moves made from it. It prints as their letters, such as `DDRRU`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Pos,
    end: Pos,
    moves: Vec<Move>,
}

impl Route {
    pub(crate) fn new(start: Pos, end: Pos, moves: Vec<Move>) -> Self {
        Self { start, end, moves }
    }

    /// The first cell.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The last cell.
    pub fn end(&self) -> Pos {
        self.end
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves, without copying them.
    pub fn into_moves(self) -> Vec<Move> {
        self.moves
    }

    /// Every cell walked on, both ends included.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        let later = self.moves.iter().scan(self.start, |at, &step| {
            *at = at.step(step)?;
            Some(*at)
        });
        std::iter::once(self.start).chain(later)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|step| f.write_char(step.letter()))
    }
}
