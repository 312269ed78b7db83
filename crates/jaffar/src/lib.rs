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

#![warn(missing_docs)]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod contest;
#[cfg(feature = "web")]
mod course;
mod maze;
#[cfg(feature = "cli")]
mod package;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod playground;
mod replay;
#[cfg(feature = "web")]
mod scene;
#[cfg(feature = "web")]
mod shapes;
mod solve;
mod validate;

#[cfg(feature = "cli")]
mod worksheet;

mod messages {
    use grid_core::text;
    include!("../locales/library.rs");
    #[cfg(feature = "web")]
    grid_text::catalogue!("locales/web.ftl");
    #[cfg(feature = "web")]
    grid_text::catalogue!("locales/course.ftl");
    #[cfg(feature = "cli")]
    grid_text::catalogue!("locales/cli.ftl");
}

pub use grid_core::{Error, ErrorKind, Grid, Move, Note, Pos, ReplayError, Route, Size};
pub use maze::Maze;
pub use replay::replay;
pub use solve::{Answer, SECONDS_PER_MOVE, Solution, solve, solve_with_route};
pub use validate::validate;
