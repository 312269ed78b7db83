//! Passes over a whole grid that judge 64 cells at a time by their neighbours.

use wide::u64x2;

use super::query::{Goal, Query};
use super::tiling::at_least_two;
use crate::buffer::Buffer;
use crate::layout::{Layout, MARGIN};
use crate::{Grid, bits};

/// Later passes find little, and the number of them must not grow with the grid.
const MOST_PASSES: usize = 32;

/// Marks the corridor cells in a clear plane: those that are open, with at most two open neighbours
/// on their level and none above or below.
pub(super) fn mark_corridors(grid: &Grid, corridors: &mut [u8]) {
    sweep(grid.bytes(), grid.layout(), corridors, |here, [up, down, left, right], shafts| {
        here & !(left & right & (up | down) | up & down & (left | right) | shafts)
    });
}

/// [Dead-end filling](https://en.wikipedia.org/wiki/Maze-solving_algorithm#Dead-end_filling): the
/// query's grid, less cells that no shortest route enters. Each pass closes the tip of every dead end.
pub(super) fn fill_dead_ends(query: &Query<'_>) -> Grid {
    let layout = query.grid.layout();
    let mut ends = Vec::new();
    for end in [Goal::AnyOf(query.starts), query.goal] {
        end.for_each_open(query.grid, |cell| ends.push(layout.index(cell)));
    }
    let [mut before, mut after] = [(); 2].map(|()| Buffer::dense(layout.bytes()));
    after.copy_from_slice(query.grid.bytes());
    for _ in 0..MOST_PASSES {
        std::mem::swap(&mut before, &mut after);
        sweep(&before, layout, &mut after, |here, neighbours, shafts| {
            here & (at_least_two(neighbours) | shafts)
        });
        ends.iter().for_each(|&cell| bits::set(&mut after, cell, true));
        // A closed cell saves about what the pass costs for four words. A sample of them will do.
        let sample = before.words().iter().zip(after.words()).step_by(17);
        if 4 * sample.clone().filter(|(before, after)| before != after).count() < sample.len() {
            break;
        }
    }
    Grid::from_bytes(layout, after)
}

/// Gives `judge` the cells, their neighbours up, down, left and right, and which of them have an
/// open cell on the level above or below. It takes two words at a time, since a build for size
/// would not vectorise the loop.
#[inline(always)]
fn sweep(
    open: &[u8],
    layout: Layout,
    out: &mut [u8],
    judge: impl Fn(u64x2, [u64x2; 4], u64x2) -> u64x2,
) {
    // The words that hold any row. The margins leave room to spare on either side of them.
    let start = (MARGIN + layout.stride) / 64 * 8;
    let count = ((MARGIN + layout.size.levels * layout.level_span) / 8 - start).div_ceil(16);
    let (row_bytes, level_bytes) = (layout.stride / 8, layout.level_span / 8);
    let pairs_from = |byte: usize| &open[byte..].as_chunks::<16>().0[..count];
    let [here, before, after, up, down] =
        [start, start - 8, start + 8, start - row_bytes, start + row_bytes].map(pairs_from);
    for (index, out) in out[start..].as_chunks_mut::<16>().0[..count].iter_mut().enumerate() {
        let load = |pairs: &[[u8; 16]]| {
            u64x2::from_array([bits::word(&pairs[index], 0), bits::word(&pairs[index], 8)])
        };
        let shaft = |byte: usize| {
            bits::word(open, byte.wrapping_sub(level_bytes)) | bits::word(open, byte + level_bytes)
        };
        let shafts = if layout.size.levels == 1 {
            [0; 2]
        } else {
            [shaft(start + 16 * index), shaft(start + 16 * index + 8)]
        };
        let here = load(here);
        let neighbours =
            [load(up), load(down), here << 1 | load(before) >> 63, here >> 1 | load(after) << 63];
        let [low, high] = judge(here, neighbours, u64x2::from_array(shafts)).to_array();
        out[..8].copy_from_slice(&low.to_le_bytes());
        out[8..].copy_from_slice(&high.to_le_bytes());
    }
}
