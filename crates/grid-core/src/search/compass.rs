//! A*'s estimate, the Manhattan distance to one cell, in the form that whole tiles can use.

use super::tiling::{FIRST_COLUMN, LAST_COLUMN};
use crate::Pos;

/// The fewest moves that could join two cells.
#[inline]
pub(super) fn manhattan(from: Pos, to: Pos) -> usize {
    from.level.abs_diff(to.level) + from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
}

/// The cells of a tile from which a move up, down, left and right nears the target.
pub(super) type Nearing = [u64; 4];

/// Where a tile lies from the target's. It is worked out once, when the tile is first reached.
pub(super) mod bearing {
    pub(in super::super) const ABOVE: u8 = 1;
    pub(in super::super) const BELOW: u8 = 2;
    pub(in super::super) const LEFT: u8 = 4;
    pub(in super::super) const RIGHT: u8 = 8;
}

/// Tells the moves that near the target from the detours.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Compass {
    pub(super) target: Pos,
    /// For the target's own tile.
    nearing: Nearing,
}

impl Compass {
    #[inline]
    pub(super) fn towards(target: Pos) -> Self {
        let (row, column) = (target.row % 8, target.column % 8);
        let left_of = |column: usize| FIRST_COLUMN * ((1 << column) - 1);
        let nearing =
            [!0xff << (8 * row), !(!0 << (8 * row)), !left_of(column + 1), left_of(column)];
        Self { target, nearing }
    }

    /// Of the tile whose first cell is `corner`.
    #[inline]
    pub(super) fn bearing(&self, corner: Pos) -> u8 {
        u8::from(corner.row + 8 <= self.target.row) * bearing::ABOVE
            + u8::from(corner.row > self.target.row) * bearing::BELOW
            + u8::from(corner.column + 8 <= self.target.column) * bearing::LEFT
            + u8::from(corner.column > self.target.column) * bearing::RIGHT
    }

    #[inline(always)]
    pub(super) fn nearing(&self, bearing: u8) -> Nearing {
        let all = |side: u8| if bearing & side == 0 { 0 } else { u64::MAX };
        let [above, below, left_of, right_of] =
            [bearing::ABOVE, bearing::BELOW, bearing::LEFT, bearing::RIGHT].map(all);
        let [up, down, left, right] = self.nearing;
        [
            up & !above | below,
            down & !below | above,
            left & !left_of | right_of,
            right & !right_of | left_of,
        ]
    }
}

/// `cells`, and all of `free` that they reach within their tile by `nearing` moves.
#[inline(always)]
pub(super) fn fill(mut cells: u64, free: u64, [up, down, left, right]: Nearing) -> u64 {
    let (up, down) = (up >> 8 & free, down << 8 & free);
    let (left, right) = ((left & !FIRST_COLUMN) >> 1 & free, (right & !LAST_COLUMN) << 1 & free);
    let step = |cells: u64| {
        cells | cells >> 8 & up | cells << 8 & down | cells >> 1 & left | cells << 1 & right
    };
    loop {
        // Three steps to a test, whose outcome is hard to predict.
        let fewer = step(step(cells));
        cells = step(fewer);
        if cells == fewer {
            return cells;
        }
    }
}
