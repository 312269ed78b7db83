//! The shapes of `gen`. Their bytes are frozen.

use grid_core::{Move, Pos, Size};
use grid_gen::pattern::{self, Pattern};
use grid_gen::{Generator, Shape};
use grid_gen::{Rng, Sketch, farthest};
use grid_text::say;

use crate::Maze;

pub(crate) use grid_gen::{FLOOR, WALL};

pub(crate) const COLUMN: u8 = b'o';
pub(crate) const PRINCE: u8 = b'1';
pub(crate) const PRINCESS: u8 = b'2';

/// What `gen` draws.
pub(crate) static GENERATOR: Generator = Generator {
    smallest: Size::layered(2, 2, 2),
    usual_size: Size::layered(3, 9, 15),
    has_header: true,
    shapes: all,
};

/// A maze that has been read, in the statement's symbols.
pub(crate) fn sketch(maze: &Maze) -> Sketch {
    Sketch::from_fn(maze.size(), |pos| match maze.free().get(pos) {
        _ if pos == maze.prince() => PRINCE,
        _ if pos == maze.princess() => PRINCESS,
        true => FLOOR,
        false => COLUMN,
    })
}

fn all() -> Vec<Shape> {
    let stack = |name, about, pattern: Pattern| {
        Shape::new(name, about, move |size, rng| stacked(size, rng, pattern))
    };
    vec![
        Shape::new("random", say!(shape_random), |size, rng| scattered(size, 30, rng)),
        Shape::new("dense", say!(shape_dense), |size, rng| scattered(size, 60, rng)),
        Shape::new("open", say!(shape_open), |size, rng| scattered(size, 0, rng)),
        Shape::new("shaft", say!(shape_shaft), |size, rng| scattered(size, 100, rng)),
        Shape::new("layers", say!(shape_layers), layers),
        stack("halls", say!(shape_halls), pattern::open),
        stack("perfect", say!(shape_perfect), pattern::perfect),
        stack("braided", say!(shape_braided), pattern::braided),
        stack("rooms", say!(shape_rooms), pattern::rooms),
        stack("serpentine", say!(shape_serpentine), pattern::serpentine),
        stack("spiral", say!(shape_spiral), pattern::spiral),
        stack("staircase", say!(shape_staircase), pattern::staircase),
        stack("strip", say!(shape_strip), pattern::strip),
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
