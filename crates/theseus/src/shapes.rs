//! The shapes of `gen`. Their bytes are frozen.

use grid_core::{Pos, Size};
use grid_gen::pattern::{self, Pattern};
use grid_gen::{Generator, Shape};
use grid_gen::{Rng, Sketch, farthest, flood};
use grid_text::{Message, say};

use crate::Maze;

pub(crate) use grid_gen::{FLOOR, WALL};

pub(crate) const DOOR: u8 = b'-';
pub(crate) const START: u8 = b'T';
pub(crate) const KEY: u8 = b'K';

/// What `gen` draws.
pub(crate) static GENERATOR: Generator = Generator {
    smallest: Size::new(2, 2),
    usual_size: Size::new(21, 41),
    has_header: true,
    shapes: all,
};

/// A maze that has been read, in the statement's symbols.
pub(crate) fn sketch(maze: &Maze) -> Sketch {
    Sketch::from_fn(maze.size(), |pos| {
        match (maze.without_key().get(pos), maze.with_key().get(pos)) {
            _ if pos == maze.start() => START,
            _ if pos == maze.key() => KEY,
            (true, _) => FLOOR,
            (_, true) => DOOR,
            _ => WALL,
        }
    })
}

fn all() -> Vec<Shape> {
    let locked = |(name, about, pattern): (_, fn() -> Message, Pattern)| {
        Shape::new(name, about(), move |size, rng| far_apart(fenced(size, rng, pattern), DOOR))
    };
    let mut shapes: Vec<Shape> = pattern::NAMED.into_iter().map(locked).collect();
    shapes.extend([
        Shape::new("exit", say!(shape_exit), exit),
        Shape::new("near", say!(shape_near), near),
        Shape::new("no-key", say!(shape_no_key), no_key),
        Shape::new("no-exit", say!(shape_no_exit), |size, rng| {
            far_apart(fenced(size, rng, pattern::braided), WALL)
        }),
        Shape::new("doors", say!(shape_doors), doors),
        Shape::new("noise", say!(shape_noise), noise),
    ]);
    shapes
}

/// A pattern with walls around it, if there is room for them.
fn fenced(size: Size, rng: &mut Rng, pattern: Pattern) -> Sketch {
    if size.rows < 3 || size.columns < 3 {
        return pattern(size, rng);
    }
    pattern(Size::new(size.rows - 2, size.columns - 2), rng).framed(WALL)
}

fn first_floor(maze: &Sketch) -> Pos {
    maze.find(FLOOR).expect("every pattern has some floor")
}

/// The piece of fence that is farthest to walk to.
fn far_fence(maze: &Sketch, from: Pos) -> Option<Pos> {
    let size = maze.size();
    let beside = |pos| size.neighbours(pos).map(|(_, next)| next);
    flood(maze, from)
        .flat_map(beside)
        .filter(|&pos| maze[pos] == WALL && size.is_border(pos))
        .last()
}

/// Puts Theseus and the key in; the key goes to a corner if they were to share a cell.
fn place(mut maze: Sketch, start: Pos, key: Pos) -> Sketch {
    let size = maze.size();
    let places = [key, size.pos(0), size.pos(size.cells() - 1)];
    maze[start] = START;
    maze[places.into_iter().find(|&pos| pos != start).expect("the corners differ")] = KEY;
    maze
}

/// The key as far from Theseus as it can be, and `gate` in the fence as far from the key.
fn far_apart(mut maze: Sketch, gate: u8) -> Sketch {
    let start = first_floor(&maze);
    let key = farthest(&maze, start);
    if let Some(fence) = far_fence(&maze, key) {
        maze[fence] = gate;
    }
    place(maze, start, key)
}

/// Theseus and the key, with a gap in the fence as far from him as it can be.
pub(crate) fn with_far_exit(size: Size, rng: &mut Rng, pattern: Pattern) -> Sketch {
    let mut maze = fenced(size, rng, pattern);
    let key = first_floor(&maze);
    let start = farthest(&maze, key);
    if let Some(fence) = far_fence(&maze, start) {
        maze[fence] = FLOOR;
    }
    place(maze, start, key)
}

fn exit(size: Size, rng: &mut Rng) -> Sketch {
    with_far_exit(size, rng, pattern::braided)
}

fn near(size: Size, rng: &mut Rng) -> Sketch {
    let mut maze = fenced(size, rng, pattern::open);
    let key = first_floor(&maze);
    maze[Pos::new(size.rows - 1, size.columns / 2)] = FLOOR;
    place(maze, Pos::new(size.rows.saturating_sub(3).max(1), size.columns / 2), key)
}

fn no_key(size: Size, rng: &mut Rng) -> Sketch {
    let mut maze = far_apart(fenced(size, rng, pattern::braided), DOOR);
    let key = maze.find(KEY).expect("it was placed");
    for (_, beside) in size.neighbours(key) {
        if maze[beside] == FLOOR {
            maze[beside] = DOOR;
        }
    }
    maze
}

fn doors(size: Size, rng: &mut Rng) -> Sketch {
    let maze = far_apart(fenced(size, rng, pattern::perfect), DOOR);
    Sketch::from_fn(size, |pos| match maze[pos] {
        WALL if !size.is_border(pos) && rng.percent(10) => DOOR,
        other => other,
    })
}

fn noise(size: Size, rng: &mut Rng) -> Sketch {
    let maze = Sketch::from_fn(size, |_| match rng.below(100) {
        ..28 => WALL,
        28..40 => DOOR,
        _ => FLOOR,
    });
    let mut near_middle = |side: usize| side / 4 + rng.below(side / 2 + 1);
    let key = Pos::new(near_middle(size.rows), near_middle(size.columns));
    place(maze, Pos::new(size.rows / 2, size.columns / 2), key)
}
