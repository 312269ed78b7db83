//! The distance of every cell.

use crate::{Matrix, Pos, Size};

const UNREACHED: u32 = u32::MAX;

/// How many moves each cell is from the nearest start. See [`Search::distances`](crate::Search::distances).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances(Matrix<u32>);

impl Distances {
    pub(super) fn unreached(size: Size) -> Self {
        Self(Matrix::filled(size, UNREACHED))
    }

    pub(super) fn set(&mut self, pos: Pos, moves: u32) {
        self.0[pos] = moves;
    }

    /// The distance of a cell, if it can be reached.
    pub fn get(&self, pos: Pos) -> Option<u32> {
        self.0.get(pos).copied().filter(|&moves| moves != UNREACHED)
    }

    /// The cells that can be reached, in reading order, each with its distance.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.0.iter().map(|(pos, &moves)| (pos, moves)).filter(|&(_, moves)| moves != UNREACHED)
    }
}
