//! Packs rows of symbols straight into bit planes, 64 cells at a time by vector compare.

use wide::u8x16;

use super::alphabet::{Alphabet, Role, Symbol};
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
    floor: Vec<u8>,
    /// For each terrain, the same with that terrain open too.
    terrains: Vec<(u8, Vec<u8>)>,
}

impl Planes {
    pub(super) fn new(alphabet: &Alphabet, width: usize, claimed: Option<Size>) -> Self {
        let row_bytes = Layout::stride(width) / 8;
        let reserved = claimed.map_or(0, |size| Layout::new(size).bytes().min(TRUSTED_BYTES));
        let plane = || vec![0; reserved];
        Self {
            width,
            rows: 0,
            markers: alphabet.with_role(Role::Marker).map(|marker| (marker, None)).collect(),
            row_bytes,
            wall: alphabet.wall(),
            floor_symbol: alphabet.floor(),
            floor: plane(),
            terrains: alphabet.with_role(Role::Terrain).map(|it| (it.byte, plane())).collect(),
        }
    }

    /// Appends the first `width` bytes of `cells`, which has 64 more to spare. On meeting anything
    /// but an exact symbol, or a second marker, refuses the row and returns the column.
    #[inline]
    pub(super) fn push_row(&mut self, cells: &[u8], line: usize) -> Result<(), usize> {
        let first_byte = MARGIN / 8 + (self.rows + 1) * self.row_bytes;
        let needed = first_byte + self.row_bytes + 8;
        if self.floor.len() < needed {
            self.planes().for_each(|plane| plane.resize(needed + 4096, 0));
        }
        let chunks = &cells.as_chunks::<64>().0[..self.width.div_ceil(64)];
        for (word, chunk) in chunks.iter().enumerate() {
            let in_row = u64::MAX >> (64 * (word + 1)).saturating_sub(self.width);
            let mut floor = matches(chunk, self.floor_symbol) & in_row;
            let others = in_row & !floor & !matches(chunk, self.wall);
            if others != 0 {
                floor |= self.find_markers(chunk, others, 64 * word, line)?;
            }
            let bytes = first_byte + 8 * word..first_byte + 8 * word + 8;
            self.floor[bytes.clone()].copy_from_slice(&floor.to_le_bytes());
            for (symbol, plane) in &mut self.terrains {
                let open =
                    if others == 0 { floor } else { floor | matches(chunk, *symbol) & in_row };
                plane[bytes.clone()].copy_from_slice(&open.to_le_bytes());
            }
        }
        self.rows += 1;
        Ok(())
    }

    /// Of the `others`, which are neither wall nor floor, the markers. The rest must be terrain.
    #[cold]
    fn find_markers(
        &mut self,
        chunk: &[u8; 64],
        others: u64,
        first_column: usize,
        line: usize,
    ) -> Result<u64, usize> {
        let found = self.terrains.iter().fold(others, |rest, (it, _)| rest & !matches(chunk, *it));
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

    fn planes(&mut self) -> impl Iterator<Item = &mut Vec<u8>> {
        std::iter::once(&mut self.floor).chain(self.terrains.iter_mut().map(|(_, plane)| plane))
    }

    /// The floor and each terrain, with the rows shared out among the levels of `size`.
    pub(super) fn finish(mut self, size: Size) -> (Grid, Vec<(u8, Grid)>) {
        let (layout, row_bytes) = (Layout::new(size), self.row_bytes);
        let (top, level_bytes) = (MARGIN / 8 + row_bytes, size.rows * row_bytes);
        for plane in self.planes() {
            plane.truncate(top + size.levels * level_bytes);
            plane.resize(layout.bytes(), 0);
            for level in (1..size.levels).rev() {
                let (from, to) =
                    (top + level * level_bytes, top + level * (level_bytes + row_bytes));
                plane.copy_within(from..from + level_bytes, to);
                plane[to - row_bytes..to].fill(0);
            }
        }
        let grid = |plane| Grid::from_bytes(layout, plane);
        let terrains = self.terrains.into_iter().map(|(symbol, plane)| (symbol, grid(plane)));
        (grid(self.floor), terrains.collect())
    }
}

/// A bit for each byte of `chunk` that is `symbol`.
#[inline]
fn matches(chunk: &[u8; 64], symbol: u8) -> u64 {
    let quarter = |index: usize| {
        let equal = u8x16::from_array(chunk.as_chunks().0[index]).simd_eq(u8x16::splat(symbol));
        u64::from(equal.to_bitmask()) << (16 * index)
    };
    quarter(0) | quarter(1) | quarter(2) | quarter(3)
}
