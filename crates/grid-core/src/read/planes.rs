//! Packs rows of symbols straight into bit planes, 64 cells at a time by vector compare.

use wide::u8x16;

use super::alphabet::{Alphabet, Role, Symbol};
use crate::buffer::Buffer;
use crate::layout::{Layout, MARGIN};
use crate::{Grid, Size};

/// How much of each plane is reserved on the header's word alone.
const TRUSTED_BYTES: usize = 2 << 20;

/// Where a marker is, in the maze and in the file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    /// Counted through all the levels.
    pub(super) row: usize,
    pub(super) column: usize,
    pub(super) line: usize,
    pub(super) column_in_line: usize,
}

pub(super) struct Planes {
    pub(super) width: usize,
    pub(super) rows: usize,
    pub(super) markers: Vec<(Symbol, Option<Sighting>)>,
    row_bytes: usize,
    wall: u8,
    floor_symbol: u8,
    /// Floor and markers, laid out as one tall level until `finish`.
    floor: Buffer,
    /// For each terrain, the same with that terrain open too, from when it is first met.
    terrains: Vec<(u8, Option<Buffer>)>,
}

impl Planes {
    pub(super) fn new(alphabet: &Alphabet, width: usize, claimed: Option<Size>) -> Self {
        let row_bytes = Layout::stride(width) / 8;
        let reserved = claimed.map_or(0, |size| Layout::new(size).bytes().min(TRUSTED_BYTES));

        Self {
            width,
            rows: 0,
            markers: alphabet.with_role(Role::Marker).map(|marker| (marker, None)).collect(),
            row_bytes,
            wall: alphabet.wall(),
            floor_symbol: alphabet.floor(),
            floor: Buffer::dense(reserved),
            terrains: alphabet.with_role(Role::Terrain).map(|it| (it.byte, None)).collect(),
        }
    }

    /// Appends the first `width` bytes of `cells`, which has 64 more to spare. On meeting anything
    /// but an exact symbol, or a second marker, refuses the row and returns the column.
    #[inline]
    pub(super) fn push_row(&mut self, cells: &[u8], line: usize) -> Result<(), usize> {
        let first_byte = MARGIN / 8 + (self.rows + 1) * self.row_bytes;
        let needed = first_byte + self.row_bytes + 8;
        if self.floor.len() < needed {
            self.planes().for_each(|plane| plane.resize(2 * needed));
        }
        let chunks = &cells.as_chunks::<64>().0[..self.width.div_ceil(64)];
        let (wall, floor_symbol) = (self.wall, self.floor_symbol);
        let last_in_row = u64::MAX >> (64 * chunks.len() - self.width);
        let in_row = |word: usize| if word + 1 == chunks.len() { last_in_row } else { u64::MAX };
        let row = first_byte..first_byte + 8 * chunks.len();

        let words = self.floor[row.clone()].as_chunks_mut().0;
        let (last, whole) = (chunks.len() - 1, &chunks[..chunks.len() - 1]);
        // Taking bits out of a vector costs most, so the walls of whole chunks stay in one.
        let mut known = u8x16::splat(u8::MAX);
        for (chunk, bytes) in whole.iter().zip(&mut *words) {
            *bytes = matches(chunk, floor_symbol).to_le_bytes();
            for &quarter in chunk.as_chunks().0 {
                known &= equals(quarter, floor_symbol) | equals(quarter, wall);
            }
        }
        let floor = matches(&chunks[last], floor_symbol) & last_in_row;
        words[last] = floor.to_le_bytes();
        let has_others = !known.all() || last_in_row & !floor & !matches(&chunks[last], wall) != 0;
        if has_others {
            for (word, chunk) in chunks.iter().enumerate() {
                let others = in_row(word) & !matches(chunk, floor_symbol) & !matches(chunk, wall);
                let markers = self.find_markers(chunk, others, 64 * word, line)?;
                add(&mut self.floor[row.clone()], word, markers);
            }
        }
        for (symbol, plane) in &mut self.terrains {
            let Some(plane) = plane else { continue };
            plane[row.clone()].copy_from_slice(&self.floor[row.clone()]);
            for (word, chunk) in chunks.iter().enumerate().take_while(|_| has_others) {
                add(&mut plane[row.clone()], word, matches(chunk, *symbol) & in_row(word));
            }
        }
        self.rows += 1;
        Ok(())
    }

    /// Of the `others`, which are neither wall nor floor, the markers. The rest must be terrain,
    /// and each kind of that gets its plane.
    fn find_markers(
        &mut self,
        chunk: &[u8; 64],
        others: u64,
        first_column: usize,
        line: usize,
    ) -> Result<u64, usize> {
        let mut found = others;
        for (symbol, plane) in &mut self.terrains {
            let cells = others & matches(chunk, *symbol);
            if cells != 0 {
                plane.get_or_insert_with(|| self.floor.clone());
            }
            found ^= cells;
        }
        let (row, mut rest) = (self.rows, found);
        while rest != 0 {
            let offset = rest.trailing_zeros() as usize;
            let column = first_column + offset;
            let marker = self.markers.iter_mut().find(|(marker, _)| marker.byte == chunk[offset]);
            match marker {
                Some((_, seen @ None)) => {
                    *seen = Some(Sighting { row, column, line, column_in_line: column + 1 });
                }
                _ => return Err(column),
            }
            rest &= rest - 1;
        }
        Ok(found)
    }

    /// Forgets the markers of a refused row, which may yet be cleaned up and offered again.
    pub(super) fn forget_refused_row(&mut self) {
        for (_, seen) in &mut self.markers {
            seen.take_if(|sighting| sighting.row == self.rows);
        }
    }

    fn planes(&mut self) -> impl Iterator<Item = &mut Buffer> {
        std::iter::once(&mut self.floor)
            .chain(self.terrains.iter_mut().filter_map(|(_, plane)| plane.as_mut()))
    }

    /// The floor and each terrain that was met, with the rows shared out among the levels of `size`.
    pub(super) fn finish(mut self, size: Size) -> (Grid, Vec<(u8, Option<Grid>)>) {
        let (layout, row_bytes) = (Layout::new(size), self.row_bytes);
        let (top, level_bytes) = (MARGIN / 8 + row_bytes, size.rows * row_bytes);
        for plane in self.planes() {
            // A refused row may have left bits after the last one.
            let end = top + size.levels * level_bytes;
            plane[end..].iter_mut().take(row_bytes + 8).for_each(|byte| *byte = 0);
            plane.resize(layout.bytes());
            for level in (1..size.levels).rev() {
                let (from, to) =
                    (top + level * level_bytes, top + level * (level_bytes + row_bytes));
                plane.copy_within(from..from + level_bytes, to);
                plane[to - row_bytes..to].fill(0);
            }
        }
        let grid = |plane| Grid::from_bytes(layout, plane);
        let terrains = self.terrains.into_iter().map(|(symbol, plane)| (symbol, plane.map(grid)));
        (grid(self.floor), terrains.collect())
    }
}

fn add(row: &mut [u8], word: usize, cells: u64) {
    let bytes = &mut row.as_chunks_mut().0[word];
    *bytes = (u64::from_le_bytes(*bytes) | cells).to_le_bytes();
}

/// A bit for each byte of `chunk` that is `symbol`.
#[inline]
fn matches(chunk: &[u8; 64], symbol: u8) -> u64 {
    let quarter = |index: usize| {
        u64::from(equals(chunk.as_chunks().0[index], symbol).to_bitmask()) << (16 * index)
    };
    quarter(0) | quarter(1) | quarter(2) | quarter(3)
}

#[inline]
fn equals(bytes: [u8; 16], symbol: u8) -> u8x16 {
    u8x16::from_array(bytes).simd_eq(u8x16::splat(symbol))
}
