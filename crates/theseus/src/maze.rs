//! The maze, and how it is written.

use std::io::Read;

use grid_core::{Alphabet, Error, Format, Grid, Note, Pos, Sheet, Size, say};

/// The statement's longest side.
pub(crate) const SIDE: usize = 1000;

fn format() -> Format {
    Format::flat(Alphabet::catalogued(
        ('#', || say!(wall)),
        ('.', || say!(floor)),
        &[('-', || say!(door))],
        &[('T', || say!(theseus)), ('K', || say!(key))],
    ))
}

/// A maze with one Theseus and one key.
#[derive(Clone, Debug)]
pub struct Maze(Sheet);

impl Maze {
    /// Reads a maze from text or bytes, as forgivingly as is safe.
    ///
    /// # Errors
    /// The first fault in it, with its place.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read(text.as_ref())
    }

    /// Reads a maze from a stream, which needs no buffering.
    ///
    /// # Errors
    /// The first fault in it, or the failure to read.
    pub fn read(input: impl Read) -> Result<Self, Error> {
        format().read(input).map(Self)
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// Where Theseus starts.
    pub fn start(&self) -> Pos {
        self.0.marker('T')
    }

    /// Where the key lies.
    pub fn key(&self) -> Pos {
        self.0.marker('K')
    }

    /// The cells that he can enter without the key: the floor.
    pub fn without_key(&self) -> &Grid {
        self.0.floor()
    }

    /// The cells that he can enter with the key: the floor and the doors.
    pub fn with_key(&self) -> &Grid {
        self.0.floor_and('-')
    }

    /// The lines above the maze that were skipped.
    pub fn notes(&self) -> &[Note] {
        self.0.notes()
    }
}

/// Every way in which `text` is not a test that the statement allows. A valid test has none.
pub fn validate(text: impl AsRef<[u8]>) -> Vec<Error> {
    format().validate(text, 2..=SIDE)
}
