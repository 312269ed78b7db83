//! The maze, and how it is written.

use std::io::Read;

use grid_core::{Drawing, Error, ErrorKind, Grid, Matrix, Note, Pos, Size, say};

use crate::Symbols;
use crate::outline::{find_gap, outside};

/// What is on a cell before any blast. The entrance and the mice stand on floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Not part of the maze.
    Outside,
    /// Floor.
    Floor,
    /// A wall that can be blasted.
    Wall,
    /// A wall that cannot: it touches the outside, or is marked so.
    ExteriorWall,
}

/// A closed maze with one entrance. No floor or interior wall lies on the edge of its rectangle.
#[derive(Clone, Debug)]
pub struct Maze {
    tiles: Matrix<Tile>,
    entrance: Pos,
    mice: Vec<Pos>,
    notes: Vec<Note>,
}

impl Maze {
    /// Reads one maze in the usual symbols from text or bytes, as forgivingly as is safe.
    ///
    /// # Errors
    /// The first fault in it, with its place. A second maze is one.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        let symbols = Symbols::default();
        let drawings = Drawing::read_all(&symbols.alphabet()?, text.as_ref())?;
        if let Some(second) = drawings.get(1) {
            let error = ErrorKind::Layout.because(say!(second_maze));
            return Err(second.blame(Pos::default(), error));
        }
        Self::from_drawing(&drawings[0], &symbols)
    }

    /// Reads every maze in a stream, where blank lines part them. There is at least one.
    ///
    /// # Errors
    /// The first fault in the input or in `symbols`, or the failure to read.
    pub fn read_all(input: impl Read, symbols: &Symbols) -> Result<Vec<Self>, Error> {
        let drawings = Drawing::read_all(&symbols.alphabet()?, input)?;
        drawings.iter().map(|drawing| Self::from_drawing(drawing, symbols)).collect()
    }

    fn from_drawing(drawing: &Drawing, symbols: &Symbols) -> Result<Self, Error> {
        let size = drawing.size();
        let is = |pos, symbol| drawing.symbol(pos) == Some(symbol);
        let open =
            Grid::from_fn(size, |pos| !is(pos, symbols.wall) && !is(pos, symbols.exterior_wall));
        let outside = outside(&open);
        let cells_of = |symbol| size.positions().filter(move |&pos| is(pos, symbol));
        let entrance = cells_of(symbols.entrance).next().unwrap_or_default();
        let mice: Vec<Pos> = cells_of(symbols.mouse).collect();
        if let Some(&exposed) = mice.iter().chain([&entrance]).filter(|&&it| outside.get(it)).min()
        {
            return Err(not_closed(drawing, &open, exposed, symbols));
        }
        let is_exposed =
            |pos| size.is_border(pos) || size.neighbours(pos).any(|(_, it)| outside.get(it));
        let tiles = Matrix::from_fn(size, |pos| match (outside.get(pos), open.get(pos)) {
            (true, _) => Tile::Outside,
            (_, true) => Tile::Floor,
            _ if is(pos, symbols.exterior_wall) || is_exposed(pos) => Tile::ExteriorWall,
            _ => Tile::Wall,
        });
        Ok(Self { tiles, entrance, mice, notes: drawing.notes().to_vec() })
    }

    /// The rectangle around the maze.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// What is on a cell. Beyond the rectangle is [`Tile::Outside`].
    pub fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos).copied().unwrap_or(Tile::Outside)
    }

    #[cfg(feature = "web")]
    pub(crate) fn count(&self, tile: Tile) -> usize {
        self.tiles.cells().iter().filter(|&&it| it == tile).count()
    }

    /// Where the rescue starts and ends.
    pub fn entrance(&self) -> Pos {
        self.entrance
    }

    /// The mice, in reading order.
    pub fn mice(&self) -> &[Pos] {
        &self.mice
    }

    /// The lines above the maze that were skipped.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

fn not_closed(drawing: &Drawing, open: &Grid, exposed: Pos, symbols: &Symbols) -> Error {
    let (gap, symbol) = (find_gap(open, exposed), drawing.symbol(exposed).unwrap_or_default());
    let cause = match gap == exposed {
        true => say!(open_to_outside, symbol),
        false => say!(gap_in_the_wall, symbol, cell = exposed),
    };
    let help = say!(not_closed_help, wall = format!("{:?}", symbols.wall));
    drawing.blame(gap, ErrorKind::Rule.because(cause).advising(help))
}

/// Every way in which `text` is not a test that the statement allows. A valid test has none.
pub fn validate(text: impl AsRef<[u8]>) -> Vec<Error> {
    validate_with(text, &Symbols::default())
}

/// As [`validate`], for a maze written in other symbols.
pub fn validate_with(text: impl AsRef<[u8]>, symbols: &Symbols) -> Vec<Error> {
    let alphabet = match symbols.alphabet() {
        Ok(alphabet) => alphabet,
        Err(error) => return vec![error],
    };
    let mut breaches = Drawing::validate(&alphabet, &text);
    match Drawing::read_all(&alphabet, text.as_ref()) {
        Ok(drawings) => {
            breaches.extend(drawings.iter().flat_map(|it| broken_promises(it, symbols)))
        }
        Err(error) if breaches.is_empty() => breaches.push(error),
        Err(_) => {}
    }
    breaches
}

fn broken_promises(drawing: &Drawing, symbols: &Symbols) -> Vec<Error> {
    let maze = match Maze::from_drawing(drawing, symbols) {
        Ok(maze) => maze,
        Err(not_closed) => return vec![not_closed],
    };
    let beside = || maze.size().neighbours(maze.entrance).map(|(_, pos)| pos);
    let breach =
        ErrorKind::Rule.because(say!(wall_by_entrance)).advising(say!(wall_by_entrance_help));
    let walls = beside().filter(|&pos| maze.tile(pos) == Tile::Wall);
    let mut breaches: Vec<Error> = walls.map(|wall| drawing.blame(wall, breach.clone())).collect();
    // A mouse does not block its cell: in the statement's fifth example, mice are all that is beside `E`.
    if beside().all(|pos| maze.tile(pos) != Tile::Floor) {
        let breach = ErrorKind::Rule.because(say!(entrance_walled_in));
        breaches.push(drawing.blame(maze.entrance, breach.advising(say!(entrance_walled_in_help))));
    }
    breaches
}
