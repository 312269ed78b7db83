//! The shapes of `gen`. Their bytes are frozen.

use grid_core::{Move, Pos, Size};
use grid_judge::Shape;
use grid_judge::draw::pattern::{self, Pattern};
use grid_judge::draw::{Rng, Sketch, farthest};

use super::{COLUMN, FLOOR, PRINCE, PRINCESS, WALL};

pub(super) fn all() -> Vec<Shape> {
    let stack = |name, about, pattern: Pattern| {
        Shape::new(name, about, move |size, rng| stacked(size, rng, pattern))
    };
    vec![
        Shape::new("random", "30% columns, with one route kept clear", |size, rng| {
            scattered(size, 30, rng)
        }),
        Shape::new("dense", "60% columns, with one route kept clear", |size, rng| {
            scattered(size, 60, rng)
        }),
        Shape::new("open", "no columns, from corner to corner", |size, rng| {
            scattered(size, 0, rng)
        }),
        Shape::new("shaft", "solid but for one winding route", |size, rng| {
            scattered(size, 100, rng)
        }),
        Shape::new("layers", "a different perfect maze on each level", layers),
        stack("halls", "halls joined by single holes in opposite corners", pattern::open),
        stack("perfect", "perfect mazes joined by single far holes", pattern::perfect),
        stack("braided", "mazes with loops joined by single far holes", pattern::braided),
        stack("rooms", "rooms joined by single far holes", pattern::rooms),
        stack("serpentine", "serpentines joined by single far holes", pattern::serpentine),
        stack("spiral", "spirals joined by single far holes", pattern::spiral),
        stack("staircase", "diagonal corridors: the longest routes", pattern::staircase),
        stack("strip", "straight corridors, walked to and fro", pattern::strip),
    ]
}

fn finished(mut maze: Sketch, prince: Pos, princess: Pos) -> Sketch {
    maze[prince] = PRINCE;
    maze[princess] = PRINCESS;
    maze.replaced(WALL, COLUMN)
}

fn scattered(size: Size, percent: usize, rng: &mut Rng) -> Sketch {
    let mut maze = pattern::noise(size, percent, rng);
    let lengths = [(Move::Fall, size.levels), (Move::Down, size.rows), (Move::Right, size.columns)];
    let mut route: Vec<Move> =
        lengths.into_iter().flat_map(|(step, length)| vec![step; length - 1]).collect();
    rng.shuffle(&mut route);
    let mut at = Pos::default();
    for step in route {
        at = size.step(at, step).expect("the route ends in the last cell");
        maze[at] = FLOOR;
    }
    finished(maze, Pos::default(), at)
}

/// A pattern on every other level; the levels between are solid but for one far hole.
fn stacked(size: Size, rng: &mut Rng, pattern: Pattern) -> Sketch {
    let plan = pattern(Size::new(size.rows, size.columns), rng);
    let prince = plan.find(FLOOR).expect("every pattern has some floor");
    let mut maze = Sketch::filled(size, WALL);
    let mut at = prince;
    for level in 0..size.levels {
        if level.is_multiple_of(2) {
            maze.paste(Pos::layered(level, 0, 0), &plan);
            at = farthest(&plan, at);
        } else {
            maze[Pos { level, ..at }] = FLOOR;
        }
    }
    finished(maze, prince, Pos { level: size.levels - 1, ..at })
}

/// Every perfect maze has floor where row and column are even, so the levels are joined there.
fn layers(size: Size, rng: &mut Rng) -> Sketch {
    let mut maze = Sketch::filled(size, WALL);
    for level in 0..size.levels {
        let plan = pattern::perfect(Size::new(size.rows, size.columns), rng);
        maze.paste(Pos::layered(level, 0, 0), &plan);
    }
    let princess = farthest(&maze, Pos::layered(size.levels - 1, 0, 0));
    finished(maze, Pos::default(), princess)
}
