//! A mouse rescues its friends with dynamite, before the alarm goes off.
//!
//! ```
//! use std::time::{Duration, Instant};
//!
//! use mouse_dynamite::{Answer, Maze, Options, Rules, replay, solve};
//!
//! let maze = Maze::parse("######\n#M# E#\n######\n")?;
//! let rules = Rules::default();
//! let options = Options::default().deadline(Instant::now() + Duration::from_secs(60));
//! let solution = solve(&maze, &rules, &options);
//! assert_eq!(solution.answer(), Answer::True);
//! assert_eq!(replay(&maze, &rules, solution.plan().unwrap())?, 58);
//! # Ok::<(), Box<dyn std::error::Error>>(())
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
mod outline;
#[cfg(feature = "cli")]
mod package;
mod plan;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod playground;
mod replay;
mod rules;
#[cfg(feature = "cli")]
mod rules_file;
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

pub use grid_core::{Error, ErrorKind, Move, Note, Pos, ReplayError, Size};
pub use maze::{Maze, Tile, validate, validate_with};
pub use plan::{Action, Plan};
pub use replay::replay;
pub use rules::{Costs, Rules, Symbols};
pub use solve::{Answer, Options, Progress, Solution, Stopped, solve};
