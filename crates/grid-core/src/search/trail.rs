//! Finds the way back through cells whose distances a search has left behind.
//!
//! Neighbours on a level differ by at most one move, so distances modulo 3 tell which of them is
//! nearer the source. If none is, the cell was reached from another level.

use super::query::{Origin, Query};
use super::tiling::Tiling;
use crate::buffer::Buffer;
use crate::{Move, Pos, Route};

/// A number modulo 3 for some cells, in two words for each tile. They hold 0 for any other cell.
#[derive(Debug, Default)]
pub(super) struct Labels {
    words: Buffer,
    are_wanted: bool,
}

impl Labels {
    pub(super) fn begin(&mut self, query: &Query<'_>, tiling: Tiling) {
        self.are_wanted = query.wants_route;
        self.words.reserve(if self.are_wanted { 16 * tiling.len } else { 0 });
    }

    /// `tiles` must include all that have a label.
    pub(super) fn clear(&mut self, tiles: &[u32]) {
        if self.are_wanted {
            let words = self.words.words_mut().as_chunks_mut().0;
            tiles.iter().for_each(|&tile| words[tile as usize] = [0; 2]);
        }
    }

    /// Labels some cells of a tile with `number`. There is none unless a route is wanted.
    #[inline(always)]
    pub(super) fn writer(&mut self, number: usize) -> Option<impl FnMut(usize, u64)> {
        let words: &mut [[u64; 2]] =
            self.are_wanted.then(|| self.words.words_mut().as_chunks_mut().0)?;
        let [low, high] = [[u64::MAX, 0], [0, u64::MAX], [u64::MAX; 2]][number % 3];
        Some(move |tile: usize, cells: u64| {
            words[tile] = [words[tile][0] | cells & low, words[tile][1] | cells & high]
        })
    }

    /// Tells whether a cell, which may be one step off the grid, has the label of a number.
    #[inline(always)]
    pub(super) fn reader(&self, tiling: Tiling) -> impl Fn(Pos, usize) -> bool {
        let words: &[[u64; 2]] = self.words.words().as_chunks().0;
        #[inline(always)]
        move |pos, number| {
            let (tile, cell) = tiling.locate(pos);
            let [low, high] = words[tile];
            usize::from(low & cell != 0) + 2 * usize::from(high & cell != 0) == number % 3 + 1
        }
    }
}

/// The route of a search from `origin` that reached `target` in `distance` moves. `is_at` tells
/// whether a cell, which may be one step off the grid, is so many moves from a source.
#[inline]
pub(super) fn retrace(
    origin: Origin,
    target: Pos,
    distance: usize,
    is_at: impl Fn(Pos, usize) -> bool,
) -> Route {
    let mut moves = Vec::with_capacity(distance);
    let mut at = target;
    while moves.len() < distance {
        let made = moves.len();
        // Going straight on for as long as possible is the best guess, and draws the tidiest route.
        at = go_back(at, Move::Up, distance, &mut moves, &is_at);
        at = go_back(at, Move::Down, distance, &mut moves, &is_at);
        at = go_back(at, Move::Left, distance, &mut moves, &is_at);
        at = go_back(at, Move::Right, distance, &mut moves, &is_at);
        if moves.len() == made {
            at.level = if origin == Origin::Starts { at.level - 1 } else { at.level + 1 };
            moves.push(Move::Fall);
        }
    }
    origin.route(at, target, moves)
}

/// Undoes `step` for as long as that leads nearer the source.
#[inline(always)]
fn go_back(
    mut at: Pos,
    step: Move,
    distance: usize,
    moves: &mut Vec<Move>,
    is_at: &impl Fn(Pos, usize) -> bool,
) -> Pos {
    while let Some(left) = distance.checked_sub(moves.len() + 1)
        && let Some(before) = step.opposite().and_then(|back| at.step(back))
        && is_at(before, left)
    {
        at = before;
        moves.push(step);
    }
    at
}
