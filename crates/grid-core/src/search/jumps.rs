//! [Jump point search](https://en.wikipedia.org/wiki/Jump_point_search) for four neighbours, on one level.
//!
//! This is A* on those shortest routes that move along columns as early as they can. Such a route
//! turns off a row only just past a wall, so the cells between are skipped, a word at a time. What
//! is left are the *jump points*. One of them costs as much as many cells do in `tiles`, so this
//! search stalls where they turn out to be common.

use std::iter::repeat_n;
use std::ops::ControlFlow::{Break, Continue};

use super::agenda::Agenda;
use super::compass::manhattan;
use super::query::{Found, Origin, Progress, Query};
use crate::buffer::Buffer;
use crate::layout::Layout;
use crate::{Move, Pos, Route, bits};

/// The cells that must be passed for each jump point, for this search to be the quicker one.
const CELLS_PER_JUMP_POINT: usize = 10;
const NO_PARENT: u32 = u32::MAX;

/// Reaching a jump point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    row: u32,
    column: u32,
    /// The place in `settled` of the jump point before.
    parent: u32,
    /// A source counts as fallen onto, so that all moves from it are made.
    by: Move,
}

/// A search for one target that can be paused.
#[derive(Debug, Default)]
pub(super) struct JumpSearch {
    origin: Origin,
    target: Pos,
    /// In cells.
    credit: usize,
    /// Arrivals by their distance plus the estimate of what remains.
    agenda: Agenda<Arrival>,
    /// The cell and the parent of each jump point whose distance is known.
    settled: Vec<(usize, u32)>,
    /// A bit plane of those cells.
    marks: Buffer,
}

impl JumpSearch {
    pub(super) fn begin(&mut self, query: &Query<'_>, origin: Origin, target: Pos) {
        let marks = self.marks.words_mut();
        self.settled.drain(..).for_each(|(cell, _)| marks[cell / 64] = 0);
        self.marks.reserve(query.grid.bytes().len());
        self.agenda.clear();
        (self.origin, self.target, self.credit) = (origin, target, 0);
        query.ends(origin).0.for_each_open(query.grid, |source| {
            let (row, column) = (source.row as u32, source.column as u32);
            let arrival = Arrival { row, column, parent: NO_PARENT, by: Move::Fall };
            self.agenda.push(arrival, manhattan(source, target));
            if 4 * source.row.abs_diff(target.row) > query.grid.size().rows {
                self.marks.prepare(query.grid.bytes().len());
            }
        });
    }

    /// Lets it settle this many more jump points than the cells between them pay for.
    pub(super) fn allow(&mut self, jump_points: usize) {
        self.credit += jump_points * CELLS_PER_JUMP_POINT;
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.credit < CELLS_PER_JUMP_POINT
    }

    /// Settles about so many jump points, or fewer if it stalls.
    pub(super) fn advance(&mut self, query: &Query<'_>, jump_points: usize) -> Progress {
        let Self { agenda, settled, target, .. } = self;
        let (open, layout, marks) =
            (query.grid.bytes(), query.grid.layout(), self.marks.words_mut());
        let (first_cell, stride, target_cell) =
            (layout.index(Pos::default()), layout.stride, layout.index(*target));
        let (target_row, target_column) = (target.row as u32, target.column as u32);
        let is_open = |cell: usize| open[cell / 8] >> (cell % 8) & 1 == 1;
        let is_new = |marks: &[u64], cell: usize| marks[cell / 64] >> (cell % 64) & 1 == 0;
        let (mut credit, last) = (self.credit, settled.len() + jump_points);
        while settled.len() < last && credit >= CELLS_PER_JUMP_POINT {
            let Some((Arrival { mut row, column, mut parent, mut by }, total)) =
                agenda.pop().filter(|&(_, total)| total <= query.limit)
            else {
                return Break(None);
            };
            // A move along the column towards the target would be taken next, so it skips the agenda.
            loop {
                let cell = first_cell + row as usize * stride + column as usize;
                let (word, bit) = (&mut marks[cell / 64], 1 << (cell % 64));
                if *word & bit != 0 {
                    break;
                }
                *word |= bit;
                settled.push((cell, parent));
                parent = settled.len() as u32 - 1;
                if cell == target_cell {
                    let route = query.wants_route.then(|| self.retrace(layout, total));
                    return Break(Some(Found { distance: total, route }));
                }
                if by != Move::Left && is_open(cell + 1) {
                    let end = jump_right(open, stride / 8, cell, total as usize);
                    let end = if cell < target_cell { end.min(target_cell) } else { end };
                    credit += end - cell;
                    if is_open(end) && is_new(marks, end) {
                        let to = column + (end - cell) as u32;
                        let detours = to.saturating_sub(target_column.max(column));
                        agenda.push(
                            Arrival { row, column: to, parent, by: Move::Right },
                            2 * detours as usize,
                        );
                    }
                }
                if by != Move::Right && is_open(cell - 1) {
                    let end = jump_left(open, stride / 8, cell, total as usize);
                    let end = if cell > target_cell { end.max(target_cell) } else { end };
                    credit += cell - end;
                    if is_open(end) && is_new(marks, end) {
                        let to = column - (cell - end) as u32;
                        let detours = target_column.min(column).saturating_sub(to);
                        agenda.push(
                            Arrival { row, column: to, parent, by: Move::Left },
                            2 * detours as usize,
                        );
                    }
                }
                credit = credit.saturating_sub(CELLS_PER_JUMP_POINT);
                let (above, below) = (cell - stride, cell + stride);
                // A turn off a row could have been made a cell earlier, unless a wall was in the way.
                let (up, down) = match by {
                    Move::Up => (is_open(above), false),
                    Move::Down => (false, is_open(below)),
                    Move::Left => {
                        (is_open(above) & !is_open(above + 1), is_open(below) & !is_open(below + 1))
                    }
                    Move::Right => {
                        (is_open(above) & !is_open(above - 1), is_open(below) & !is_open(below - 1))
                    }
                    Move::Fall => (is_open(above), is_open(below)),
                };
                if up && row <= target_row && is_new(marks, above) {
                    agenda.push(Arrival { row: row - 1, column, parent, by: Move::Up }, 2);
                }
                if down && row >= target_row && is_new(marks, below) {
                    agenda.push(Arrival { row: row + 1, column, parent, by: Move::Down }, 2);
                }
                (row, by) = match (up && row > target_row, down && row < target_row) {
                    (true, _) => (row - 1, Move::Up),
                    (_, true) => (row + 1, Move::Down),
                    _ => break,
                };
            }
        }
        self.credit = credit;
        Continue(())
    }

    /// The route to the target, which has just been settled.
    fn retrace(&self, layout: Layout, distance: u32) -> Route {
        let mut moves = Vec::with_capacity(distance as usize);
        let (mut cell, mut parent) = self.settled[self.settled.len() - 1];
        while let Some(&before @ (from, _)) = self.settled.get(parent as usize) {
            match (cell > from, cell.abs_diff(from)) {
                (true, offset) if offset == layout.stride => moves.push(Move::Down),
                (false, offset) if offset == layout.stride => moves.push(Move::Up),
                (true, cells) => moves.extend(repeat_n(Move::Right, cells)),
                (false, cells) => moves.extend(repeat_n(Move::Left, cells)),
            }
            (cell, parent) = before;
        }
        self.origin.route(layout.pos(cell), self.target, moves)
    }
}

/// The next cell that is closed, or has a way off the row that the cell before it lacks. A short
/// search must not pay for a long row, so past `reach` cells any cell will do.
#[inline(always)]
fn jump_right(open: &[u8], row_bytes: usize, from: usize, reach: usize) -> usize {
    let mut at = from;
    while at - from <= reach {
        let [up, here, down] = rows_around(open, row_bytes, at / 8);
        let stops = (!here | up & !(up << 1) | down & !(down << 1)) >> (at % 8) >> 1;
        if stops != 0 {
            return at + 1 + stops.trailing_zeros() as usize;
        }
        at = at / 8 * 8 + 63;
    }
    at
}

#[inline(always)]
fn jump_left(open: &[u8], row_bytes: usize, from: usize, reach: usize) -> usize {
    let mut at = from;
    while from - at <= reach {
        let [up, here, down] = rows_around(open, row_bytes, at / 8 - 7);
        let stops = (!here | up & !(up >> 1) | down & !(down >> 1)) << (7 - at % 8) << 1;
        if stops != 0 {
            return at - 1 - stops.leading_zeros() as usize;
        }
        at = (at / 8 - 7) * 8;
    }
    at
}

#[inline(always)]
fn rows_around(open: &[u8], row_bytes: usize, byte: usize) -> [u64; 3] {
    let rows = &open[byte - row_bytes..][..2 * row_bytes + 8];
    [bits::word(rows, 0), bits::word(rows, row_bytes), bits::word(rows, 2 * row_bytes)]
}
