//! What `learn` teaches. The words are in `course.ftl`, and the templates in the `programs` folder.

use grid_core::Size;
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
    seconds: 1,
    megabytes: 16,
    task: |_| say!(task),
    examples: &["1../ooo|oo2/...", "1.o./o.../oooo|ooo./oo../..oo|oooo/2o.o/...o"],
    notes: || say!(notes),
    answer,
    hints: &[
        Hint {
            title: || say!(state_title),
            text: state,
            covers: &[
                topic::MOVES,
                &["climbs", "falls-at-once", "falls-many-levels", "falls-onto-columns"],
                &["drop-overwrites", "fall-costs-differently"],
            ],
        },
        Hint { title: || say!(depth_title), text: depth_first, covers: &[topic::DEPTH_FIRST] },
        Hint {
            title: || say!(wave_title),
            text: wave,
            covers: &[topic::QUEUE, &["too-few-sweeps", "moves-not-seconds", "off-by-one-move"]],
        },
        Hint {
            title: || say!(input_title),
            text: || say!(input_hint),
            covers: &[topic::INPUT_AND_OUTPUT, &["columns-ignored"]],
        },
        Hint {
            title: || say!(sizes_title),
            text: sizes,
            covers: &[
                topic::SIZES,
                &["levels-sized-by-rows", "edges-wrap-around", "negative-indices"],
            ],
        },
    ],
    programs: &[
        (Pascal, include_str!("../programs/jaffar.pas")),
        (Python, include_str!("../programs/jaffar.py")),
        (Cpp, include_str!("../programs/jaffar.cpp")),
    ],
    comments: || {
        named![
            one_graph,
            what_is_read,
            your_search,
            five_moves,
            column_stops_a_drop,
            long_seconds,
            empty_lines,
            separate_rows,
        ]
    },
};

fn answer(input: &str) -> String {
    solve(&Maze::parse(input).expect("a course has only valid mazes")).to_string()
}

/// A maze as a student reads it, and as it is solved.
fn demo(picture: &str) -> (Message, Maze, Demo) {
    let input = COURSE.input(picture);
    let maze = Maze::parse(&input).expect("a course has only valid mazes");
    let demo = Demo::new(picture, maze.free(), maze.prince());
    (listing(&input), maze, demo)
}

fn state() -> Message {
    let (input, maze, _) = demo("1../ooo|.o2/.oo");
    say!(state_hint, input, seconds = solve(&maze).to_string())
}

fn depth_first() -> Message {
    let (input, maze, demo) = demo("1.../..../....|ooo2/oooo/oooo");
    say!(depth_hint, input, search = demo.depth_first(maze.princess()))
}

fn wave() -> Message {
    let (input, maze, demo) = demo("1.o/...|oo2/o..");
    say!(wave_hint, input, search = demo.breadth_first(), seconds = solve(&maze).to_string())
}

fn sizes() -> Message {
    let size = Size::layered(SIDE, SIDE, SIDE);
    say!(
        sizes_hint,
        side = SIDE,
        cells = size.cells(),
        seconds = COURSE.answer_to("staircase", size)
    )
}

#[cfg(all(test, feature = "cli"))]
#[test]
fn a_hint_covers_each_mistake_and_the_programs_are_whole() {
    grid_learn::audit(&COURSE, (crate::contest::CONTEST.mistakes)().iter().map(|it| it.name));
}
