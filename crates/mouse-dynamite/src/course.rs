//! What `learn` teaches. The words are in `course.ftl`, and the templates in the `programs` folder.

use grid_core::Grid;
use grid_learn::ProgrammingLanguage::{Cpp, Pascal, Python};
use grid_learn::{Course, Demo, Hint, listing, topic};
use grid_text::{Message, named, say};

use crate::shapes::GENERATOR;
use crate::{Maze, Options, Rules, Solution, Tile, scene, solve};

/// The statement, the hints and the programs.
pub(crate) static COURSE: Course = Course {
    generator: &GENERATOR,
    title: || say!(title),
    seconds: 2,
    megabytes: 256,
    task: |it| say!(task, is_exported = it.is_exported, has_dots = it.has_dots),
    examples: &[
        "######/#M# E#/######",
        "########/#E  # M#/#   #  #/#   #  #/#      #/########",
        "####  ###/#E #  #M#/#  #  ###/####",
        "###############/#MMMMMMMMMMMMM#/#MMMMMMMMMMMMM#/#MMMMMMMMMMMMM#/#MMMMMMMMMM MM#/\
         #MMMMMMMMMMMME#/###############",
    ],
    notes: || say!(notes),
    answer: |input| solved(input).1.answer().to_string(),
    hints: &[
        Hint {
            title: || say!(steps_title),
            text: steps,
            covers: &[
                &["limit-inclusive", "no-mice-is-false", "mice-block-the-way", "blasts-are-free"],
                &["never-blasts", "unreachable-mice-ignored"],
            ],
        },
        Hint {
            title: || say!(wave_title),
            text: wave,
            covers: &[
                topic::MOVES,
                topic::DEPTH_FIRST,
                topic::QUEUE,
                &["entrance-charged", "leaving-is-free", "load-weighs-nothing", "walls-ignored"],
                &["every-step-costs-two", "way-home-not-counted"],
            ],
        },
        Hint {
            title: || say!(trips_title),
            text: trips,
            covers: &[&["dynamite-not-fetched", "returns-empty", "each-mouse-alone"]],
        },
        Hint { title: || say!(greed_title), text: greed, covers: &[&["no-short-cuts"]] },
        Hint {
            title: || say!(input_title),
            text: || say!(input_hint),
            covers: &[
                topic::INPUT_AND_OUTPUT,
                &["assumes-a-rectangle", "leading-spaces-lost"],
                &["blasts-exterior-walls", "spares-corner-walls"],
            ],
        },
        Hint { title: || say!(search_title), text: || say!(search_hint), covers: &[topic::SIZES] },
    ],
    programs: &[
        (Pascal, include_str!("../programs/mouse.pas")),
        (Python, include_str!("../programs/mouse.py")),
        (Cpp, include_str!("../programs/mouse.cpp")),
    ],
    comments: || {
        named![
            think_in_trips,
            what_is_read,
            framed_lines,
            your_search,
            steps_to_each,
            exterior_walls,
            fetching,
            cheapest_first,
            blast_no_more,
            hopeless,
            each_blast,
            python_time,
            mice_apart,
        ]
    },
};

/// A maze, and its proven best rescue.
pub(crate) fn solved(input: &str) -> (Maze, Solution) {
    let maze = Maze::parse(input).expect("a course has only valid mazes");
    let solution = solve(&maze, &Rules::default(), &Options::default().optimal(true).threads(1));
    (maze, solution)
}

/// A maze as a student reads it, its least cost, and the trips that have that cost.
fn rescue(picture: &str) -> (Message, u64, Message) {
    let input = COURSE.input(picture);
    let (maze, solution) = solved(&input);
    let scene = scene::describe(&maze, &Rules::default(), &solution);
    let trips = scene.stages.iter().flat_map(|stage| &stage.parts).map(|trip| {
        let cost: u32 = trip.steps.iter().map(|step| step.cost).sum();
        say!(listed_trip, title = &trip.title, cost)
    });
    (listing(&input), solution.cost().unwrap_or_default(), Message::list("\n", trips))
}

fn steps() -> Message {
    let picture = "#############################/#    ##      #       #      #/\
                   #  M ## M    #       #      #/#    ##      #   M   #    E #/\
                   #M   ##      #       #      #/#############################";
    let input = COURSE.input(picture);
    let maze = Maze::parse(&input).expect("a course has only valid mazes");

    let (walls, mice) = (maze.count(Tile::Wall), maze.mice().len());
    say!(steps_hint, input = listing(&input), walls, mice, sets = 1_u64 << (walls + mice))
}

fn wave() -> Message {
    let picture = "#####/#E  #/# #M#/#   #/#####";
    let input = COURSE.input(picture);
    let (maze, solution) = solved(&input);
    let (input, cost) = (listing(&input), solution.cost().unwrap_or_default());
    let floor = Grid::from_fn(maze.size(), |pos| maze.tile(pos) == Tile::Floor);
    say!(
        wave_hint,
        input,
        search = Demo::new(picture, &floor, maze.entrance()).breadth_first(),
        cost
    )
}

fn trips() -> Message {
    let (input, cost, trips) = rescue("#########/#E ## MM#/#########");
    say!(trips_hint, input, trips, cost)
}

fn greed() -> Message {
    let picture = "###########/#E        #/# ####### #/######### #/#MM       #/###########";
    let (input, cost, trips) = rescue(picture);
    let (_, on_foot, _) = rescue(&picture.replace('#', "%"));
    say!(greed_hint, input, on_foot, trips, cost)
}

#[cfg(all(test, feature = "cli"))]
#[test]
fn a_hint_covers_each_mistake_and_the_programs_are_whole() {
    grid_learn::audit(&COURSE, (crate::contest::CONTEST.mistakes)().iter().map(|it| it.name));
}
