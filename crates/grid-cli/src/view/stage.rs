//! One search, and the walk that follows it.

use grid_core::{Grid, Move, Pos, Search, Size};

use super::{Piece, Tone};

/// A search wave, and then a walk. A still picture gives each stage a panel of its own.
#[derive(Debug)]
pub struct Stage {
    /// The panel's caption, such as "With the key".
    pub title: &'static str,
    /// The colour of the wave and the route.
    pub tone: Tone,
    /// The search.
    pub wave: Wave,
    /// What the legend calls the cells that the wave covers.
    pub wave_name: &'static str,
    /// What the legend calls the route.
    pub route_name: &'static str,
    /// Where the walk starts, which is where the stage before it ended.
    pub start: Pos,
    /// The walk, in parts that each have a purpose.
    pub legs: Vec<Leg>,
    /// Whether each step goes one distance further along the wave, so that its numbers count them.
    pub follows_wave: bool,
}

impl Stage {
    pub(super) fn steps(&self) -> impl Iterator<Item = &Step> {
        self.legs.iter().flat_map(|leg| &leg.steps)
    }

    /// Every move, with the cell that it starts from. Only the last one may leave the map.
    pub(super) fn hops(&self, size: Size) -> impl Iterator<Item = Hop> {
        self.steps().filter_map(|step| step.movement).scan(Some(self.start), move |at, movement| {
            let from = (*at)?;
            *at = size.step(from, movement);
            Some(Hop { from, movement, to: *at })
        })
    }
}

/// A move in its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hop {
    pub(super) from: Pos,
    pub(super) movement: Move,
    /// `None` for a step off the map.
    pub(super) to: Option<Pos>,
}

/// A part of a walk.
#[derive(Debug)]
pub struct Leg {
    /// What it is for, such as "To the key".
    pub title: String,
    /// What is done on it.
    pub steps: Vec<Step>,
}

impl Leg {
    /// A leg of plain moves that all cost the same.
    pub fn of_moves(title: &str, moves: &[Move], cost: u32, load: Option<&'static Piece>) -> Self {
        let step = |&movement| Step { movement: Some(movement), cost, load };
        Self { title: title.to_owned(), steps: moves.iter().map(step).collect() }
    }
}

/// One moment of a walk.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The move, or `None` for something done on the spot.
    pub movement: Option<Move>,
    /// What it adds to the meter.
    pub cost: u32,
    /// What is carried afterwards.
    pub load: Option<&'static Piece>,
}

/// The distance of every cell from where a search began.
#[derive(Debug)]
pub struct Wave {
    pub(super) measure: &'static str,
    size: Size,
    distances: Vec<u32>,
    /// The greatest distance that is drawn.
    pub(super) horizon: u32,
}

const UNREACHED: u32 = u32::MAX;

impl Wave {
    /// A wave that spreads from `source` until it has covered all it can. `measure` says what its
    /// distances are, as in "Moves from the key".
    pub fn new(measure: &'static str, grid: &Grid, source: Pos) -> Self {
        let found = Search::new().distances(grid, &[source]);
        let distances =
            grid.size().positions().map(|pos| found.get(pos).unwrap_or(UNREACHED)).collect();
        let mut wave = Self { measure, size: grid.size(), distances, horizon: 0 };
        wave.horizon = wave.distances().flatten().max().unwrap_or(0);
        wave
    }

    /// The same wave, drawn only as far as the distance at which the search found its goal.
    #[must_use]
    pub fn stopped_at(self, distance: u32) -> Self {
        Self { horizon: self.horizon.min(distance), ..self }
    }

    /// The distance of a cell, if it can be reached at all.
    pub fn distance(&self, pos: Pos) -> Option<u32> {
        Some(self.distances[self.size.index(pos)]).filter(|&distance| distance != UNREACHED)
    }

    /// The number of cells that are drawn as reached.
    pub fn covered(&self) -> usize {
        self.distances.iter().filter(|&&distance| distance <= self.horizon).count()
    }

    /// The distance of a cell, if it is drawn as reached.
    pub(super) fn drawn(&self, pos: Pos) -> Option<u32> {
        self.distance(pos).filter(|&distance| distance <= self.horizon)
    }

    pub(super) fn distances(&self) -> impl Iterator<Item = Option<u32>> {
        self.distances.iter().map(|&distance| (distance != UNREACHED).then_some(distance))
    }
}
