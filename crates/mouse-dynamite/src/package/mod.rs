//! What `export` writes. The statements and programs are in the crate's `package` folder.

mod cases;
#[cfg(test)]
mod tests;

use grid_export::{Edit, Faulty, Package, Source};
use grid_gen::Sketch;
use grid_judge::Case;

use crate::contest::CONTEST;

use crate::{Maze, Options, Rules, Tile, solve, validate};

// The original sets no bounds. Within these, the package's solution is quick on every maze.
// The statements and the validator give the same figures.
const MAX_SIDE: usize = 400;
const MAX_FLOOR: usize = 1000;
const MAX_WALLS: usize = 12;
const MAX_MICE_WITH_WALLS: usize = 10;

pub(crate) static PACKAGE: Package = Package {
    contest: &CONTEST,
    uuid: "f9d55944-917b-4056-b1e4-4e701f2ea79c",
    source: Source {
        name: "Code Golf Stack Exchange, A Mouse with Dynamite",
        url: "https://codegolf.stackexchange.com/questions/94187",
    },
    english: include_str!("../../package/problem.en.tex"),
    russian: include_str!("../../package/problem.ru.tex"),
    validator: include_str!("../../package/validate.cpp"),
    solution: include_str!("../../package/solution.cpp"),
    faulty: FAULTY,
    samples,
    extra_cases: cases::all,
    admits,
    answer,
};

#[rustfmt::skip]
fn samples() -> Vec<Case> {
    let case = Case::pictured;
    vec![
        case("blast", "one blast and one mouse", "######/#M# E#/######"),
        case("walk", "walking round beats blasting", "########/#E  # M#/#   #  #/#   #  #/#      #/########"),
        case("apart", "exterior walls cannot be blasted", "####  ###/#E #  #M#/#  #  ###/####"),
        case("crowd", "no blasts, and still too much noise",
            "###############/\
             #MMMMMMMMMMMMM#/\
             #MMMMMMMMMMMMM#/\
             #MMMMMMMMMMMMM#/\
             #MMMMMMMMMM MM#/\
             #MMMMMMMMMMMME#/\
             ###############"),
    ]
}

fn admits(sketch: &Sketch) -> bool {
    let Ok(maze) = Maze::parse(sketch.lines()) else { return false };
    let size = maze.size();
    let count = |tile| size.positions().filter(|&pos| maze.tile(pos) == tile).count();
    let walls = count(Tile::Wall);
    sketch.find(b'%').is_none()
        && size.rows.max(size.columns) <= MAX_SIDE
        && count(Tile::Floor) <= MAX_FLOOR
        && walls <= MAX_WALLS
        && (walls == 0 || maze.mice().len() <= MAX_MICE_WITH_WALLS)
}

/// Unlike the judge, it sets no deadline: the bounds keep every proof short.
fn answer(input: &str) -> Option<String> {
    let maze = Maze::parse(input).ok().filter(|_| validate(input).is_empty())?;
    Some(solve(&maze, &Rules::default(), &Options::default().threads(1)).answer().to_string())
}

const FAULTY: &[Faulty] = &[
    Faulty::wrong(
        "limit_inclusive",
        "It lets the noise reach 1000.",
        &[Edit::Text("ALARM = 1000", "ALARM = 1001")],
    ),
    Faulty::wrong(
        "entrance_charged",
        "It charges for the step onto the entrance.",
        &[Edit::Text("(steps - 1) * price", "steps * price")],
    ),
    Faulty::wrong(
        "returns_empty",
        "It never brings a mouse home from a blast.",
        &[Edit::Text("so_far + trips.with_mouse[mouse]", "ALARM")],
    ),
    Faulty::wrong(
        "any_order",
        "It carries dynamite as if every other wall were gone already.",
        &[Edit::Text("home[before], steps", "distances((1 << walls) - 1)[entrance], steps")],
    ),
    Faulty::wrong(
        "no_short_cuts",
        "It stops blasting once every mouse is in reach.",
        &[Edit::Text(
            "const Trips trips =",
            "const auto in_reach = [&](int mouse) { return home[before][mouse] != NEVER; };
            if (all_of(mice.begin(), mice.end(), in_reach)) continue;
            const Trips trips =",
        )],
    ),
    Faulty::slow(
        "every_order",
        "It tries every order of trips, and remembers nothing.",
        &[Edit::Function(include_str!("../../package/every_order.cpp"))],
    ),
];
