//! The mazes that `judge` runs. Before the large ones, each has few walls and few mice, so that
//! even a search over single steps gets to show its answers.

use grid_core::{Pos, Size};
use grid_gen::{Rng, Sketch};
use grid_judge::Case;

use super::ballast::weighed;
use crate::shapes::{ENTRANCE, FLOOR, GENERATOR, LIMIT, MOUSE, WALL};

#[rustfmt::skip]
pub(super) fn designed() -> Vec<Case> {
    let case = Case::pictured;
    let mut cases = vec![
        case("one-mouse", "a short walk", "#####/#M E#/#####"),
        case("one-wall", "the statement's worked example", "######/#M# E#/######"),
        case("next-door", "the mouse is beside the entrance", "####/#EM#/####"),
        case("no-mice", "nobody to rescue", "####/#E #/####"),
        case("no-mice-one-wall", "nobody to rescue, and a wall to waste time on", "######/#E # #/######"),
        case("round-a-wall", "walking round is cheaper than blasting", "######/#E #M#/#    #/######"),
        case("two-walls", "two walls take two trips", "#######/#E ##M#/#######"),
        case("island", "a mouse in a building of its own", "#### ###/#E # #M#/#### ###"),
        case("island-and-room", "one mouse can be saved, but not the other", "##### ###/#E M# #M#/##### ###"),
        case("notch", "the outside reaches in between two rooms", "#### ###/#E # #M#/#### ###/  ######/  ######"),
        case("short-rows", "the first row is shorter than the rest", "###/#E#/# ####/#   M#/######"),
        case("long-rows", "the last row is shorter than the rest", "######/#E   #/# ####/#M#/###"),
        case("indented", "rows start with spaces", "   ###/   #M#/#### #/#E   #/######"),
        case("hanging", "later rows start with spaces", "######/#E   #/#### #/   #M#/   ###"),
        case("no-corners", "the corners of the fence are missing", " ###/#E M#/ ###"),
        case("inner-corner", "a wall that touches the outside only at a corner is interior", "####/#E ##/###M#/  ###"),
        case("smallest-999", "the smallest maze that costs 999", "####################/#E  ### ##########M#/####################"),
        case("smallest-1000", "the smallest maze that costs 1000", "####################/#E  #####M########M#/####################"),
    ];
    let rooms = [
        ("corridor", "a row of walls", " ", 4),
        ("plain-fetch", "mice that need no blast", "M M", 3),
        ("walk-on", "after a blast he walks on to the mouse", "M # ", 4),
        ("shared-wall", "one blast frees two mice", "MM# ", 4),
        ("over-a-mouse", "dynamite is carried over a mouse, which rides home after the blast", "M##M ", 3),
        ("other-room", "he returns with a mouse from another room", "M## /##M ", 5),
        ("short-cut", "a blast that is only a short cut", "      / #####/   MMM", 5),
        ("no-short-cut", "a short cut that does not pay", "    / ###/   M", 5),
        ("two-sides", "a wall that can be blasted from either side", "M#  /#   ", 6),
        ("choice-of-wall", "the nearest wall is not the best", "M#  / ## ", 6),
        ("two-cells", "two locked cells, and an order to choose", "M#  /##  /M#  ", 4),
        ("no-walls", "nothing to blast", "M ", 0),
        ("only-a-short-cut", "every mouse can be reached, but a blast pays", "      / #####/   MMM", 0),
    ];
    for (name, purpose, room, walls) in rooms {
        cases.extend([LIMIT - 1, LIMIT].map(|cost| at_cost(name, purpose, room, cost, walls)));
    }
    let off_limit = [600, 900, 980, 998, 1001, 1020, 1100, 1300, 1600];
    cases.extend(off_limit.map(|cost| at_cost("corridor", "shows how far off a cost is", " ", cost, 9)));
    cases.push(Case::new("horseshoe", "cutting across the outside would be cheap", horseshoe));
    cases
}

fn at_cost(name: &str, purpose: &str, room: &'static str, cost: u32, walls: u32) -> Case {
    Case::new(&format!("{name}-{cost}"), purpose, move || {
        weighed(&Sketch::from_picture(room), cost, walls).expect("the room is small and cheap")
    })
}

/// Two long corridors, joined at the far end, with the outside between them.
fn horseshoe() -> Sketch {
    const LENGTH: usize = 44;
    let mut maze = Sketch::filled(Size::new(5, LENGTH), FLOOR).framed(WALL);
    maze.paste(Pos::new(2, 0), &Sketch::filled(Size::new(3, LENGTH), WALL));
    maze.paste(Pos::new(3, 0), &Sketch::filled(Size::new(1, LENGTH - 1), FLOOR));
    maze.paste(Pos::new(5, 1), &Sketch::from_picture("MMMM"));
    maze[Pos::new(1, 1)] = ENTRANCE;
    maze
}

fn bedrock() -> Sketch {
    let mut maze = Sketch::filled(Size::new(12, 14), WALL);
    maze.paste(Pos::new(7, 8), &Sketch::from_picture("####M/#####/#### /M## E"));
    maze
}

#[rustfmt::skip]
pub(super) fn large() -> Vec<Case> {
    let case = |shape, rows, columns, purpose| {
        Case::generated(&GENERATOR, shape, Size::new(rows, columns), purpose)
    };
    vec![
        case("hall", 9, 15, "a few mice in an open hall"),
        case("islands", 9, 21, "mice on both sides of the outside"),
        case("shortcut", 6, 14, "a long partition to choose a wall from"),
        case("under-limit", 30, 60, "a large hall that costs 999"),
        case("at-limit", 30, 60, "a large hall that costs 1000"),
        case("under-limit", 9, 15, "dozens of mice that cost 999"),
        case("at-limit", 9, 15, "dozens of mice that cost 1000"),
        case("crowd", 7, 15, "a room full of mice, as in the statement"),
        case("ragged", 8, 14, "an uneven outline, with walls inside"),
        case("perfect", 7, 9, "a small maze of thin walls"),
        Case::new("bedrock", "more walls than a 64-bit mask holds, few of which matter", bedrock),
        Case::pictured("three-chambers", "the statement's fourth example",
            "#############################/\
             #    ##      #       #      #/\
             #  M ## M    #       #      #/\
             #    ##      #   M   #    E #/\
             #M   ##      #       #      #/\
             #############################"),
    ]
}

pub(super) fn random(rng: &mut Rng) -> Sketch {
    let room = if rng.percent(12) { folded_room(rng) } else { cluttered_room(rng) };
    // Costs at the limit catch mistakes; those around it tell one mistake from another.
    let spread = rng.pick(&[1, 1, 1, 1, 1, 1, 12, 12, 150, 700]);
    let cost = LIMIT - spread + rng.below(2 * spread as usize) as u32;
    let walls = match spread {
        1 if rng.percent(15) => 0,
        150 if rng.percent(30) => 0,
        ..=150 => rng.within(3..=13) as u32,
        _ => rng.within(8..=13) as u32,
    };
    let weighed = rng.percent(85).then(|| weighed(&room, cost, walls));
    let mut maze = weighed.flatten().unwrap_or_else(|| bare(room, rng));
    if rng.percent(5) {
        maze = with_island(&maze);
    }
    maze.turned(rng.below(8))
}

fn cluttered_room(rng: &mut Rng) -> Sketch {
    let size = Size::new(rng.pick(&[1, 1, 1, 2, 2, 2, 3, 3, 4]), rng.within(2..=5));
    let mut room = Sketch::filled(size, FLOOR);
    for (symbol, count) in [(WALL, rng.within(0..=4)), (MOUSE, rng.pick(&[1, 1, 2, 2, 3]))] {
        (0..count).for_each(|_| room[size.pos(rng.below(size.cells()))] = symbol);
    }
    room
}

/// Mice behind a partition, near the length at which blasting it starts to pay.
fn folded_room(rng: &mut Rng) -> Sketch {
    let columns = rng.within(5..=6);
    let mut room = Sketch::filled(Size::new(3, columns), FLOOR);
    room.paste(Pos::new(1, 1), &Sketch::filled(Size::new(1, columns - 1), WALL));
    (0..3).for_each(|_| room[Pos::new(2, rng.within(2..=columns - 1))] = MOUSE);
    room
}

fn bare(mut room: Sketch, rng: &mut Rng) -> Sketch {
    let entrance = room.size().pos(rng.below(room.size().cells()));
    room[entrance] = ENTRANCE;
    room.framed(WALL)
}

fn with_island(maze: &Sketch) -> Sketch {
    let Size { rows, columns, .. } = maze.size();
    let mut wider = Sketch::filled(Size::new(rows, columns + 4), FLOOR);
    wider.paste(Pos::new(0, 0), &Sketch::from_picture("###/#M#/###"));
    wider.paste(Pos::new(0, 4), maze);
    wider
}
