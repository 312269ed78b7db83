//! What a score is made of.

use grid_judge::{Group, Test};
use grid_text::say;

const SMALL_SIDE: usize = 9;

pub(super) static GROUPS: [Group; 4] = [
    Group {
        name: "two-levels",
        points: 20,
        includes_earlier: false,
        about: || say!(group_two_levels, side = SMALL_SIDE),
        admits: |test| is_small(test) && test.maze.size().levels == 2,
    },
    Group {
        name: "small",
        points: 25,
        includes_earlier: true,
        about: || say!(group_small, side = SMALL_SIDE),
        admits: is_small,
    },
    Group::medium(25),
    Group::full(30),
];

fn is_small(test: &Test) -> bool {
    let size = test.maze.size();
    size.levels.max(size.rows).max(size.columns) <= SMALL_SIDE
}
