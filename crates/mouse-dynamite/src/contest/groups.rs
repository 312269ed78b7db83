//! What a score is made of. A search's time depends on the walls and the mice, not on the size.

use grid_judge::{Group, Test};
use grid_text::say;

use crate::{Maze, Tile};

const FEW_MICE: usize = 10;
const FEW_WALLS: usize = 5;
const MORE_WALLS: usize = 10;

pub(super) static GROUPS: [Group; 4] = [
    Group {
        name: "no-walls",
        points: 20,
        includes_earlier: false,
        about: || say!(group_no_walls, mice = FEW_MICE),
        admits: |test| is_within(test, 0),
    },
    Group {
        name: "few-walls",
        points: 25,
        includes_earlier: true,
        about: || say!(group_walls, mice = FEW_MICE, walls = FEW_WALLS),
        admits: |test| is_within(test, FEW_WALLS),
    },
    Group {
        name: "more-walls",
        points: 25,
        includes_earlier: true,
        about: || say!(group_walls, mice = FEW_MICE, walls = MORE_WALLS),
        admits: |test| is_within(test, MORE_WALLS),
    },
    Group {
        name: "full",
        points: 30,
        includes_earlier: true,
        about: || say!(group_full),
        admits: |_| true,
    },
];

fn is_within(test: &Test, walls: usize) -> bool {
    let fits = |maze: Maze| maze.mice().len() <= FEW_MICE && maze.count(Tile::Wall) <= walls;
    Maze::parse(&test.input).is_ok_and(fits)
}
