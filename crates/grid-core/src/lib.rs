//! Shortest paths on bit-packed grids, and a reader for text mazes.

mod geometry;

pub use geometry::{Move, Pos, Size};
