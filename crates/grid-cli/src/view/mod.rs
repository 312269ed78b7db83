//! The pictures of `show`.
//!
//! A problem describes a solved maze as a [`Scene`], and three renderers draw it: for a terminal,
//! as a page, and as a still picture. None of them searches, and none knows a problem.

mod legend;
pub(crate) mod page;
mod palette;
mod panel;
mod scene;
mod stage;
pub(crate) mod svg;
mod table;
pub(crate) mod terminal;
mod words;

pub use palette::Tone;
pub use scene::{Map, Mark, Meter, Piece, Presence, Scene, Terrain};
pub use stage::{Leg, Stage, Step, Wave};
pub use table::{Alert, Column, Table};
pub(crate) use words::wrap;
pub use words::{count, count_irregular, place};

use crate::{Problem, Task};

/// A problem that can be drawn.
pub trait Show: Problem {
    /// Solves a maze, and describes the solution.
    fn scene(&self, maze: &Self::Maze, options: &Self::SolveOptions, task: &Task<'_>) -> Scene;
}

/// A scene, and the name of the maze that it shows.
#[derive(Debug)]
pub(crate) struct Exhibit {
    pub(crate) name: String,
    pub(crate) scene: Scene,
}
