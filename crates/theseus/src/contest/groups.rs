//! What a score is made of.

use grid_judge::{Group, Test};
use grid_text::say;

const SMALL_SIDE: usize = 15;

// The two answers without a way out share a group, or a program could print one of them blindly.
pub(super) static GROUPS: [Group; 5] = [
    Group {
        name: "free-exit",
        points: 15,
        includes_earlier: false,
        about: || say!(group_free_exit, side = SMALL_SIDE),
        admits: |test| is_small(test) && !test.answer.starts_with("No way"),
    },
    Group {
        name: "key",
        points: 20,
        includes_earlier: false,
        about: || say!(group_key, side = SMALL_SIDE),
        admits: |test| is_small(test) && test.answer.ends_with(char::is_numeric),
    },
    Group {
        name: "no-way-out",
        points: 15,
        includes_earlier: false,
        about: || say!(group_no_way_out, side = SMALL_SIDE),
        admits: is_small,
    },
    Group::medium(20),
    Group::full(30),
];

fn is_small(test: &Test) -> bool {
    test.maze.size().rows.max(test.maze.size().columns) <= SMALL_SIDE
}
