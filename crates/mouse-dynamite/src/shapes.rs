//! The shapes of `gen`. Their bytes are frozen, so none of them asks the solver anything.

use grid_core::{Pos, Size};
use grid_gen::pattern::{self, Pattern};
use grid_gen::{Generator, Shape};
use grid_gen::{Rng, Sketch};
use grid_text::say;

use crate::{Maze, Tile};

pub(crate) use grid_gen::WALL;

pub(crate) const FLOOR: u8 = b' ';
pub(crate) const EXTERIOR_WALL: u8 = b'%';
pub(crate) const MOUSE: u8 = b'M';
pub(crate) const ENTRANCE: u8 = b'E';

/// The statement's alarm threshold.
pub(crate) const LIMIT: u32 = 1000;

/// What `gen` draws.
pub(crate) static GENERATOR: Generator = Generator {
    smallest: Size::new(3, 3),
    usual_size: Size::new(11, 25),
    has_header: false,
    shapes: all,
};

/// A maze that has been read, in the statement's symbols.
pub(crate) fn sketch(maze: &Maze) -> Sketch {
    let size = maze.size();
    let is_exposed = |pos| {
        size.is_border(pos) || size.neighbours(pos).any(|(_, it)| maze.tile(it) == Tile::Outside)
    };
    let mut sketch = Sketch::from_fn(size, |pos| match maze.tile(pos) {
        Tile::Outside | Tile::Floor => FLOOR,
        Tile::ExteriorWall if !is_exposed(pos) => EXTERIOR_WALL,
        Tile::ExteriorWall | Tile::Wall => WALL,
    });
    maze.mice().iter().for_each(|&mouse| sketch[mouse] = MOUSE);
    sketch[maze.entrance()] = ENTRANCE;
    sketch
}

fn all() -> Vec<Shape> {
    let walled = |name, about, pattern: Pattern| {
        Shape::new(name, about, move |size, rng| with_mice(behind_a_porch(size, rng, pattern), rng))
    };
    vec![
        walled("rooms", say!(shape_rooms), pattern::rooms),
        walled("perfect", say!(shape_perfect), pattern::perfect),
        walled("braided", say!(shape_braided), pattern::braided),
        walled("serpentine", say!(shape_serpentine), pattern::serpentine),
        walled("spiral", say!(shape_spiral), pattern::spiral),
        walled("noise", say!(shape_noise), |size, rng| pattern::noise(size, 35, rng)),
        Shape::new("hall", say!(shape_hall), |size, rng| with_mice(hall(size), rng)),
        Shape::new("crowd", say!(shape_crowd), crowd),
        Shape::new("rock", say!(shape_rock), rock),
        Shape::new("shortcut", say!(shape_shortcut), shortcut),
        Shape::new("ragged", say!(shape_ragged), ragged),
        Shape::new("islands", say!(shape_islands), islands),
        Shape::new("under-limit", say!(shape_under_limit), |size, rng| priced(size, rng, false)),
        Shape::new("at-limit", say!(shape_at_limit), |size, rng| priced(size, rng, true)),
    ]
}

const CORNER: Pos = Pos::new(1, 1);

fn inner(size: Size) -> Size {
    Size::new(size.rows - 2, size.columns - 2)
}

/// Puts the entrance in, and takes away the walls that the statement forbids beside it.
fn entered(mut maze: Sketch, entrance: Pos) -> Sketch {
    let size = maze.size();
    for (_, beside) in size.neighbours(entrance).filter(|&(_, pos)| !size.is_border(pos)) {
        maze[beside] = FLOOR;
    }
    maze[entrance] = ENTRANCE;
    maze
}

fn hall(size: Size) -> Sketch {
    entered(Sketch::filled(inner(size), FLOOR).framed(WALL), CORNER)
}

/// The entrance gets a row to itself, so that clearing its walls does not spoil the pattern.
fn behind_a_porch(size: Size, rng: &mut Rng, pattern: Pattern) -> Sketch {
    let mut maze = Sketch::filled(size, WALL);
    let top = if size.rows > 4 { 2 } else { 1 };
    let plan = pattern(Size::new(size.rows - 1 - top, size.columns - 2), rng);
    maze.paste(Pos::new(top, 1), &plan.replaced(grid_gen::FLOOR, FLOOR));
    entered(maze, CORNER)
}

fn with_mice(maze: Sketch, rng: &mut Rng) -> Sketch {
    let floor = maze.all(FLOOR).collect();
    with_mice_on(maze, floor, rng)
}

/// A mouse for every 50 cells of the maze, from two to eight, on some of `places`.
fn with_mice_on(mut maze: Sketch, mut places: Vec<Pos>, rng: &mut Rng) -> Sketch {
    for _ in 0..(maze.size().cells() / 50).clamp(2, 8).min(places.len()) {
        maze[places.swap_remove(rng.below(places.len()))] = MOUSE;
    }
    maze
}

fn crowd(size: Size, rng: &mut Rng) -> Sketch {
    let hall = hall(size);
    Sketch::from_fn(
        size,
        |pos| if hall[pos] == FLOOR && rng.percent(95) { MOUSE } else { hall[pos] },
    )
}

fn rock(size: Size, rng: &mut Rng) -> Sketch {
    let maze = entered(Sketch::filled(size, WALL), Pos::new(size.rows / 2, size.columns / 2));
    let inside = size.positions().filter(|&pos| !size.is_border(pos) && maze[pos] != ENTRANCE);
    let inside = inside.collect();
    with_mice_on(maze, inside, rng)
}

/// A partition runs from beside the entrance almost to the far side, with the mice behind it.
fn shortcut(size: Size, rng: &mut Rng) -> Sketch {
    let mut maze = hall(size);
    if size.rows < 6 {
        return with_mice(maze, rng);
    }
    let row = size.rows / 2;
    maze.paste(Pos::new(row, 0), &Sketch::filled(Size::new(1, size.columns - 2), WALL));
    let behind = maze.all(FLOOR).filter(|pos| pos.row > row && pos.column <= size.columns / 3);
    let behind = behind.collect();
    with_mice_on(maze, behind, rng)
}

fn ragged(size: Size, rng: &mut Rng) -> Sketch {
    // Every row covers the middle columns, so the rows are joined and the entrance has room.
    let middle = size.columns / 2;
    let slack = size.columns.saturating_sub(5) / 2;
    let widest = rng.within(1..=size.rows - 2);
    let (mut left, mut right) = (rng.below(slack + 1), rng.below(slack + 1));
    let mut maze = Sketch::filled(size, FLOOR);
    let mut inside = Vec::new();
    for row in 1..size.rows - 1 {
        let mut drift = |indent: usize| (indent + rng.below(5)).saturating_sub(2).min(slack);
        (left, right) = if row == widest { (0, 0) } else { (drift(left), drift(right)) };
        let band = Size::new(3, size.columns - left - right);
        maze.paste(Pos::new(row - 1, left), &Sketch::filled(band, WALL));
        inside.extend((left + 1..size.columns - 1 - right).map(|column| Pos::new(row, column)));
    }
    let entrance = Pos::new(1, middle);
    inside.retain(|&pos| pos != entrance && rng.percent(88));
    inside.iter().for_each(|&pos| maze[pos] = FLOOR);
    with_mice_on(entered(maze, entrance), inside, rng)
}

fn islands(size: Size, rng: &mut Rng) -> Sketch {
    if size.columns < 7 {
        return with_mice(hall(size), rng);
    }
    let home = Size::new(size.rows, size.columns / 2);
    let away = Size::new(size.rows, size.columns - home.columns - 1);
    let mut maze = Sketch::filled(size, FLOOR);
    maze.paste(Pos::new(0, 0), &with_mice(hall(home), rng));
    maze.paste(Pos::new(0, home.columns + 1), &hall(away).replaced(ENTRANCE, MOUSE));
    maze
}

/// Without interior walls, a mouse d steps away costs 3d − 2, so choosing mice is a subset sum.
fn priced(size: Size, rng: &mut Rng, reaches_limit: bool) -> Sketch {
    /// Enough cells to make any sum, and none so dear that it is a sum alone.
    const NEAR: usize = 100;
    let price = |pos: Pos| 3 * (pos.row + pos.column - 2) - 2;
    let mut maze = hall(size);
    let mut cells: Vec<Pos> = maze.all(FLOOR).filter(|pos| pos.row + pos.column < NEAR).collect();
    rng.shuffle(&mut cells);

    let limit = LIMIT as usize;
    let mut last_mouse: Vec<Option<Pos>> = vec![None; limit + 3 * NEAR];
    for cell in cells {
        for sum in (price(cell)..last_mouse.len()).rev() {
            let rest = sum - price(cell);
            if last_mouse[sum].is_none() && (rest == 0 || last_mouse[rest].is_some()) {
                last_mouse[sum] = Some(cell);
            }
        }
    }
    let above = (limit..last_mouse.len()).filter(|_| reaches_limit);
    let mut sum = above.chain((0..limit).rev()).find(|&sum| last_mouse[sum].is_some()).unwrap_or(0);
    while let Some(mouse) = last_mouse[sum] {
        maze[mouse] = MOUSE;
        sum -= price(mouse);
    }
    maze
}
