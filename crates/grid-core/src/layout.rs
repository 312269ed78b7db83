//! Where each cell's bit is.
//!
//! Rows start on a byte, and all but narrow ones on a word. Every row ends in at least one closed
//! bit, and a closed row lies above and below each level. So a move is a fixed offset from a cell's
//! index, and a search never compares coordinates.

use crate::{Move, Pos, Size};

/// Closed bits at either end, so that a word can be loaded around any cell.
pub(crate) const MARGIN: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) size: Size,
    /// Bits from a row to the next.
    pub(crate) stride: usize,
    /// Bits from a level to the next.
    pub(crate) level_span: usize,
}

impl Layout {
    pub(crate) fn new(size: Size) -> Self {
        let stride = Self::stride(size.columns);
        Self { size, stride, level_span: (size.rows + 1) * stride }
    }

    pub(crate) fn stride(columns: usize) -> usize {
        (columns + 1).next_multiple_of(if columns < 32 { 8 } else { 64 })
    }

    /// The length of a bit plane in this layout: a whole number of words, with one to spare for
    /// passes that take them in pairs.
    pub(crate) fn bytes(self) -> usize {
        (3 * MARGIN + self.size.levels * self.level_span + self.stride).next_multiple_of(64) / 8
    }

    pub(crate) fn index(self, pos: Pos) -> usize {
        MARGIN + pos.level * self.level_span + (pos.row + 1) * self.stride + pos.column
    }

    pub(crate) fn pos(self, index: usize) -> Pos {
        let offset = index - MARGIN - self.stride;
        let on_level = offset % self.level_span;
        Pos::layered(offset / self.level_span, on_level / self.stride, on_level % self.stride)
    }

    /// The index one move on. A fall from the last level may lie past the end of a plane.
    #[inline]
    pub(crate) fn step(self, index: usize, step: Move) -> usize {
        match step {
            Move::Up => index - self.stride,
            Move::Down => index + self.stride,
            Move::Left => index - 1,
            Move::Right => index + 1,
            Move::Fall => index + self.level_span,
        }
    }

    /// The index from which `step` leads to `index`.
    #[inline]
    pub(crate) fn step_back(self, index: usize, step: Move) -> usize {
        step.opposite().map_or_else(|| index - self.level_span, |back| self.step(index, back))
    }
}
