//! The mazes that `judge` runs.

use grid_core::{Pos, Size};
use grid_gen::{Rng, Sketch, pattern};
use grid_judge::Case;
use grid_text::say;

use crate::maze::SIDE;
use crate::shapes::{DOOR, FLOOR, GENERATOR, KEY, START, WALL, with_far_exit};

#[rustfmt::skip]
pub(super) fn designed() -> Vec<Case> {
    let case = Case::pictured;
    vec![
        case("on-the-border", say!(case_on_the_border), "T#/#K"),
        case("border-and-floor", say!(case_border_and_floor), ".T./.../..K"),
        case("exit-up", say!(case_exit_up), "#.#/#T#/##K"),
        case("exit-down", say!(case_exit_down), "K##/#T#/#.#"),
        case("exit-left", say!(case_exit_left), "###/.T#/##K"),
        case("exit-right", say!(case_exit_right), "K##/#T./###"),
        case("walled-in", say!(case_walled_in), ".#./#T#/.#K"),
        case("doors-all-round", say!(case_doors_all_round), "---/-T-/--K"),
        case("key-then-door", say!(case_key_then_door), "####/#TK-/####"),
        case("key-no-exit", say!(case_key_no_exit), "####/#TK#/####"),
        case("key-is-the-exit", say!(case_key_is_the_exit), "###/#TK/###"),
        case("past-the-key", say!(case_past_the_key), "#####/#TK../#####"),
        case("back-past-start", say!(case_back_past_start), "#####/-T.K#/#####"),
        case("key-behind-door", say!(case_key_behind_door), "#####/#T-K-/#####"),
        case("inner-door", say!(case_inner_door), "######/#KT-../######"),
        case("three-doors", say!(case_three_doors), "#######/#TK-.--/#######"),
        case("door-to-nowhere", say!(case_door_to_nowhere), "######/#TK-.#/######"),
        case("long-way-free", say!(case_long_way_free), "########/-KT...../########"),
        case("round-to-the-key", say!(case_round_to_the_key), "#####/#T-K#/#...#/##-##"),
        case("door-short-cut", say!(case_door_short_cut), "#####/-T-K#/#.#.#/#...#/#####"),
        case("nearest-exit", say!(case_nearest_exit), "#.#####/#.....#/#...T../#.....#/#.#####/######K"),
        case("nearest-door", say!(case_nearest_door), "#-#####/#.....#/#T..K.-/#.....#/#-#####"),
        case("nearest-on-foot", say!(case_nearest_on_foot), "#.#####/#.....#/#####.#/#T....#/#K##.##/####.##"),
        case("wide", say!(case_wide), "#########/#T.....K#/#.#####.#/###-#####"),
        case("tall", say!(case_tall), "###/#T#/#.#/#.#/#.-/#.#/#K#/###"),
        case("hall-exit", say!(case_hall_exit), "#######/#.....#/#.....#/#..T..#/#.....#/#....../K######"),
        case("hall-key", say!(case_hall_key), "#######/#.....#/#.T...#/#.....#/-...K.#/#.....#/#######"),
        case("ring", say!(case_ring), "#######/#..T..#/#.###.#/#.###K#/#.....#/#-#####"),
        case("diagonal-key", say!(case_diagonal_key), "#####/#T.##/###K-/#####"),
        case("thin", say!(case_thin), "#-T#-#/K#-##."),
    ]
}

pub(super) fn large() -> Vec<Case> {
    let case = |shape, rows, columns, purpose| {
        Case::generated(&GENERATOR, shape, Size::new(rows, columns), purpose)
    };
    let turned = |name, way, shape, rows, columns, purpose| {
        case(shape, rows, columns, purpose).turned(name, way)
    };
    let exit = |name, side, pattern, purpose| {
        Case::new(name, purpose, move || {
            with_far_exit(Size::new(side, side), &mut Rng::new(1), pattern)
        })
    };
    vec![
        case("strip", 3, 255, say!(case_strip_3_255)),
        case("strip", 3, 257, say!(case_strip_3_257)),
        case("strip", 300, 3, say!(case_strip_300_3)),
        case("open", 22, 22, say!(case_open_22_22)),
        case("open", 20, 30, say!(case_open_20_30)),
        case("open", 30, 20, say!(case_open_30_20)),
        case("hserpentine", 41, 41, say!(case_hserpentine_41_41)),
        case("doors", 61, 61, say!(case_doors_61_61)),
        case("noise", 2, SIDE, say!(case_noise_2_max)),
        case("noise", SIDE, 2, say!(case_noise_max_2)),
        case("strip", 3, SIDE, say!(case_strip_3_max)),
        case("strip", SIDE, 3, say!(case_strip_max_3)),
        turned("far-right", 3, "hserpentine", 5, SIDE, say!(case_far_right)),
        turned("far-down", 7, "hserpentine", 5, SIDE, say!(case_far_down)),
        case("rooms", 99, 101, say!(case_rooms_99_101)),
        case("spiral", 151, 151, say!(case_spiral_151_151)),
        case("open", 200, 200, say!(case_open_200_200)),
        case("vserpentine", 301, 301, say!(case_vserpentine_301_301)),
        exit("long-exit", 401, pattern::serpentine, say!(case_long_exit)),
        case("staircase", 400, 400, say!(case_staircase_400_400)),
        case("hserpentine", SIDE - 1, SIDE - 1, say!(case_hserpentine_nearmax_nearmax)),
        case("near", SIDE, SIDE, say!(case_near_max_max)),
        case("staircase", SIDE, SIDE, say!(case_staircase_max_max)),
        case("open", SIDE, SIDE, say!(case_open_max_max)),
        exit("far-exit", SIDE, pattern::spiral, say!(case_far_exit)),
        case("dense", SIDE, SIDE, say!(case_dense_max_max)),
        case("doors", SIDE, SIDE, say!(case_doors_max_max)),
        case("no-key", SIDE, SIDE, say!(case_no_key_max_max)),
        case("no-exit", SIDE, SIDE, say!(case_no_exit_max_max)),
        Case::new("wide-wave", say!(case_wide_wave), wide_wave),
        Case::new("tree", say!(case_tree), tree),
    ]
}

fn wide_wave() -> Sketch {
    let mut maze = Sketch::filled(Size::new(SIDE - 2, SIDE - 2), FLOOR).framed(WALL);
    maze[Pos::new(SIDE / 2, SIDE / 2)] = START;
    maze[Pos::new(SIDE / 2 - 1, SIDE / 2)] = KEY;
    maze[Pos::new(SIDE - 1, SIDE - 2)] = DOOR;
    maze
}

/// An H tree: Theseus is at its centre, and all the tips are equally far from him.
fn tree() -> Sketch {
    fn branch(maze: &mut Sketch, Pos { row, column, .. }: Pos, arm: usize) {
        let line = |rows, columns| Sketch::filled(Size::new(rows, columns), FLOOR);
        maze.paste(Pos::new(row, column - arm), &line(1, 2 * arm + 1));
        for column in [column - arm, column + arm] {
            maze.paste(Pos::new(row - arm, column), &line(2 * arm + 1, 1));
            if arm > 2 {
                branch(maze, Pos::new(row - arm, column), arm / 2);
                branch(maze, Pos::new(row + arm, column), arm / 2);
            }
        }
    }
    let (mut maze, centre) = (Sketch::filled(Size::new(513, 513), WALL), Pos::new(256, 256));
    branch(&mut maze, centre, 128);
    maze[centre] = START;
    maze[Pos::new(382, 130)] = KEY;
    maze.paste(Pos::new(510, 511), &Sketch::from_picture(".-"));
    maze
}

/// Mostly fenced, with Theseus inside: left to chance, nearly every answer would be 1 or 2.
pub(super) fn random(rng: &mut Rng) -> Sketch {
    let longest = rng.pick(&[3, 4, 5, 5, 6, 7, 7, 9, 12]);
    let rows = rng.within(1..=longest);
    let columns = if rng.percent(15) { rows } else { rng.within(2..=longest) };
    let mut maze = pattern::any(Size::new(rows, columns), rng).framed(WALL);

    let size = maze.size();
    let (gaps, outer_doors) = (rng.pick(&[0, 0, 0, 8, 20]), rng.pick(&[0, 10, 10, 30, 90]));
    let inner_doors = rng.pick(&[0, 0, 8, 20]);
    for pos in size.positions() {
        if size.is_border(pos) && rng.percent(gaps) {
            maze[pos] = FLOOR;
        } else if rng.percent(if size.is_border(pos) { outer_doors } else { inner_doors }) {
            maze[pos] = DOOR;
        }
    }
    for (marker, anywhere) in [(KEY, 10), (START, 4)] {
        let inside = Pos::new(rng.within(1..=rows), rng.within(1..=columns));
        maze[if rng.percent(anywhere) { size.pos(rng.below(size.cells())) } else { inside }] =
            marker;
    }
    maze
}
