//! Theseus escapes a maze that has a key and doors.
//!
//! He takes the nearest exit that needs no door. Only if there is none does he fetch the key, which
//! opens every door. The problem is "Лабиринт минотавра" from acmp.ru.
//!
//! ```
//! use theseus::{Answer, Maze};
//!
//! let maze = Maze::parse("3 5\n#####\n-T.K#\n#####\n")?;
//! assert_eq!(theseus::solve(&maze), Answer::EscapesWithKey { to_key: 2, from_key: 4 });
//!
//! let solution = theseus::solve_with_route(&maze);
//! assert_eq!(solution.answer.to_string(), "No way 2 4");
//! assert_eq!(solution.letters(), "RRLLLL");
//! assert_eq!(theseus::replay(&maze, "RRLLLL"), Ok(6));
//! # Ok::<(), theseus::Error>(())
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

pub use grid_core::{Error, ErrorKind, Grid, Move, Note, Pos, ReplayError, Size};
pub use maze::{Maze, validate};
pub use replay::replay;
pub use solve::{Answer, Solution, solve, solve_with_route};
