//! The mazes of `worksheet`. Each needs the key, and tempts with a door on the way to it.

use grid_core::{Pos, Search, Size};
use grid_export::{Variant, Worksheet, climb};
use grid_gen::{Rng, Sketch, pattern};
use grid_text::say;

use crate::course::COURSE;
use crate::shapes::{DOOR, FLOOR, GENERATOR, KEY, START, WALL};
use crate::{Answer, Maze, scene, solve, solve_with_route};

pub(crate) static WORKSHEET: Worksheet = Worksheet {
    course: &COURSE,
    task: || say!(worksheet_task),
    draw: |variant, rng| climb(rng, first, tweak, |maze| miss(&GENERATOR.input(maze), variant)),
    solve: |input| {
        let maze = Maze::parse(input).expect("a worksheet has only valid mazes");
        let solution = solve_with_route(&maze);
        (scene::describe(&maze, &solution), solution.letters())
    },
};

const INSIDE: Size = Size::new(9, 17);
const INNER_DOORS: usize = 4;
const OUTER_DOORS: usize = 2;

fn first(rng: &mut Rng) -> Sketch {
    let mut maze = pattern::braided(INSIDE, rng).turned(rng.below(4)).framed(WALL);
    let size = maze.size();
    let floor_beside = |pos: Pos| size.neighbours(pos).filter(|&(_, it)| maze[it] == FLOOR).count();
    // Between two cells of the pattern, or on the border beside one.
    let is_partition = |&pos: &Pos| (pos.row + pos.column) % 2 == 1 && floor_beside(pos) > 0;
    let (mut outer, mut inner): (Vec<_>, Vec<_>) =
        maze.all(WALL).filter(is_partition).partition(|&pos| size.is_border(pos));
    for (places, doors) in [(&mut outer, OUTER_DOORS), (&mut inner, INNER_DOORS)] {
        rng.shuffle(places);
        places.iter().take(doors).for_each(|&pos| maze[pos] = DOOR);
    }
    for marker in [START, KEY] {
        let place = maze.any(FLOOR, rng);
        maze[place] = marker;
    }
    maze
}

fn tweak(maze: &mut Sketch, rng: &mut Rng) {
    maze.swap_any(rng.pick(&[START, KEY]), FLOOR, rng);
}

fn miss(input: &str, Variant { rank, .. }: Variant) -> Option<u64> {
    let maze = Maze::parse(input).ok()?;
    let Answer::EscapesWithKey { to_key, from_key } = solve(&maze) else { return None };
    // Thirteen ways to split the same walk, and then one move more.
    let (first_leg, walk) = (17 + rank as u32 % 13, 40 + rank as u32 / 13);
    let through_doors = Search::new().distance(maze.with_key(), &[maze.start()], maze.key())?;
    let has_no_lure = u32::from(through_doors == to_key);
    Some((to_key.abs_diff(first_leg) + from_key.abs_diff(walk - first_leg) + has_no_lure).into())
}

#[cfg(test)]
#[test]
fn the_variants_walk_alike_and_keep_their_bytes() {
    let (class, fingerprint) =
        grid_export::audit::worksheet(&WORKSHEET, |input| crate::validate(input).is_empty());
    for input in class {
        assert!((40..=41).contains(&(WORKSHEET.solve)(&input).1.len()), "{input}");
    }
    assert_eq!(fingerprint, 1_969_616_467_460_826_131);
}
