//! The mazes that `judge` runs.

use grid_core::{Pos, Size};
use grid_gen::{Rng, Sketch, flood, pattern};
use grid_judge::Case;

use super::model::{STEPS, moves_with};
use crate::maze::SIDE;
use crate::shapes::{COLUMN, FLOOR, GENERATOR, PRINCE, PRINCESS, WALL};

#[rustfmt::skip]
pub(super) fn designed() -> Vec<Case> {
    let case = Case::pictured;
    vec![
        case("one-fall", "she is right below him", "1./..|2./.."),
        case("corners", "from the first cell to the last", "1./..|../.2"),
        case("backwards", "he must go up the rows and to the left", "../.1|2./.."),
        case("round-a-column", "a column is in the way", "1o./...|oo2/ooo"),
        case("column-below", "he cannot fall onto a column", "1../oo.|o2./oo."),
        case("solid-below", "he cannot fall through a column", "1./oo|o./oo|2./oo"),
        case("late-drop", "a late fall must not overwrite an early one", "1o./...|..2/o.."),
        case("early-drop", "an early fall is the long way round", "1../ooo/ooo|.o2/.o./..."),
        case("trap-below", "the nearest hole is a dead end", "1../ooo|.o2/ooo"),
        case("deep", "more levels than rows or columns", "1./..|../..|../..|../.2"),
        case("long-fall", "each level fallen takes its own five seconds", "1o/oo|.o/oo|.o/oo|.o/oo|2o/oo"),
        case("step-off-a-shaft", "he must leave a shaft half way down", "1oo/ooo|.../ooo|.o2/ooo"),
        case("no-climbing", "going back up would be quicker", "1o.../ooooo/ooooo|...o2/oo.o./oo..."),
        case("no-climbing-high", "climbing would be quicker, above the last level", "1o.../ooooo/ooooo|...o./oo.o./oo...|oooo2/ooooo/ooooo"),
        case("no-climbing-deep", "climbing would be quicker, below the first level", "1oooo/ooooo/ooooo|.o.../ooooo/ooooo|...o2/oo.o./oo..."),
        case("wide", "more columns than rows", "1...../ooooo.|2o..../...o.."),
        case("tall", "more rows than columns", "1o/.o/.o/.o/..|o2/o./o./o./o."),
        case("row-ends", "the end of a row does not touch the next row", "..1/ooo|.oo/2oo"),
        case("level-ends", "the last row does not touch the next level", "../../1.|2./oo/oo"),
        case("no-wrapping", "opposite sides do not touch", "1.../..../..../....|oooo/oooo/oooo/ooo2"),
        case("every-direction", "a spiral needs all four moves", "1..../oooo./...o./.ooo./.....|ooooo/ooooo/oo2oo/ooooo/ooooo"),
        case("halls", "open levels, where the first route found is not the shortest", "..../.1../..../....|..../..../..../....|..../..../..2./...."),
        case("ring", "two ways round a block", "..1../.ooo./.ooo./.....|ooooo/ooooo/oooo2/ooooo"),
        case("two-holes", "the farther hole is the better one", "..1.../oooooo/oooooo|o.ooo./o.ooo2/o....."),
        case("zigzag", "he crosses each level in turn", "1../ooo|oo./ooo|.../ooo|.oo/ooo|..2/ooo"),
    ]
}

pub(super) fn large() -> Vec<Case> {
    let case = |shape, [levels, rows, columns]: [usize; 3], purpose| {
        Case::generated(&GENERATOR, shape, Size::layered(levels, rows, columns), purpose)
    };
    let turned = |name, shape, purpose| case(shape, [SIDE; 3], purpose).turned(name, 7);
    vec![
        case("open", [SIDE, 2, 2], "the most levels, and the smallest"),
        case("strip", [2, 2, SIDE], "the longest rows, and the fewest"),
        case("strip", [2, SIDE, 2], "the most rows, and the shortest"),
        case("serpentine", [3, 15, 15], "more moves than a byte counts"),
        case("open", [10, 10, 10], "open levels with billions of shortest routes"),
        case("open", [2, 20, 20], "two halls with billions of shortest routes"),
        case("halls", [5, 12, 15], "halls whose shortest routes multiply"),
        case("spiral", [9, 15, 15], "one corridor with no choices"),
        case("serpentine", [2, SIDE, SIDE], "the largest level, walked in full"),
        case("layers", [12, 21, 30], "a different maze on each level"),
        case("dense", [30, 17, 11], "many columns, and more levels than rows"),
        case("braided", [21, 31, 25], "mazes with loops, one below the other"),
        case("staircase", [43, 49, 48], "just too many moves for 16 bits"),
        case("open", [SIDE - 1; 3], "open levels just below the size limit"),
        case("staircase", [SIDE - 1; 3], "a very long route just below the size limit"),
        case("shaft", [SIDE; 3], "the most input to read, and little to search"),
        case("staircase", [SIDE; 3], "a very long route: too many moves for 16 bits"),
        Case::new(
            "double-spiral",
            "the longest route: nearly half of all the cells",
            double_spiral,
        ),
        case("serpentine", [SIDE; 3], "too many seconds for 16 bits"),
        turned("backward-spiral", "spiral", "a long route from the last corner"),
        turned("backward-staircase", "staircase", "a very long route, from the last corner"),
        case("open", [SIDE; 3], "the largest open maze"),
        turned("backward-open", "open", "the largest open maze, from the last corner"),
        case("random", [SIDE; 3], "the largest field of random columns"),
        case("layers", [SIDE; 3], "the largest stack of different mazes"),
        case("rooms", [SIDE; 3], "the largest stack of rooms"),
    ]
}

/// A spiral inwards on one level, and outwards along its walls on the next.
///
/// Two levels in a row can share only one free cell, or he would fall early, so no route has much
/// more than half of the cells. Each pair's two holes are one cell further back along the spiral
/// than those of the pair above.
fn double_spiral() -> Sketch {
    let spiral = pattern::spiral(Size::new(SIDE, SIDE), &mut Rng::new(0));
    let way: Vec<Pos> = flood(&spiral, Pos::default()).collect();
    let mut maze = Sketch::filled(Size::layered(SIDE, SIDE, SIDE), COLUMN);
    for pair in 0..SIDE / 2 {
        let (first, last) = (SIDE / 2 - pair, way.len() - 1 - pair);
        let walls = spiral.all(WALL).chain([way[last], way[first - 1]]);
        way[first..=last].iter().for_each(|&pos| maze[Pos { level: 2 * pair, ..pos }] = FLOOR);
        walls.for_each(|pos| maze[Pos { level: 2 * pair + 1, ..pos }] = FLOOR);
    }
    (maze[way[SIDE / 2]], maze[Pos::layered(SIDE - 1, 0, 0)]) = (PRINCE, PRINCESS);
    maze
}

/// Mostly mazes that need a detour: left to chance, few would.
pub(super) fn random(rng: &mut Rng) -> Sketch {
    let longest = rng.pick(&[3, 4, 5, 5, 6, 7, 9]);
    let rows = rng.within(2..=longest);
    let columns = if rng.percent(15) { rows } else { rng.within(2..=longest) };
    let size = Size::layered(rng.pick(&[2, 2, 2, 3, 3, 4, 5]), rows, columns);
    let mut maze = any(size, rng);
    for _ in 0..rng.pick(&[0, 100, 100, 100, 100]) {
        let (from, to) = (maze.marker(PRINCE), maze.marker(PRINCESS));
        let straight = to.level + from.row.abs_diff(to.row) + from.column.abs_diff(to.column);
        if moves_with(&maze, &STEPS).is_some_and(|moves| moves as usize > straight) {
            break;
        }
        maze = any(size, rng);
    }
    maze
}

fn any(size: Size, rng: &mut Rng) -> Sketch {
    let mut maze = Sketch::filled(size, FLOOR);
    let flat = Size::new(size.rows, size.columns);
    for level in 0..size.levels {
        let plan = match rng.percent(25) {
            true => pattern::noise(flat, 70, rng),
            false => pattern::any(flat, rng),
        };
        maze.paste(Pos::layered(level, 0, 0), &plan);
    }
    for (level, marker) in [(0, PRINCE), (size.levels - 1, PRINCESS)] {
        maze[Pos::layered(level, rng.below(size.rows), rng.below(size.columns))] = marker;
    }
    maze.replaced(WALL, COLUMN)
}
