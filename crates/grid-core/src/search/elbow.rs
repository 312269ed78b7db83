//! Straight lines at right angles, one along each axis. If they are clear, no route is shorter.

use std::iter::repeat_n;
use std::ops::ControlFlow::{Break, Continue};

use super::compass::manhattan;
use super::query::{Found, Progress, Query};
use crate::{Move, Pos, Route, bits};

/// Falls from the open cell `from` to the level of `to`, and tries both ways round from there.
#[inline]
pub(super) fn find(query: &Query<'_>, from: Pos, to: Pos) -> Progress {
    let (layout, open, distance) = (query.grid.layout(), query.grid.bytes(), manhattan(from, to));
    let Some(levels) =
        to.level.checked_sub(from.level).filter(|_| distance <= query.limit as usize)
    else {
        return Break(None);
    };
    let (top, rows) = (from.row.min(to.row), from.row.abs_diff(to.row));
    let (left, columns) = (from.column.min(to.column), from.column.abs_diff(to.column));
    let cell = |row, column| layout.index(Pos::layered(to.level, row, column));
    let is_line_clear = |first: usize, step: usize, moves: usize| {
        (0..=moves).all(|it| bits::get(open, first + it * step))
    };
    let is_clear = |row, column| {
        is_row_clear(open, cell(row, left), columns)
            && is_line_clear(cell(top, column), layout.stride, rows)
    };
    if !is_line_clear(layout.index(from), layout.level_span, levels) {
        return Continue(());
    }
    let is_column_first = is_clear(to.row, from.column);
    if !is_column_first && !is_clear(from.row, to.column) {
        return Continue(());
    }
    let route = query.wants_route.then(|| {
        let vertical = (if from.row < to.row { Move::Down } else { Move::Up }, rows);
        let horizontal = (if from.column < to.column { Move::Right } else { Move::Left }, columns);
        let [second, third] =
            if is_column_first { [vertical, horizontal] } else { [horizontal, vertical] };
        let mut moves = Vec::with_capacity(distance);
        for (step, count) in [(Move::Fall, levels), second, third] {
            moves.extend(repeat_n(step, count));
        }
        Route::new(from, to, moves)
    });
    Break(Some(Found { distance: distance as u32, route }))
}

/// Whether the cell `at` is open, and so many `moves` to the right of it too.
#[inline]
fn is_row_clear(open: &[u8], mut at: usize, mut moves: usize) -> bool {
    loop {
        // A word that starts on a byte shows at least 57 cells from any cell of that byte.
        let clear = (bits::word(open, at / 8) >> (at % 8)).trailing_ones() as usize;
        if clear > moves || clear < 57 {
            return clear > moves;
        }
        (at, moves) = (at + clear, moves - clear);
    }
}
