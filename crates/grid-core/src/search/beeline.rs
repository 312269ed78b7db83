//! Hadlock's search: heads straight for the target, and counts only the detours.
//!
//! A move either nears the target or leaves it, so a route is as long as the direct distance plus two
//! for each move away. Cells are taken in order of that total, as in A*. Moves towards the target are
//! free, so a whole run of them along a row is made with one addition on a word.
//!
//! On open ground this looks at a sliver of the grid. Where the way is crooked it does worse than a
//! breadth-first search, so it works to a budget and may give up.

use std::cmp::{Ordering, Reverse};

use super::query::{GaveUp, Query};
use super::scratch::Scratch;
use crate::layout::{Layout, MARGIN};
use crate::{Pos, bits};

#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) detours: usize,
    /// How many times it may work on a word.
    pub(super) words: usize,
}

/// Some cells of one word. There are many of these at a time, so they are kept small.
#[derive(Clone, Copy, Debug)]
struct Patch {
    cells: u64,
    word: u32,
    row: u32,
}

impl Patch {
    fn of(pos: Pos, layout: Layout) -> Self {
        let index = layout.index(pos);
        Self { cells: 1 << (index % 64), word: (index / 64) as u32, row: pos.row as u32 }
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
        scratch: &mut Scratch,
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
        let words = query.open.len() / 8;
        let is_far =
            sources.last().is_some_and(|nearest| 4 * direct(nearest) > query.layout.size.rows);
        let seen = scratch.lend(words, if is_far { words } else { 0 });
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
                self.waiting[0].push(Patch::of(source, query.layout));
            }
            if self.spread(query, seen, target, &mut budget.words)? {
                return Ok(Some(length as u32));
            }
            // From one source every other length is empty, and then two lists do for all.
            if !self.waiting[1].is_empty() {
                self.waiting.swap(0, 1);
            }
            self.waiting.swap(1, 2);
            length += 1;
        }
    }

    /// Makes every free move from the current patches, and tells whether that reaches the target.
    fn spread(
        &mut self,
        query: &Query<'_>,
        seen: &mut [u64],
        target: Pos,
        words_left: &mut usize,
    ) -> Result<bool, GaveUp> {
        let [now, _, detours] = &mut self.waiting;
        let layout = query.layout;
        let (row_words, level_words) =
            ((layout.stride / 64) as u32, (layout.level_span / 64) as u32);
        let target_level = Patch::of(Pos::layered(target.level, 0, 0), layout).word;
        let (target_span, target) = ((target.column / 64) as u32, Patch::of(target, layout));
        let unseen = |seen: &[u64], word: u32| {
            bits::word(query.open, 8 * word as usize) & !seen[word as usize]
        };
        let mut tidy_at = 1024;
        while let Some(Patch { cells, word, row }) = now.pop() {
            let free = unseen(seen, word);
            let mut cells = cells & free;
            if cells == 0 {
                continue;
            }
            *words_left = words_left.checked_sub(1).ok_or(GaveUp)?;
            // The word's place in its row, and its cells on either side of the target's column.
            let span = (word - (MARGIN / 64) as u32) % row_words;
            let (left, right) = match span.cmp(&target_span) {
                Ordering::Less => (!0, 0),
                Ordering::Greater => (0, !0),
                Ordering::Equal => (target.cells - 1, !(target.cells - 1) << 1),
            };
            if left != 0 {
                cells |= fill_right(cells & left, free & !right);
            }
            if right != 0 {
                cells |= fill_left(cells & right, free & !left);
            }
            seen[word as usize] |= cells;
            if word == target.word && cells & target.cells != 0 {
                return Ok(true);
            }
            if detours.len() >= tidy_at {
                // Most detours lead to cells that a free move reaches later on.
                detours.retain(|patch| patch.cells & unseen(seen, patch.word) != 0);
                tidy_at = 3 * detours.len() / 2 + 1024;
            }
            let mut offer = |is_towards: bool, word: u32, row: u32, cells: u64| {
                let cells = cells & unseen(seen, word);
                if cells != 0 {
                    if is_towards { &mut *now } else { &mut *detours }.push(Patch {
                        cells,
                        word,
                        row,
                    });
                }
            };
            // The fills have made every move within the word that leads towards the target.
            offer(false, word, row, cells << 1 | cells >> 1);
            if word < target_level {
                offer(true, word + level_words, row, cells);
            }
            offer(row > target.row, word - row_words, row.wrapping_sub(1), cells);
            offer(row < target.row, word + row_words, row + 1, cells);
            offer(span > target_span, word - 1, row, cells << 63);
            offer(span < target_span, word + 1, row, cells >> 63);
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
