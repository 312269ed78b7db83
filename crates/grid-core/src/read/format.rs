//! Rectangular mazes under a header: how they are written, and what reading one gives.

use std::io::Read;
use std::ops::RangeInclusive;

use super::alphabet::{Alphabet, Glyphs};
use super::body::Body;
use super::encoding::CodePage;
use super::error::{Error, Note};
use super::lines::Lines;
use super::planes::Sighting;
use super::preamble::{self, Preamble};
use super::{limits, strict};
use crate::{Grid, Pos, Size};

/// How a rectangular maze is written: a header with its sizes, then its rows.
///
/// The reader takes any usual encoding and line ends, look-alike letters, indentation, spaced cells,
/// a spreadsheet's commas or semicolons, a title, and a header that is spelt otherwise or left out.
/// What it cannot be sure of is an [`Error`]. See the [crate's example](crate).
///
/// Where the floor is a space, every space in a row is a cell, so rows cannot be indented or spaced.
#[derive(Clone, Debug)]
pub struct Format {
    alphabet: Alphabet,
    layered: bool,
}

/// A maze read by a [`Format`].
#[derive(Clone, Debug)]
pub struct Sheet {
    wall_symbol: u8,
    floor_symbol: u8,
    floor: Grid,
    /// `None` for a terrain that the maze does not have.
    terrains: Vec<(u8, Option<Grid>)>,
    markers: Vec<(u8, Sighting)>,
    notes: Vec<Note>,
}

impl Format {
    /// The most cells that a maze may have.
    pub const MAX_CELLS: usize = limits::MAX_SHEET_CELLS;

    /// The header is `ROWS COLUMNS`.
    pub fn flat(alphabet: Alphabet) -> Self {
        Self { alphabet, layered: false }
    }

    /// The header is `LEVELS ROWS COLUMNS`, and a blank line parts the levels, the top one first.
    pub fn layered(alphabet: Alphabet) -> Self {
        Self { alphabet, layered: true }
    }

    /// Reads a maze from text or bytes.
    ///
    /// # Errors
    /// The first fault in it.
    pub fn parse(&self, text: impl AsRef<[u8]>) -> Result<Sheet, Error> {
        self.read(text.as_ref())
    }

    /// Reads a maze from a stream, which needs no buffering. Only a row of text is held at a time.
    ///
    /// # Errors
    /// The first fault in it, or the failure to read.
    pub fn read(&self, mut input: impl Read) -> Result<Sheet, Error> {
        self.read_any(&mut input)
    }

    fn read_any(&self, input: &mut dyn Read) -> Result<Sheet, Error> {
        let glyphs = Glyphs::new(&self.alphabet).with_literal_floor();
        let mut lines = Lines::new(input, &glyphs, CodePage::default())?;
        let Preamble { header, first_row, notes } = preamble::read(&mut lines, self.layered)?;
        let (planes, size) = Body::read(lines, header, self.layered, &first_row)?;
        let mut markers = Vec::new();
        for &(marker, seen) in &planes.markers {
            let seen = seen.ok_or_else(|| first_row.blame_whole(marker.missing()))?;
            markers.push((marker.byte, seen));
        }
        let (floor, terrains) = planes.finish(size);
        let (wall_symbol, floor_symbol) = (self.alphabet.wall(), self.alphabet.floor());
        Ok(Sheet { wall_symbol, floor_symbol, floor, terrains, markers, notes })
    }

    /// Every way in which `text` departs from the exact format: ASCII symbols, single spaces in the
    /// header, LF or CRLF after every line, nothing extra, and each size within `sides`.
    pub fn validate(&self, text: impl AsRef<[u8]>, sides: RangeInclusive<usize>) -> Vec<Error> {
        strict::check_sheet(&self.alphabet, self.layered, text.as_ref(), &sides)
    }
}

impl Sheet {
    /// The extent of the maze.
    pub fn size(&self) -> Size {
        self.floor.size()
    }

    /// The floor cells, those under the markers included.
    pub fn floor(&self) -> &Grid {
        &self.floor
    }

    /// The floor cells and those of one terrain.
    ///
    /// # Panics
    /// If `terrain` is not a terrain of the alphabet.
    pub fn floor_and(&self, terrain: char) -> &Grid {
        let grid =
            find(&self.terrains, terrain).unwrap_or_else(|| panic!("{terrain:?} is not a terrain"));
        grid.as_ref().unwrap_or(&self.floor)
    }

    /// The floor cells and those of several terrains.
    ///
    /// ```
    /// use grid_core::{Alphabet, Format, Pos};
    ///
    /// let land = Alphabet::new(('#', "rock"), ('.', "grass"));
    /// let sheet = Format::flat(land.terrain('~', "water").terrain('^', "hill")).parse(".~^#")?;
    /// assert_eq!(sheet.floor_and_all(&['~', '^']).open_cells().count(), 3);
    /// assert_eq!(sheet.symbol(Pos::new(0, 2)), Some('^'));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If one of `terrains` is not a terrain of the alphabet.
    pub fn floor_and_all(&self, terrains: &[char]) -> Grid {
        let mut grid = self.floor.clone();
        terrains.iter().for_each(|&terrain| grid.open_all(self.floor_and(terrain)));
        grid
    }

    /// The symbol of a cell as the alphabet spells it, unless the cell is off the maze. See the
    /// example of [`floor_and_all`](Self::floor_and_all).
    pub fn symbol(&self, pos: Pos) -> Option<char> {
        let symbol = if self.floor.get(pos) {
            let mut markers = self.markers.iter().map(|&(marker, _)| marker);
            markers.find(|&marker| self.marker(marker.into()) == pos).unwrap_or(self.floor_symbol)
        } else {
            let is_here =
                |(_, grid): &&(u8, Option<Grid>)| grid.as_ref().is_some_and(|grid| grid.get(pos));
            self.terrains.iter().find(is_here).map_or(self.wall_symbol, |&(terrain, _)| terrain)
        };
        self.size().contains(pos).then_some(symbol.into())
    }

    /// Where a marker is.
    ///
    /// # Panics
    /// If `marker` is not a marker of the alphabet.
    pub fn marker(&self, marker: char) -> Pos {
        let (seen, rows) = (self.sighting(marker), self.size().rows);
        Pos::layered(seen.row / rows, seen.row % rows, seen.column)
    }

    /// Places `error` where a marker is written in the input.
    ///
    /// # Panics
    /// If `marker` is not a marker of the alphabet.
    pub fn blame(&self, marker: char, error: Error) -> Error {
        let seen = self.sighting(marker);
        error.at_unseen(seen.line, seen.column_in_line)
    }

    fn sighting(&self, marker: char) -> Sighting {
        *find(&self.markers, marker).unwrap_or_else(|| panic!("{marker:?} is not a marker"))
    }

    /// The lines that were skipped.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

fn find<T>(entries: &[(u8, T)], symbol: char) -> Option<&T> {
    entries.iter().find(|(byte, _)| char::from(*byte) == symbol).map(|(_, value)| value)
}
