//! Hadlock's search: heads straight for the target, and counts only the detours.
//!
//! A move either nears the target or leaves it, so a route is as long as the direct distance plus two
//! for each move away. Cells are taken in order of that total, as in A*. Moves towards the target are
//! free, so a whole run of them along a row is made with one addition on a word.
//!
//! On open ground this looks at a sliver of the grid. Where the way is crooked it does worse than a
//! breadth-first search, so it works to a budget and may give up.

use std::cmp::{Ordering, Reverse};

use super::choice::GaveUp;
use super::query::Query;
use crate::layout::{Layout, MARGIN};
use crate::{Pos, bits};

#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) detours: usize,
    /// How many times it may work on a word.
    pub(super) words: usize,
}

/// Some cells of one word.
#[derive(Clone, Copy, Debug)]
struct Patch {
    cells: u64,
    level: u32,
    row: u32,
    /// The word's place in its row.
    span: u32,
}

impl Patch {
    fn of(Pos { level, row, column }: Pos) -> Self {
        Self {
            cells: 1 << (column % 64),
            level: level as u32,
            row: row as u32,
            span: (column / 64) as u32,
        }
    }

    /// The cells of this word that are left of the target's column, and those right of it.
    fn sides_of(self, target: Self) -> (u64, u64) {
        match self.span.cmp(&target.span) {
            Ordering::Less => (!0, 0),
            Ordering::Greater => (0, !0),
            Ordering::Equal => (target.cells - 1, !(target.cells - 1) << 1),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Beeline {
    /// Patches whose routes would total the current length, one more, and two more.
    waiting: [Vec<Patch>; 3],
}

impl Beeline {
    pub(super) fn distance(
        &mut self,
        query: &Query<'_>,
        seen: &mut Vec<u64>,
        mut budget: Budget,
    ) -> Result<Option<u32>, GaveUp> {
        // Each source is sorted and placed, which costs as much as a dozen words.
        let (mut sources, target) = ends(query, budget.words / 12)?;
        sources.retain(|source| source.level <= target.level);
        let direct = |from: &Pos| {
            target.level - from.level
                + from.row.abs_diff(target.row)
                + from.column.abs_diff(target.column)
        };
        sources.sort_unstable_by_key(|source| Reverse(direct(source)));
        bits::reset(seen, query.open.len() / 8);
        self.waiting.iter_mut().for_each(Vec::clear);
        let (mut length, mut rounds_left) = (0, budget.detours.saturating_mul(2));
        loop {
            if self.waiting.iter().all(Vec::is_empty) {
                let Some(nearest) = sources.last() else { return Ok(None) };
                length = direct(nearest);
            } else {
                rounds_left =
                    rounds_left.checked_sub(1).filter(|_| !query.is_abandoned()).ok_or(GaveUp)?;
            }
            while let Some(source) = sources.pop_if(|source| direct(source) == length) {
                self.waiting[0].push(Patch::of(source));
            }
            if self.spread(query, seen, Patch::of(target), &mut budget.words)? {
                return Ok(Some(length as u32));
            }
            self.waiting.rotate_left(1);
            length += 1;
        }
    }

    /// Makes every free move from the current patches, and tells whether that reaches the target.
    fn spread(
        &mut self,
        query: &Query<'_>,
        seen: &mut [u64],
        target: Patch,
        words_left: &mut usize,
    ) -> Result<bool, GaveUp> {
        let [now, _, detours] = &mut self.waiting;
        let Layout { stride, level_span, .. } = query.layout;
        let (row_words, level_words) = (stride / 64, level_span / 64);
        let word_of = |Patch { level, row, span, .. }| {
            MARGIN / 64
                + level as usize * level_words
                + (row as usize + 1) * row_words
                + span as usize
        };
        let unseen = |seen: &[u64], word: usize| bits::word(query.open, 8 * word) & !seen[word];
        let (target_word, mut tidy_at) = (word_of(target), 1024);
        while let Some(patch @ Patch { level, row, span, .. }) = now.pop() {
            let word = word_of(patch);
            let free = unseen(seen, word);
            let mut cells = patch.cells & free;
            if cells == 0 {
                continue;
            }
            *words_left = words_left.checked_sub(1).ok_or(GaveUp)?;
            let (left, right) = patch.sides_of(target);
            if left != 0 {
                cells |= fill_right(cells & left, free & !right);
            }
            if right != 0 {
                cells |= fill_left(cells & right, free & !left);
            }
            seen[word] |= cells;
            if word == target_word && cells & target.cells != 0 {
                return Ok(true);
            }
            if detours.len() >= tidy_at {
                // Most detours lead to cells that a free move reaches later on.
                detours.retain(|&patch| patch.cells & unseen(seen, word_of(patch)) != 0);
                tidy_at = 2 * detours.len() + 1024;
            }
            let mut offer = |is_towards: bool, word: usize, cells: u64, place: Patch| {
                let cells = cells & unseen(seen, word);
                if cells != 0 {
                    if is_towards { &mut *now } else { &mut *detours }
                        .push(Patch { cells, ..place });
                }
            };
            // The fills have made every move within the word that leads towards the target.
            offer(false, word, cells << 1 | cells >> 1, patch);
            if level < target.level {
                offer(true, word + level_words, cells, Patch { level: level + 1, ..patch });
            }
            offer(
                row > target.row,
                word - row_words,
                cells,
                Patch { row: row.wrapping_sub(1), ..patch },
            );
            offer(row < target.row, word + row_words, cells, Patch { row: row + 1, ..patch });
            offer(
                span > target.span,
                word - 1,
                cells << 63,
                Patch { span: span.wrapping_sub(1), ..patch },
            );
            offer(span < target.span, word + 1, cells >> 63, Patch { span: span + 1, ..patch });
        }
        Ok(false)
    }
}

/// The cells to set out from, and the one to head for. On one level, either end can be the target.
fn ends(query: &Query<'_>, most_sources: usize) -> Result<(Vec<Pos>, Pos), GaveUp> {
    let layout = query.layout;
    if !layout.stride.is_multiple_of(64) {
        return Err(GaveUp);
    }
    let goals: Vec<usize> = query.goals().take(most_sources + 2).collect();
    let (sources, target) = match (&query.starts[..], &goals[..]) {
        (starts, &[goal]) => (starts, goal),
        (&[start], goals) if layout.size.levels == 1 => (goals, start),
        _ => return Err(GaveUp),
    };
    if sources.len() > most_sources + 1 {
        return Err(GaveUp);
    }
    Ok((sources.iter().map(|&source| layout.pos(source)).collect(), layout.pos(target)))
}

/// What `cells` reach by going right, towards the high bits, as far as `free` lets them.
fn fill_right(cells: u64, free: u64) -> u64 {
    // The carry of the addition runs through each stretch of free cells.
    (free.wrapping_add(cells) ^ free) & free
}

fn fill_left(cells: u64, free: u64) -> u64 {
    fill_right(cells.reverse_bits(), free.reverse_bits()).reverse_bits()
}
