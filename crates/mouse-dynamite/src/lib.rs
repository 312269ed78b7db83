//! A mouse rescues its friends with dynamite, before the alarm goes off.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod contest;
mod maze;
mod outline;
#[cfg(feature = "cli")]
mod package;
mod plan;
mod replay;
mod rules;
#[cfg(feature = "cli")]
mod rules_file;
#[cfg(feature = "cli")]
mod scene;
mod solve;

pub use grid_core::{Error, ErrorKind, Move, Note, Pos, ReplayError, Size};
pub use maze::{Maze, Tile, validate, validate_with};
pub use plan::{Action, Plan};
pub use replay::replay;
pub use rules::{Costs, Rules, Symbols};
pub use solve::{Answer, Options, Progress, Solution, solve};
