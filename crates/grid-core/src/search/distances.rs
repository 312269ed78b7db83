//! The distance of every cell.

use crate::{Pos, Size};

const UNREACHED: u32 = u32::MAX;

/// How many moves each cell is from the nearest start. See [`Search::distances`](crate::Search::distances).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    size: Size,
    moves: Vec<u32>,
}

impl Distances {
    pub(super) fn unreached(size: Size) -> Self {
        Self { size, moves: vec![UNREACHED; size.cells()] }
    }

    pub(super) fn set(&mut self, pos: Pos, moves: u32) {
        self.moves[self.size.index(pos)] = moves;
    }

    /// The distance of a cell, if it can be reached.
    pub fn get(&self, pos: Pos) -> Option<u32> {
        let moves = self.size.contains(pos).then(|| self.moves[self.size.index(pos)]);
        moves.filter(|&moves| moves != UNREACHED)
    }

    /// The cells that can be reached, in reading order, each with its distance.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, u32)> {
        let reached = self.moves.iter().enumerate().filter(|&(_, &moves)| moves != UNREACHED);
        reached.map(|(index, &moves)| (self.size.pos(index), moves))
    }
}
