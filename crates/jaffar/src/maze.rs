//! The dungeon, and how it is written.

use std::io::Read;
use std::ops::RangeInclusive;

use grid_core::{Alphabet, Error, ErrorKind, Format, Grid, Note, Pos, Sheet, Size};

use crate::{Answer, solve};

/// The levels, rows and columns that the statement allows.
pub(crate) const SIDES: RangeInclusive<usize> = 2..=50;

fn format() -> Format {
    let scenery = Alphabet::new(('o', "column"), ('.', "floor"));
    Format::layered(scenery.marker('1', "prince").marker('2', "princess"))
}

/// A dungeon with one prince and one princess, on any of its levels.
#[derive(Clone, Debug)]
pub struct Maze(Sheet);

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

/// Every way in which `text` is not a test that the statement allows. A valid test has none.
pub fn validate(text: impl AsRef<[u8]>) -> Vec<Error> {
    let mut breaches = format().validate(&text, SIDES);
    if let Ok(maze) = Maze::parse(&text) {
        let mut broken = |marker, promise: &str| {
            breaches.push(maze.0.blame(marker, Error::new(ErrorKind::Rule, promise)));
        };
        if maze.prince().level != 0 {
            broken('1', "the prince must be on the top level");
        }
        if maze.princess().level + 1 != maze.size().levels {
            broken('2', "the princess must be on the bottom level");
        }
        if solve(&maze) == Answer::NoWay {
            broken('2', "the princess cannot be reached");
        }
    }
    breaches
}
