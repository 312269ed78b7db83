//! What a problem says about one solved maze. The renderers know nothing else.

use grid_core::{Pos, Size};

use super::{Stage, Table, Tone, Wave};

/// A solved maze, ready to be drawn and explained.
#[derive(Debug)]
pub struct Scene {
    /// The answer, as `solve` prints it.
    pub answer: String,
    /// What is known so far, if what was asked has not been proven.
    pub unproven: Option<String>,
    /// The answer in a few words.
    pub headline: String,
    /// Why that is the answer, a sentence or two at a time.
    pub reasons: Vec<String>,
    /// The maze itself.
    pub map: Map,
    /// Who walks.
    pub hero: &'static Piece,
    /// What stands on the map. Where two share a cell, the earlier one is drawn as a badge.
    pub marks: Vec<Mark>,
    /// The searches and the walks that follow them, in order. There is at least one.
    pub stages: Vec<Stage>,
    /// Distances that are not drawn, but are reported for the cell that the reader points at.
    pub extra_distances: Vec<Wave>,
    /// What the steps' costs add up to.
    pub meter: Meter,
    /// One row for each leg of the walk, where the legs deserve a table.
    pub table: Option<Table>,
}

/// The cells of a maze.
#[derive(Debug)]
pub struct Map {
    pub(super) size: Size,
    pub(super) cells: Vec<Terrain>,
    pub(super) names: &'static [(Terrain, &'static str)],
}

impl Map {
    /// A map, with the problem's own word for each terrain that it uses.
    pub fn new(
        size: Size,
        names: &'static [(Terrain, &'static str)],
        terrain: impl Fn(Pos) -> Terrain,
    ) -> Self {
        Self { size, cells: size.positions().map(terrain).collect(), names }
    }

    pub(super) fn at(&self, pos: Pos) -> Terrain {
        self.cells[self.size.index(pos)]
    }
}

/// What a cell is made of. The page's script knows these by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// Not a part of the maze.
    Void = 0,
    /// Free to walk on.
    Floor = 1,
    /// Never passable.
    Wall = 2,
    /// A wall that can be broken.
    WeakWall = 3,
    /// Passable on some condition.
    Door = 4,
}

/// A kind of thing that stands on the map or is carried.
#[derive(Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its name in the legend.
    pub name: &'static str,
    /// What stands for it in a terminal, one column wide.
    pub symbol: char,
    /// A filled SVG path within a circle that fills a 24 by 24 box.
    pub icon: &'static str,
    /// Its colour.
    pub tone: Tone,
}

impl Piece {
    /// An icon for whoever walks.
    pub const PERSON: &'static str =
        "M12 4.2a3.5 3.5 0 1 1 0 7a3.5 3.5 0 1 1 0-7zM5.8 18.4c0-8 12.4-8 12.4 0z";
}

/// A piece at a place.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// Where it stands.
    pub pos: Pos,
    /// What it is.
    pub piece: &'static Piece,
    /// A number to write on it, which ties it to the table.
    pub number: Option<usize>,
    /// When it is there.
    pub presence: Presence,
}

impl Mark {
    /// A piece without a number.
    pub fn new(pos: Pos, piece: &'static Piece, presence: Presence) -> Self {
        Self { pos, piece, number: None, presence }
    }
}

/// When a mark is on the map, by the number of steps taken since the start of the first stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// All the time.
    Always,
    /// It is gone once this many steps have been taken.
    Until(usize),
    /// It appears once this many steps have been taken.
    From(usize),
    /// Like `From`, and the wall under it falls at that moment.
    Breach(usize),
}

/// The running total of the steps' costs.
#[derive(Clone, Copy, Debug)]
pub struct Meter {
    /// What is counted, such as "Moves".
    pub name: &'static str,
    /// The total that must not be reached.
    pub limit: Option<u64>,
}
