//! The mazes that `judge` runs.

use grid_core::{Pos, Size};
use grid_gen::{Rng, Sketch, pattern};
use grid_judge::Case;

use crate::maze::SIDE;
use crate::shapes::{DOOR, FLOOR, GENERATOR, KEY, START, WALL, with_far_exit};

#[rustfmt::skip]
pub(super) fn designed() -> Vec<Case> {
    let case = Case::pictured;
    vec![
        case("on-the-border", "he starts on the border: one move", "T#/#K"),
        case("border-and-floor", "he starts on the border, beside more border", ".T./.../..K"),
        case("exit-up", "the only exit is in the top row", "#.#/#T#/##K"),
        case("exit-down", "the only exit is in the bottom row", "K##/#T#/#.#"),
        case("exit-left", "the only exit is in the first column", "###/.T#/##K"),
        case("exit-right", "the only exit is in the last column", "K##/#T./###"),
        case("walled-in", "he cannot move, and corners are no way out", ".#./#T#/.#K"),
        case("doors-all-round", "a door on the border needs the key too", "---/-T-/--K"),
        case("key-then-door", "the key opens a door on the border", "####/#TK-/####"),
        case("key-no-exit", "the key is of no use", "####/#TK#/####"),
        case("key-is-the-exit", "the key lies in the only gap", "###/#TK/###"),
        case("past-the-key", "the way out leads over the key", "#####/#TK../#####"),
        case("back-past-start", "the way from the key leads over his start", "#####/-T.K#/#####"),
        case("key-behind-door", "the key is behind a door", "#####/#T-K-/#####"),
        case("inner-door", "a door inside, and a gap beyond it", "######/#KT-../######"),
        case("three-doors", "one key opens every door", "#######/#TK-.--/#######"),
        case("door-to-nowhere", "a door opens, but there is no exit", "######/#TK-.#/######"),
        case("long-way-free", "a free exit is taken though the key is quicker", "########/-KT...../########"),
        case("round-to-the-key", "a door would shorten the way to the key", "#####/#T-K#/#...#/##-##"),
        case("door-short-cut", "with the key, a door shortens the way out", "#####/-T-K#/#.#.#/#...#/#####"),
        case("nearest-exit", "the nearest exit is neither first nor last", "#.#####/#.....#/#...T../#.....#/#.#####/######K"),
        case("nearest-door", "the nearest door is neither first nor last", "#-#####/#.....#/#T..K.-/#.....#/#-#####"),
        case("nearest-on-foot", "the exit that looks nearest is a long walk", "#.#####/#.....#/#####.#/#T....#/#K##.##/####.##"),
        case("wide", "many more columns than rows", "#########/#T.....K#/#.#####.#/###-#####"),
        case("tall", "many more rows than columns", "###/#T#/#.#/#.#/#.-/#.#/#K#/###"),
        case("hall-exit", "a hall, where the first route found is not the shortest", "#######/#.....#/#.....#/#..T..#/#.....#/#....../K######"),
        case("hall-key", "a hall crossed twice", "#######/#.....#/#.T...#/#.....#/-...K.#/#.....#/#######"),
        case("ring", "two ways round a block", "#######/#..T..#/#.###.#/#.###K#/#.....#/#-#####"),
        case("diagonal-key", "the key touches his room only at a corner", "#####/#T.##/###K-/#####"),
        case("thin", "two rows: every cell is on the border", "#-T#-#/K#-##."),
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
        case("strip", 3, 255, "the longest row that a short string holds"),
        case("strip", 3, 257, "the key is just past a short string's end"),
        case("strip", 300, 3, "more rows and moves than a byte counts"),
        case("open", 22, 22, "a hall with billions of shortest routes"),
        case("open", 20, 30, "a wide hall with billions of shortest routes"),
        case("open", 30, 20, "a tall hall with billions of shortest routes"),
        case("hserpentine", 41, 41, "one corridor with no choices"),
        case("doors", 61, 61, "doors that open short cuts"),
        case("noise", 2, SIDE, "the widest strip"),
        case("noise", SIDE, 2, "the tallest strip"),
        case("strip", 3, SIDE, "a corridor to the last column"),
        case("strip", SIDE, 3, "a corridor to the last row"),
        turned("far-right", 3, "hserpentine", 5, SIDE, "he starts in the last columns"),
        turned("far-down", 7, "hserpentine", 5, SIDE, "he starts in the last rows"),
        case("rooms", 99, 101, "rooms with many routes between them"),
        case("spiral", 151, 151, "a route of over 10,000 moves"),
        case("open", 200, 200, "a hall of middling size"),
        case("vserpentine", 301, 301, "a route too long for a signed 16-bit number"),
        exit("long-exit", 401, pattern::serpentine, "a free exit too far for 16 bits"),
        case("staircase", 400, 400, "a route too long for 16 bits that turns at every cell"),
        case("hserpentine", SIDE - 1, SIDE - 1, "half a million moves, just below the size limit"),
        case("near", SIDE, SIDE, "the most input to read, and little to search"),
        case("staircase", SIDE, SIDE, "the longest route: two cells in three"),
        case("open", SIDE, SIDE, "the largest hall, searched twice"),
        exit("far-exit", SIDE, pattern::spiral, "the largest spiral, with a free exit"),
        case("dense", SIDE, SIDE, "the largest field of random walls"),
        case("doors", SIDE, SIDE, "the largest maze with doors"),
        case("no-key", SIDE, SIDE, "the largest maze whose key is out of reach"),
        case("no-exit", SIDE, SIDE, "the largest maze with no way out"),
        Case::new("wide-wave", "he starts in the middle of the largest hall", wide_wave),
        Case::new("tree", "a wave of 16,384 cells, too many for a short queue", tree),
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
