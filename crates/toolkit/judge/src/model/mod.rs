//! Searches as students write them, right and wrong, for the problems' known mistakes to build on.

mod effort;
mod entries;
mod walk;

pub use effort::RightSearch;
pub use entries::{
    depth_first, diagonal_moves, inefficiencies, line_end_kept, missing_move, short_arrays,
    sixteen_bits, swapped_axes, swapped_start,
};
pub use walk::{Offset, Reached, SIDEWAYS, Strategy, Walk, orders, reordered, search_by};
