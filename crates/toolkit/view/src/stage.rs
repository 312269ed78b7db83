//! One search, and the walk that follows it.

use grid_core::{Distances, Grid, Move, Pos, Search, Size};
use grid_text::{Message, say};

use crate::palette::Tone;
use crate::piece::Load;

/// A search wave, and then a walk. A still picture gives each stage a panel of its own.
#[derive(Debug)]
pub struct Stage {
    /// The panel's caption, where there are several stages.
    pub caption: Message,
    /// What the page calls the search.
    pub title: Message,
    pub tone: Tone,
    /// The search. The walk starts at its source, which is where the stage before it ended.
    pub wave: Wave,
    /// What the legend calls the cells that the wave covers.
    pub wave_name: Message,
    /// What the legend calls the route.
    pub route_name: Message,

    /// The walk, in parts that each have a purpose.
    pub parts: Vec<Part>,
    /// Whether each step goes one distance further along the wave, so that its numbers count them.
    pub follows_wave: bool,
}

impl Stage {
    /// A walk that follows a wave, under names that suit any problem.
    pub fn new(wave: Wave, parts: Vec<Part>) -> Self {
        let (caption, title) = (say!(search), say!(search));
        let (wave_name, route_name) = (say!(searched), say!(route));
        Self {
            caption,
            title,
            tone: Tone::Blue,
            wave,
            wave_name,
            route_name,
            parts,
            follows_wave: true,
        }
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.parts.iter().flat_map(|part| &part.steps)
    }

    /// Every move, with the cell that it starts from. Only the last one may leave the map.
    pub(crate) fn hops(&self, size: Size) -> impl Iterator<Item = Hop> {
        self.steps().filter_map(|step| step.movement).scan(
            Some(self.wave.source),
            move |at, movement| {
                let from = (*at)?;
                *at = size.step(from, movement);
                Some(Hop { from, movement, to: *at })
            },
        )
    }
}

/// A move in its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(crate) from: Pos,
    pub(crate) movement: Move,
    /// `None` for a step off the map.
    pub(crate) to: Option<Pos>,
}

/// A part of a walk.
#[derive(Debug)]
pub struct Part {
    pub title: Message,
    pub steps: Vec<Step>,
}

impl Part {
    /// A part of plain moves that all cost the same.
    pub fn of_moves(
        title: Message,
        moves: &[Move],
        cost: u32,
        load: Option<&'static Load>,
    ) -> Self {
        let step = |&movement| Step { movement: Some(movement), cost, load };
        Self { title, steps: moves.iter().map(step).collect() }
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
    pub load: Option<&'static Load>,
}

/// The distance of every cell from where a search began.
#[derive(Debug)]
pub struct Wave {
    pub(crate) measure: Message,
    pub(crate) source: Pos,
    /// Those past the horizon too.
    pub distances: Distances,
    /// The greatest distance that is drawn.
    pub(crate) horizon: u32,
}

impl Wave {
    /// A wave that spreads from `source` until it has covered all it can. `measure` says what its
    /// distances are, as in "Moves from the start".
    pub fn new(measure: Message, grid: &Grid, source: Pos) -> Self {
        let distances = Search::new().distances(grid, &[source]);
        let horizon = distances.iter().map(|(_, distance)| distance).max().unwrap_or(0);
        Self { measure, source, distances, horizon }
    }

    /// A wave that has not begun.
    pub(crate) fn none(size: Size, source: Pos) -> Self {
        let distances = Search::new().distances(&Grid::from_fn(size, |_| false), &[]);
        Self { measure: say!(moves), source, distances, horizon: 0 }
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.distances.get(self.source).is_some()
    }

    /// The same wave, drawn only as far as the distance at which the search found its goal.
    #[must_use]
    pub fn stopped_at(self, distance: u32) -> Self {
        Self { horizon: self.horizon.min(distance), ..self }
    }

    /// The number of cells that are drawn as reached.
    pub fn covered(&self) -> usize {
        self.distances.iter().filter(|&(_, distance)| distance <= self.horizon).count()
    }

    /// The distance of a cell, if it is drawn as reached.
    pub(crate) fn drawn(&self, pos: Pos) -> Option<u32> {
        self.distances.get(pos).filter(|&distance| distance <= self.horizon)
    }
}
