//! The catalogue of known mistakes.

use grid_core::Pos;
use grid_judge::draw::Sketch;
use grid_judge::model::{self, SIDEWAYS, Strategy, Walk, search_by};
use grid_judge::{Mistake, Prediction, Test};

use super::model::{Choice, Found, Program, legs, way_out_by_one_door};
use super::{DOOR, FLOOR, KEY, SIDE, START, WALL};

pub(super) fn all() -> Vec<Mistake> {
    let mut all = vec![model::swapped_axes(), model::short_arrays(SIDE)];
    all.extend(model::inefficiencies(legs));
    all.extend(searching().into_iter().chain(leaving()).chain(doors()).chain(key()));
    all.extend(counting().into_iter().chain(wording()));
    all
}

fn searching() -> Vec<Mistake> {
    vec![
        model::depth_first(&SIDEWAYS, 2, |test, steps, strategy, form| {
            let choice = [Choice::Nearest, Choice::FirstFound][form];
            Program { steps, strategy, choice, ..Program::default() }.solve(&test.maze).printed()
        }),
        model::diagonal_moves(&SIDEWAYS, |test, steps| {
            Program { steps, ..Program::default() }.solve(&test.maze).printed()
        }),
        model::missing_move(&SIDEWAYS, |test, steps| {
            Program { steps, ..Program::default() }.solve(&test.maze).printed()
        }),
        Mistake::new(
            "short-strings",
            "Rows are cut off after 255 characters, as in Pascal's short `string`. A row may have \
             1000: use `ansistring`, or read character by character.",
            |test| {
                let needs_key = Found::in_answer(test).to_key.is_some();
                if needs_key && [START, KEY].iter().any(|&it| test.maze.marker(it).column >= 255) {
                    Prediction::Fails
                } else if test.maze.size().columns > 255 {
                    Prediction::Derails
                } else {
                    Prediction::Right
                }
            },
        ),
    ]
}

fn leaving() -> Vec<Mistake> {
    fn with_exits(test: &Test, is_exit: &dyn Fn(&Sketch, Pos) -> bool) -> Prediction {
        Program { is_exit, ..Program::default() }.solve(&test.maze).printed()
    }
    vec![
        Mistake::new(
            "start-on-border",
            "A start on the border is missed: the exit is looked for only on stepping into a \
             cell. From the border Theseus leaves in one move.",
            |test| with_exits(test, &|maze, pos| maze.size().is_border(pos) && maze[pos] != START),
        ),
        Mistake::with_variants(
            "side-missed",
            "A side of the maze is not taken for an exit. Theseus can leave from the first and \
             last row and from the first and last column; check the border test for an off-by-one.",
            6,
            |test, form| {
                let missed: &[usize] = [&[1, 3][..], &[0, 2], &[0], &[1], &[2], &[3]][form];
                with_exits(test, &|maze, pos| {
                    let mut sides = (0..4).filter(|side| !missed.contains(side));
                    let open = Walk { maze, blocked: &[], steps: &SIDEWAYS };
                    sides.any(|side| open.step(pos, SIDEWAYS[side]).is_none())
                })
            },
        ),
        Mistake::with_variants(
            "not-the-nearest-exit",
            "Of several exits, the first or last one met is reported, not the nearest. Take the \
             minimum over the border, or stop the search at the first border cell.",
            3,
            |test, form| {
                let choice = [Choice::FirstOnMap, Choice::LastOnMap, Choice::LastFound][form];
                Program { choice, ..Program::default() }.solve(&test.maze).printed()
            },
        ),
    ]
}

fn doors() -> Vec<Mistake> {
    fn with_border_doors_as(symbol: u8, test: &Test) -> Prediction {
        let (maze, size) = (&test.maze, test.maze.size());
        let is_changed = |pos| maze[pos] == DOOR && size.is_border(pos);
        let seen = Sketch::from_fn(size, |pos| if is_changed(pos) { symbol } else { maze[pos] });
        Program::default().solve(&seen).printed()
    }
    vec![
        Mistake::new(
            "doors-need-no-key",
            "Doors are walked through without the key. Until he has it, a door is a wall.",
            |test| {
                Program { without_key: &[WALL], ..Program::default() }.solve(&test.maze).printed()
            },
        ),
        Mistake::new(
            "doors-never-open",
            "Doors stay shut even with the key. The search from the key must pass through them.",
            |test| {
                Program { with_key: &[WALL, DOOR], ..Program::default() }
                    .solve(&test.maze)
                    .printed()
            },
        ),
        Mistake::new(
            "border-door-needs-no-key",
            "A door on the border is taken for an exit without the key. It is locked like any other.",
            |test| with_border_doors_as(FLOOR, test),
        ),
        Mistake::new(
            "border-door-never-opens",
            "A door on the border is not taken for an exit even with the key. Theseus steps into \
             it, and then off the map.",
            |test| with_border_doors_as(WALL, test),
        ),
        Mistake::new(
            "one-door-only",
            "The key is used up by the first door. It opens every door, any number of times.",
            |test| {
                Found { from_key: way_out_by_one_door(&test.maze), ..Found::in_answer(test) }
                    .printed()
            },
        ),
        Mistake::new(
            "key-through-doors",
            "The way to the key goes through doors. They stay locked until the key is in hand.",
            |test| {
                let open = Program { without_key: &[WALL], ..Program::default() }.solve(&test.maze);
                Found { exit: Found::in_answer(test).exit, ..open }.printed()
            },
        ),
    ]
}

fn key() -> Vec<Mistake> {
    vec![
        Mistake::with_variants(
            "key-before-exit",
            "The key is fetched although there is an exit without doors. That exit always comes \
             first, even where the key is nearer or would be quicker.",
            4,
            |test, form| {
                let found = Program::default().solve(&test.maze);
                let (Some(exit), Some(to_key), Some(from_key)) =
                    (found.exit, found.to_key, found.from_key)
                else {
                    return Prediction::Right;
                };
                let total = to_key + from_key;
                let takes_key = [total < exit, total < exit, to_key < exit, true][form];
                let exit = if takes_key { (form == 0).then_some(total) } else { Some(exit) };
                Found { exit, ..found }.printed()
            },
        ),
        Mistake::new(
            "key-blocks-the-way",
            "The key's cell is not walked over on the way to a free exit. `K` is floor too.",
            |test| {
                let blind = Program { without_key: &[WALL, DOOR, KEY], ..Program::default() };
                let exit = blind.solve(&test.maze).exit;
                Found { exit, ..Program::default().solve(&test.maze) }.printed()
            },
        ),
        Mistake::new(
            "start-blocks-the-way",
            "The start cell is not walked over on the way back from the key. `T` is floor too.",
            |test| {
                Program { with_key: &[WALL, START], ..Program::default() }
                    .solve(&test.maze)
                    .printed()
            },
        ),
        Mistake::new(
            "visited-not-reset",
            "Cells visited by the first search stay marked in the search from the key. Reset the \
             marks: Theseus may have to walk back.",
            |test| {
                let (maze, right) = (&test.maze, Program::default());
                let first = right.search(maze, START, false);
                let second = search_by(maze, maze.marker(KEY), Strategy::BreadthFirst, |from| {
                    right.walk(maze, true).neighbours(from).filter(|&to| first.get(to).is_none())
                });
                Found { from_key: right.way_out(maze, &second), ..Found::in_answer(test) }.printed()
            },
        ),
        Mistake::new(
            "second-search-from-start",
            "The way out with the key is measured from Theseus's start. It begins at the key.",
            |test| {
                let right = Program::default();
                let from_key = right.way_out(&test.maze, &right.search(&test.maze, START, true));
                Found { from_key, ..Found::in_answer(test) }.printed()
            },
        ),
    ]
}

fn counting() -> Vec<Mistake> {
    fn shifted(test: &Test, [exit, to_key, from_key]: [i64; 3]) -> Prediction {
        let found = Found::in_answer(test);
        Found {
            exit: found.exit.map(|moves| moves + exit),
            to_key: found.to_key.map(|moves| moves + to_key),
            from_key: found.from_key.map(|moves| moves + from_key),
        }
        .printed()
    }
    vec![
        Mistake::with_variants(
            "last-step-not-counted",
            "The step off the edge of the map is not counted. Leaving from a border cell is one \
             more move.",
            3,
            |test, form| shifted(test, [[-1, 0, -1], [-1, 0, 0], [0, 0, -1]][form]),
        ),
        Mistake::with_variants(
            "one-move-too-many",
            "A count is one too high, as when cells are counted rather than moves. The start is \
             at distance 0, and picking up the key is not a move.",
            4,
            |test, form| shifted(test, [[0, 1, 0], [1, 1, 1], [1, 0, 1], [0, 0, 1]][form]),
        ),
        Mistake::new(
            "total-after-key",
            "The last number includes the way to the key. It counts only the moves made after \
             the key is picked up.",
            |test| shifted(test, [0, 0, Found::in_answer(test).to_key.unwrap_or(0)]),
        ),
        model::sixteen_bits(1, |test, wrap| {
            Found::in_answer(test).map(|it| Some(wrap(it))).printed()
        }),
        Mistake::with_variants(
            "small-infinity",
            "Long routes are taken for no route: the number that stands for infinity is too \
             small. A route can have over 600,000 moves.",
            3,
            |test, form| {
                let infinity = [100_000, 10_000, 1000][form];
                let finite = |moves| (moves < infinity).then_some(moves);
                Program::default().solve(&test.maze).map(finite).printed()
            },
        ),
    ]
}

fn wording() -> Vec<Mistake> {
    vec![
        Mistake::new(
            "no-way-left-out",
            "The leading `No way` is left out. It comes first whenever there is no exit without \
             doors, even if the key then gets him out.",
            |test| Prediction::Prints(test.answer.replacen("No way ", "", 1)),
        ),
        Mistake::with_variants(
            "no-key-worded-wrongly",
            "Where the key cannot be reached, the whole answer is `No way No key`.",
            4,
            |test, form| {
                let said = ["No key", "No way", "No way No way", "No way No key No way"][form];
                Prediction::Prints(test.answer.replace("No way No key", said))
            },
        ),
        Mistake::with_variants(
            "no-exit-worded-wrongly",
            "Where the key is reached but there is still no exit, the answer is `No way`, the \
             moves to the key, and `No way` again.",
            4,
            |test, form| match Found::in_answer(test) {
                Found { to_key: Some(moves), from_key: None, .. } => {
                    let ends = [format!(" {moves}"), " No way".into(), "".into(), " No key".into()];
                    Prediction::Prints(format!("No way{}", ends[form]))
                }
                _ => Prediction::Right,
            },
        ),
        Mistake::with_variants(
            "letter-case",
            "The letter case is wrong: write exactly `No way` and `No key`.",
            4,
            |test, form| {
                let answer = &test.answer;
                Prediction::Prints(match form {
                    0 => answer.replace("way", "Way").replace("key", "Key"),
                    1 => answer.replace("key", "Key"),
                    2 => answer.to_lowercase(),
                    _ => answer.to_uppercase(),
                })
            },
        ),
    ]
}
