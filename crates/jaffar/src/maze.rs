//! The dungeon, and how it is written.

use std::io::Read;

use grid_core::{Alphabet, Error, Format, Grid, Note, Pos, Sheet, Size, say};

/// The statement's longest side.
pub(crate) const SIDE: usize = 50;

pub(crate) fn format() -> Format {
    Format::layered(Alphabet::catalogued(
        ('o', || say!(column)),
        ('.', || say!(floor)),
        &[],
        &[('1', || say!(prince)), ('2', || say!(princess))],
    ))
}

/// A dungeon with one prince and one princess, on any of its levels.
#[derive(Clone, Debug)]
pub struct Maze(pub(crate) Sheet);

impl Maze {
    /// Reads a dungeon from text or bytes, as forgivingly as is safe.
    ///
    /// # Errors
    /// The first fault in it, with its place.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read(text.as_ref())
    }

    /// Reads a dungeon from a stream, which needs no buffering.
    ///
    /// # Errors
    /// The first fault in it, or the failure to read.
    pub fn read(input: impl Read) -> Result<Self, Error> {
        format().read(input).map(Self)
    }

    /// The levels, rows and columns.
    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// Where the prince starts.
    pub fn prince(&self) -> Pos {
        self.0.marker('1')
    }

    /// Where the princess waits.
    pub fn princess(&self) -> Pos {
        self.0.marker('2')
    }

    /// The cells that have no column.
    pub fn free(&self) -> &Grid {
        self.0.floor()
    }

    /// The lines above the dungeon that were skipped.
    pub fn notes(&self) -> &[Note] {
        self.0.notes()
    }
}
