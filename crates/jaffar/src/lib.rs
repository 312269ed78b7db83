//! The prince descends Jaffar's layered dungeon to the princess.
//!
//! He walks round the columns or breaks through the floor, five seconds a move, and can never climb.
//! The problem is task 99 of acmp.ru.
//!
//! ```
//! use jaffar::{Answer, Maze};
//!
//! let maze = Maze::parse("2 2 3\n1o.\n...\n\noo2\nooo\n")?;
//! assert_eq!(jaffar::solve(&maze), Answer::Seconds(25));
//!
//! let solution = jaffar::solve_with_route(&maze);
//! assert_eq!(solution.route.unwrap().to_string(), "DRRUF");
//! assert_eq!(jaffar::replay(&maze, "DRRUF"), Ok(25));
//! # Ok::<(), jaffar::Error>(())
//! ```

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod contest;
mod maze;
#[cfg(feature = "cli")]
mod package;
mod replay;
#[cfg(feature = "cli")]
mod scene;
mod solve;

pub use grid_core::{Error, ErrorKind, Grid, Move, Note, Pos, ReplayError, Route, Size};
pub use maze::{Maze, validate};
pub use replay::replay;
pub use solve::{Answer, SECONDS_PER_MOVE, Solution, solve, solve_with_route};
