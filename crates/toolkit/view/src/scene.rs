//! What a problem says about one solved maze. The renderers know nothing else.

use grid_core::Pos;
use grid_text::{Message, say};

use crate::ground::Ground;
use crate::piece::{Mark, Piece, Presence};
use crate::stage::{Part, Stage, Step, Wave};
use crate::table::Table;

/// A solved maze, ready to be drawn and explained.
#[derive(Debug)]
pub struct Scene {
    /// The answer, as `solve` prints it.
    pub answer: String,

    /// The answer in a few words.
    pub headline: Message,
    /// Why that is the answer, a sentence or two at a time.
    pub reasons: Vec<Message>,
    pub ground: Ground,
    pub hero: &'static Piece,
    /// What stands on the map. Where two share a cell, the earlier one is drawn as a badge.
    pub marks: Vec<Mark>,
    /// The searches and the walks that follow them, in order. There is at least one.
    pub stages: Vec<Stage>,
    /// Distances that are not drawn, but are reported for the cell that the reader points at.
    pub extra_distances: Vec<Wave>,
    /// What the steps' costs add up to.
    pub meter: Meter,
    /// One row for each part of the walk, where the parts deserve a table.
    pub table: Option<Table>,
}

impl Scene {
    /// A scene with no reasons, marks or table, whose meter counts moves.
    pub fn new(
        answer: String,
        headline: Message,
        ground: Ground,
        hero: &'static Piece,
        stages: Vec<Stage>,
    ) -> Self {
        let (reasons, marks, extra_distances, table) = Default::default();
        let meter = Meter { name: say!(moves), limit: None };
        Self {
            answer,
            headline,
            reasons,
            ground,
            hero,
            marks,
            stages,
            extra_distances,
            meter,
            table,
        }
    }

    /// A maze before anybody has searched it.
    pub fn unsolved(ground: Ground, hero: &'static Piece, start: Pos, marks: Vec<Mark>) -> Self {
        let stage = Stage::new(Wave::none(ground.size(), start), Vec::new());
        let stages = vec![Stage { follows_wave: false, ..stage }];
        Self { marks, ..Self::new("?".into(), say!(unsolved), ground, hero, stages) }
    }

    /// An unsolved maze with somebody's own walk through it.
    #[must_use]
    pub fn walked(mut self, steps: Vec<Step>) -> Self {
        self.stages[0].parts = vec![Part { title: say!(route), steps }];
        self
    }

    /// What all the steps add to the meter.
    pub fn total(&self) -> u64 {
        self.stages.iter().flat_map(Stage::steps).map(|step| u64::from(step.cost)).sum()
    }

    /// The same maze as it is at the start.
    #[must_use]
    pub fn without_solution(mut self) -> Self {
        self.marks.retain(|mark| matches!(mark.presence, Presence::Always | Presence::Until(_)));
        let marks = self.marks.iter().map(|it| Mark::new(it.pos, it.piece, Presence::Always));
        let (start, marks) = (self.stages[0].wave.source, marks.collect());
        Self { meter: self.meter, ..Self::unsolved(self.ground, self.hero, start, marks) }
    }
}

/// The running total of the steps' costs.
#[derive(Debug)]
pub struct Meter {
    /// What is counted, such as "Moves".
    pub name: Message,
    /// The total that must not be reached.
    pub limit: Option<u64>,
}

/// A scene, and the name of the maze that it shows.
#[derive(Debug)]
pub struct Exhibit {
    /// Usually that of its file.
    pub name: Message,
    pub scene: Scene,
}

/// "(row, column)", counted from 1 as in an editor.
pub fn place(pos: Pos) -> Message {
    format!("({}, {})", pos.row + 1, pos.column + 1).into()
}
