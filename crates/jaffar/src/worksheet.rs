//! The mazes of `worksheet`. Their routes differ by one move each, and their size follows the longest.

use grid_core::{Pos, Size};
use grid_export::{Variant, Worksheet};
use grid_gen::{Rng, Sketch, pattern};
use grid_text::say;

use crate::course::COURSE;
use crate::shapes::{COLUMN, FLOOR, PRINCE, PRINCESS, WALL};
use crate::{Answer, Maze, SECONDS_PER_MOVE, scene, solve, solve_with_route};

pub(crate) static WORKSHEET: Worksheet = Worksheet {
    course: &COURSE,
    task: || say!(worksheet_task),
    first,
    tweak,
    miss,
    solve: |input| {
        let maze = Maze::parse(input).expect("a worksheet has only valid mazes");
        let solution = solve_with_route(&maze);
        let letters = solution.route.iter().map(ToString::to_string).collect();
        (scene::describe(&maze, &solution), letters)
    },
};

fn first(Variant { count, .. }: Variant, rng: &mut Rng) -> Sketch {
    let size = match count {
        ..=35 => Size::layered(3, 9, 9),
        36..=60 => Size::layered(4, 11, 11),
        _ => Size::layered(6, 11, 11),
    };
    let mut maze = pattern::noise(size, 40, rng).replaced(WALL, COLUMN);
    for (level, marker) in [(0, PRINCE), (size.levels - 1, PRINCESS)] {
        maze[Pos::layered(level, rng.below(size.rows), rng.below(size.columns))] = marker;
    }
    maze
}

/// The share of columns stays as it is, so that the dungeons look alike.
fn tweak(maze: &mut Sketch, rng: &mut Rng) {
    maze.swap_any(COLUMN, FLOOR, rng);
}

fn miss(input: &str, Variant { rank, count }: Variant) -> Option<u64> {
    let Answer::Seconds(seconds) = solve(&Maze::parse(input).ok()?) else { return None };
    let fewest_moves = (count + 10).max(40);
    Some((seconds / SECONDS_PER_MOVE).abs_diff((fewest_moves + rank) as u64))
}

#[cfg(test)]
#[test]
fn the_variants_walk_alike_and_keep_their_bytes() {
    let (class, fingerprint) =
        grid_export::audit::worksheet(&WORKSHEET, |input| crate::validate(input).is_empty());
    for input in class {
        assert!((40..65).contains(&(WORKSHEET.solve)(&input).1.len()), "{input}");
    }
    assert_eq!(fingerprint, 0);
}
