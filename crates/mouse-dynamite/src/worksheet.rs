//! The mazes of `worksheet`. Each has three mice, and one of them is behind a partition.

use grid_core::{Grid, Pos, Search, Size};
use grid_export::{Variant, Worksheet, climb};
use grid_gen::{Rng, Sketch, pattern};
use grid_text::say;
use grid_view::Scene;

use crate::course::{COURSE, solved};
use crate::shapes::{ENTRANCE, FLOOR, MOUSE, WALL};
use crate::{Maze, Rules, Tile, scene, validate};

pub(crate) static WORKSHEET: Worksheet = Worksheet {
    course: &COURSE,
    task: || say!(worksheet_task),
    draw: |variant, rng| climb(rng, first, tweak, |maze| miss(&maze.lines(), variant)),
    solve: |input| {
        let (maze, solution) = solved(input);
        let answer = solution.cost().iter().map(ToString::to_string).collect();
        let scene = scene::describe(&maze, &Rules::default(), &solution);
        (Scene { answer, ..scene }, solution.plan().iter().map(ToString::to_string).collect())
    },
};

const INSIDE: Size = Size::new(7, 15);
const PARTITION: usize = 10;
const MICE: usize = 3;
const USUAL_COST: usize = 135;

fn first(rng: &mut Rng) -> Sketch {
    let mut inside = pattern::noise(INSIDE, 18, rng).replaced(grid_gen::FLOOR, FLOOR);
    inside.paste(Pos::new(0, PARTITION), &Sketch::filled(Size::new(INSIDE.rows, 1), WALL));
    let mut maze = inside.turned(rng.below(4)).framed(WALL);
    for symbol in [MOUSE; MICE].into_iter().chain([ENTRANCE]) {
        let place = maze.any(FLOOR, rng);
        maze[place] = symbol;
    }
    maze
}

fn tweak(maze: &mut Sketch, rng: &mut Rng) {
    maze.swap_any(rng.pick(&[MOUSE, MOUSE, MOUSE, ENTRANCE]), FLOOR, rng);
}

fn miss(input: &str, Variant { rank, count }: Variant) -> Option<u64> {
    let suits = needs_one_blast(&Maze::parse(input).ok()?) && validate(input).is_empty();
    let cost = suits.then(|| solved(input).1.cost())??;
    Some(cost.abs_diff((USUAL_COST - count / 2 + rank) as u64))
}

/// Whether just one mouse is shut in, and by a single wall.
fn needs_one_blast(maze: &Maze) -> bool {
    let size = maze.size();
    let floor = Grid::from_fn(size, |pos| maze.tile(pos) == Tile::Floor);
    let home = Search::new().distances(&floor, &[maze.entrance()]);
    let shut_in: Vec<Pos> =
        maze.mice().iter().copied().filter(|&it| home.get(it).is_none()).collect();
    let cell = Search::new().distances(&floor, &shut_in);
    let parts = |wall| {
        [&home, &cell]
            .iter()
            .all(|side| size.neighbours(wall).any(|(_, it)| side.get(it).is_some()))
    };
    shut_in.len() == 1 && size.positions().any(|pos| maze.tile(pos) == Tile::Wall && parts(pos))
}

#[cfg(test)]
#[test]
fn the_variants_cost_alike_and_keep_their_bytes() {
    let (class, fingerprint) =
        grid_export::audit::worksheet(&WORKSHEET, |input| validate(input).is_empty());
    for input in class {
        let (scene, plan) = (WORKSHEET.solve)(&input);
        let cost =
            crate::replay(&solved(&input).0, &Rules::default(), &plan.parse().unwrap()).unwrap();
        assert!((123..148).contains(&cost) && scene.answer == cost.to_string(), "{input}");
    }
    assert_eq!(fingerprint, 12_354_333_858_525_766_802);
}
