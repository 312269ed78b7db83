//! The mazes that `judge` runs.

use grid_core::{Pos, Size};
use grid_gen::{Rng, Sketch, flood, pattern};
use grid_judge::Case;
use grid_text::say;

use super::model::{STEPS, moves_with};
use crate::maze::SIDE;
use crate::shapes::{COLUMN, FLOOR, GENERATOR, PRINCE, PRINCESS, WALL};

#[rustfmt::skip]
pub(super) fn designed() -> Vec<Case> {
    let case = Case::pictured;
    vec![
        case("one-fall", say!(case_one_fall), "1./..|2./.."),
        case("corners", say!(case_corners), "1./..|../.2"),
        case("backwards", say!(case_backwards), "../.1|2./.."),
        case("round-a-column", say!(case_round_a_column), "1o./...|oo2/ooo"),
        case("column-below", say!(case_column_below), "1../oo.|o2./oo."),
        case("solid-below", say!(case_solid_below), "1./oo|o./oo|2./oo"),
        case("late-drop", say!(case_late_drop), "1o./...|..2/o.."),
        case("early-drop", say!(case_early_drop), "1../ooo/ooo|.o2/.o./..."),
        case("trap-below", say!(case_trap_below), "1../ooo|.o2/ooo"),
        case("deep", say!(case_deep), "1./..|../..|../..|../.2"),
        case("long-fall", say!(case_long_fall), "1o/oo|.o/oo|.o/oo|.o/oo|2o/oo"),
        case("step-off-a-shaft", say!(case_step_off_a_shaft), "1oo/ooo|.../ooo|.o2/ooo"),
        case("no-climbing", say!(case_no_climbing), "1o.../ooooo/ooooo|...o2/oo.o./oo..."),
        case("no-climbing-high", say!(case_no_climbing_high), "1o.../ooooo/ooooo|...o./oo.o./oo...|oooo2/ooooo/ooooo"),
        case("no-climbing-deep", say!(case_no_climbing_deep), "1oooo/ooooo/ooooo|.o.../ooooo/ooooo|...o2/oo.o./oo..."),
        case("wide", say!(case_wide), "1...../ooooo.|2o..../...o.."),
        case("tall", say!(case_tall), "1o/.o/.o/.o/..|o2/o./o./o./o."),
        case("row-ends", say!(case_row_ends), "..1/ooo|.oo/2oo"),
        case("level-ends", say!(case_level_ends), "../../1.|2./oo/oo"),
        case("no-wrapping", say!(case_no_wrapping), "1.../..../..../....|oooo/oooo/oooo/ooo2"),
        case("every-direction", say!(case_every_direction), "1..../oooo./...o./.ooo./.....|ooooo/ooooo/oo2oo/ooooo/ooooo"),
        case("halls", say!(case_halls), "..../.1../..../....|..../..../..../....|..../..../..2./...."),
        case("ring", say!(case_ring), "..1../.ooo./.ooo./.....|ooooo/ooooo/oooo2/ooooo"),
        case("two-holes", say!(case_two_holes), "..1.../oooooo/oooooo|o.ooo./o.ooo2/o....."),
        case("zigzag", say!(case_zigzag), "1../ooo|oo./ooo|.../ooo|.oo/ooo|..2/ooo"),
    ]
}

pub(super) fn large() -> Vec<Case> {
    let case = |shape, [levels, rows, columns]: [usize; 3], purpose| {
        Case::generated(&GENERATOR, shape, Size::layered(levels, rows, columns), purpose)
    };
    let turned = |name, shape, purpose| case(shape, [SIDE; 3], purpose).turned(name, 7);
    vec![
        case("open", [SIDE, 2, 2], say!(case_open_max_2_2)),
        case("strip", [2, 2, SIDE], say!(case_strip_2_2_max)),
        case("strip", [2, SIDE, 2], say!(case_strip_2_max_2)),
        case("serpentine", [3, 15, 15], say!(case_serpentine_3_15_15)),
        case("open", [10, 10, 10], say!(case_open_10_10_10)),
        case("open", [2, 20, 20], say!(case_open_2_20_20)),
        case("halls", [5, 12, 15], say!(case_halls_5_12_15)),
        case("spiral", [9, 15, 15], say!(case_spiral_9_15_15)),
        case("serpentine", [2, SIDE, SIDE], say!(case_serpentine_2_max_max)),
        case("layers", [12, 21, 30], say!(case_layers_12_21_30)),
        case("dense", [30, 17, 11], say!(case_dense_30_17_11)),
        case("braided", [21, 31, 25], say!(case_braided_21_31_25)),
        case("staircase", [43, 49, 48], say!(case_staircase_43_49_48)),
        case("open", [SIDE - 1; 3], say!(case_open_nearmax)),
        case("staircase", [SIDE - 1; 3], say!(case_staircase_nearmax)),
        case("shaft", [SIDE; 3], say!(case_shaft_max)),
        case("staircase", [SIDE; 3], say!(case_staircase_max)),
        Case::new("double-spiral", say!(case_double_spiral), double_spiral),
        case("serpentine", [SIDE; 3], say!(case_serpentine_max)),
        turned("backward-spiral", "spiral", say!(case_backward_spiral)),
        turned("backward-staircase", "staircase", say!(case_backward_staircase)),
        case("open", [SIDE; 3], say!(case_open_max)),
        turned("backward-open", "open", say!(case_backward_open)),
        case("random", [SIDE; 3], say!(case_random_max)),
        case("layers", [SIDE; 3], say!(case_layers_max)),
        case("rooms", [SIDE; 3], say!(case_rooms_max)),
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
