//! A look at a few tiles between the ends of a query, to tell what kind of maze lies there.

use super::compass::manhattan;
use super::query::{Goal, Query};
use super::tiling::{LAST_COLUMN, at_least_two, open_cells};
use crate::Pos;

const TILES: u64 = 16;

pub(super) struct Sample {
    /// The direct distance between the two ends.
    pub(super) span: usize,
    /// Whether nearly all the open cells are in corridors one cell wide.
    pub(super) is_narrow: bool,
    pub(super) has_dead_ends: bool,
}

impl Sample {
    /// There is none if either end has no open cell.
    pub(super) fn of(query: &Query<'_>) -> Option<Self> {
        let first_open = |end: Goal<'_>| match end.cells() {
            Some(cells) => cells.iter().copied().find(|&cell| query.grid.get(cell)),
            None => query.grid.open_on_border().next(),
        };
        let (from, to) = (first_open(Goal::AnyOf(query.starts))?, first_open(query.goal)?);
        let (mut passable, mut rooms, mut dead_ends) = (0, 0, 0);
        for step in 0..TILES {
            let between = |from: usize, to: usize| {
                ((from as u64 * (TILES - step) + to as u64 * step) / TILES) as usize
            };
            let corner = Pos::layered(
                between(from.level, to.level),
                between(from.row, to.row),
                between(from.column, to.column) / 8 * 8,
            );
            let open = open_cells(query.grid, corner);
            passable += u64::from(open.count_ones() >= 8);
            rooms += u64::from(has_room(open));
            dead_ends += u64::from(has_dead_end(open));
        }
        Some(Self {
            span: manhattan(from, to),
            is_narrow: 4 * rooms <= passable,
            has_dead_ends: dead_ends >= TILES / 8,
        })
    }
}

/// Whether a tile has an open square of four cells, which no corridor has.
fn has_room(open: u64) -> bool {
    let pairs = open & open >> 8;
    pairs & pairs >> 1 & !LAST_COLUMN != 0
}

/// Whether a tile has an open cell, away from its sides, with fewer than two open neighbours.
fn has_dead_end(open: u64) -> bool {
    const INSIDE: u64 = 0x007e_7e7e_7e7e_7e00;
    open & INSIDE & !at_least_two([open << 8, open >> 8, open << 1, open >> 1]) != 0
}
