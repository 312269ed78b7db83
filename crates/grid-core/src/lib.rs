//! Shortest paths on bit-packed grids, and a forgiving reader for mazes written as text.
//!
//! Describe your symbols with a [`Format`], read a [`Sheet`], and ask a [`Search`]:
//!
//! ```
//! use grid_core::{Alphabet, Format, Search};
//!
//! let alphabet = Alphabet::new(('#', "wall"), ('.', "floor"))
//!     .marker('A', "start")
//!     .marker('B', "finish");
//! let sheet = Format::flat(alphabet).parse("3 4\nA.#B\n#.#.\n#...\n")?;
//!
//! let route = Search::new().route(sheet.floor(), &[sheet.marker('A')], sheet.marker('B'));
//! assert_eq!(route.unwrap().to_string(), "RDDRRUU");
//! # Ok::<(), grid_core::Error>(())
//! ```
//!
//! A [`Grid`] can also be built from your own data, with [`Grid::from_fn`] or [`Grid::from_text`],
//! and [`Regions`] tells which of its cells are connected. Moves go up, down, left
//! and right, and on a layered grid also one level down; each counts 1. For other moves or
//! costs, keep the cells in a [`Matrix`] and search with [`graph`].

#![warn(missing_docs)]

mod bits;
mod buffer;
mod geometry;
pub mod graph;
mod grid;
mod layout;
mod matrix;
#[doc(hidden)]
pub mod random;
mod read;
mod regions;
mod replay;
mod route;
mod search;
#[doc(hidden)]
pub mod text;

mod messages {
    use crate::text;
    include!("../locales/library.rs");
}

pub use geometry::{Move, Pos, Size};
pub use grid::Grid;
pub use matrix::Matrix;
pub use read::{Alphabet, Drawing, Error, ErrorKind, Format, Note, Sheet};
pub use regions::Regions;
#[doc(hidden)]
pub use replay::Refusal;
pub use replay::{ReplayError, replay_letters};
pub use route::Route;
pub use search::{Distances, Goal, Leg, Search, Within};
