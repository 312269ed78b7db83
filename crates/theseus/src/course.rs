//! What `learn` teaches. The words are in `course.ftl`, and the templates in the `programs` folder.

use grid_core::{Pos, Size};
use grid_learn::ProgrammingLanguage::{Cpp, Pascal, Python};
use grid_learn::{Course, Demo, Hint, listing, topic};
use grid_text::{Message, named, say};

use crate::maze::SIDE;
use crate::shapes::GENERATOR;
use crate::{Maze, solve};

/// The statement, the hints and the programs.
pub(crate) static COURSE: Course = Course {
    generator: &GENERATOR,
    title: || say!(title),
    seconds: 2,
    megabytes: 32,
    task: |_| say!(task),
    examples: &[
        "T#/#K",
        "-----/-T-K-/-.-.-/-...-/-----",
        ".#.#./#T#.#/#...#/.#.#./..#.K",
        "#####/#T..#/###.#/#...#/#.###/#...#/###.#/#...#/#K###/#####",
    ],
    notes: || say!(notes),
    answer,
    hints: &[
        Hint {
            title: || say!(state_title),
            text: state,
            covers: &[
                topic::MOVES,
                &["doors-need-no-key", "doors-never-open", "one-door-only", "key-through-doors"],
            ],
        },
        Hint { title: || say!(depth_title), text: depth_first, covers: &[topic::DEPTH_FIRST] },
        Hint {
            title: || say!(wave_title),
            text: wave,
            covers: &[topic::QUEUE, &["one-move-too-many"]],
        },
        Hint {
            title: || say!(answer_title),
            text: two_waves,
            covers: &[
                &["start-on-border", "side-missed", "not-the-nearest-exit"],
                &["border-door-needs-no-key", "border-door-never-opens", "last-step-not-counted"],
                &["key-before-exit", "key-blocks-the-way", "start-blocks-the-way"],
                &["visited-not-reset", "second-search-from-start", "total-after-key"],
                &["no-way-left-out", "no-key-worded-wrongly", "no-exit-worded-wrongly"],
            ],
        },
        Hint {
            title: || say!(input_title),
            text: || say!(input_hint),
            covers: &[topic::INPUT_AND_OUTPUT, &["short-strings", "letter-case", "spacing"]],
        },
        Hint {
            title: || say!(sizes_title),
            text: sizes,
            covers: &[topic::SIZES, &["small-infinity", "linear-but-slow"]],
        },
    ],
    programs: &[
        (Pascal, include_str!("../programs/theseus.pas")),
        (Python, include_str!("../programs/theseus.py")),
        (Cpp, include_str!("../programs/theseus.cpp")),
    ],
    comments: || {
        named![
            two_searches,
            what_is_read,
            your_search,
            long_routes,
            markers_are_floor,
            moves_to_each,
            step_off,
            free_exit_first,
            flat_and_framed,
            waves_in_lists,
        ]
    },
};

/// The maze of the wave, which has no way out but by a door.
const LOCKED: &str = "######/#T..K#/#.#.##/#....-/######";

fn answer(input: &str) -> String {
    solve(&Maze::parse(input).expect("a course has only valid mazes")).to_string()
}

/// A maze as a student reads it, and its search without the key.
fn demo(picture: &str) -> (Message, Maze, Demo) {
    let input = COURSE.input(picture);
    let maze = Maze::parse(&input).expect("a course has only valid mazes");
    let demo = Demo::new(picture, maze.without_key(), maze.start());
    (listing(&input), maze, demo)
}

fn state() -> Message {
    let (input, maze, _) = demo("######/-.T.K#/######");
    say!(state_hint, input, answer = solve(&maze).to_string())
}

fn depth_first() -> Message {
    let (input, _, demo) = demo("######/#T..../#....#/#...K#/######");
    say!(depth_hint, input, search = demo.depth_first(Pos::new(1, 5)))
}

fn wave() -> Message {
    let (input, _, demo) = demo(LOCKED);
    say!(wave_hint, input, search = demo.breadth_first())
}

fn two_waves() -> Message {
    let (input, maze, first) = demo(LOCKED);
    let (first, second) = (first.distances(), Demo::new(LOCKED, maze.with_key(), maze.key()));
    say!(answer_hint, input, first, second = second.distances(), answer = solve(&maze).to_string())
}

fn sizes() -> Message {
    say!(sizes_hint, side = SIDE, answer = COURSE.answer_to("staircase", Size::new(SIDE, SIDE)))
}

#[cfg(all(test, feature = "cli"))]
#[test]
fn a_hint_covers_each_mistake_and_the_programs_are_whole() {
    grid_learn::audit(&COURSE, (crate::contest::CONTEST.mistakes)().iter().map(|it| it.name));
}
