//! The mazes that `judge` runs. Before the large ones, each has few walls and few mice, so that
//! even a search over single steps gets to show its answers.

use grid_core::{Pos, Size};
use grid_gen::{Rng, Sketch};
use grid_judge::Case;
use grid_text::{Message, say};

use super::ballast::weighed;
use crate::shapes::{ENTRANCE, FLOOR, GENERATOR, LIMIT, MOUSE, WALL};

#[rustfmt::skip]
pub(super) fn designed() -> Vec<Case> {
    let case = Case::pictured;
    let mut cases = vec![
        case("one-mouse", say!(case_one_mouse), "#####/#M E#/#####"),
        case("one-wall", say!(case_one_wall), "######/#M# E#/######"),
        case("next-door", say!(case_next_door), "####/#EM#/####"),
        case("no-mice", say!(case_no_mice), "####/#E #/####"),
        case("no-mice-one-wall", say!(case_no_mice_one_wall), "######/#E # #/######"),
        case("round-a-wall", say!(case_round_a_wall), "######/#E #M#/#    #/######"),
        case("two-walls", say!(case_two_walls), "#######/#E ##M#/#######"),
        case("island", say!(case_island), "#### ###/#E # #M#/#### ###"),
        case("island-and-room", say!(case_island_and_room), "##### ###/#E M# #M#/##### ###"),
        case("notch", say!(case_notch), "#### ###/#E # #M#/#### ###/  ######/  ######"),
        case("short-rows", say!(case_short_rows), "###/#E#/# ####/#   M#/######"),
        case("long-rows", say!(case_long_rows), "######/#E   #/# ####/#M#/###"),
        case("indented", say!(case_indented), "   ###/   #M#/#### #/#E   #/######"),
        case("hanging", say!(case_hanging), "######/#E   #/#### #/   #M#/   ###"),
        case("no-corners", say!(case_no_corners), " ###/#E M#/ ###"),
        case("inner-corner", say!(case_inner_corner), "####/#E ##/###M#/  ###"),
        case("smallest-999", say!(case_smallest_999), "####################/#E  ### ##########M#/####################"),
        case("smallest-1000", say!(case_smallest_1000), "####################/#E  #####M########M#/####################"),
    ];
    let rooms = [
        ("corridor", say!(case_corridor), " ", 4),
        ("plain-fetch", say!(case_plain_fetch), "M M", 3),
        ("walk-on", say!(case_walk_on), "M # ", 4),
        ("shared-wall", say!(case_shared_wall), "MM# ", 4),
        ("over-a-mouse", say!(case_over_a_mouse), "M##M ", 3),
        ("other-room", say!(case_other_room), "M## /##M ", 5),
        ("short-cut", say!(case_short_cut), "      / #####/   MMM", 5),
        ("no-short-cut", say!(case_no_short_cut), "    / ###/   M", 5),
        ("two-sides", say!(case_two_sides), "M#  /#   ", 6),
        ("choice-of-wall", say!(case_choice_of_wall), "M#  / ## ", 6),
        ("two-cells", say!(case_two_cells), "M#  /##  /M#  ", 4),
        ("no-walls", say!(case_no_walls), "M ", 0),
        ("only-a-short-cut", say!(case_only_a_short_cut), "      / #####/   MMM", 0),
    ];
    for (name, purpose, room, walls) in rooms {
        cases.extend([LIMIT - 1, LIMIT].map(|cost| at_cost(name, purpose.clone(), room, cost, walls)));
    }
    let off_limit = [600, 900, 980, 998, 1001, 1020, 1100, 1300, 1600];
    cases.extend(off_limit.map(|cost| at_cost("corridor", say!(case_corridor_again), " ", cost, 9)));
    cases.push(Case::new("horseshoe", say!(case_horseshoe), horseshoe));
    cases
}

fn at_cost(name: &str, purpose: Message, room: &'static str, cost: u32, walls: u32) -> Case {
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
        case("hall", 9, 15, say!(case_hall_9_15)),
        case("islands", 9, 21, say!(case_islands_9_21)),
        case("shortcut", 6, 14, say!(case_shortcut_6_14)),
        case("under-limit", 30, 60, say!(case_under_limit_30_60)),
        case("at-limit", 30, 60, say!(case_at_limit_30_60)),
        case("under-limit", 9, 15, say!(case_under_limit_9_15)),
        case("at-limit", 9, 15, say!(case_at_limit_9_15)),
        case("crowd", 7, 15, say!(case_crowd_7_15)),
        case("ragged", 8, 14, say!(case_ragged_8_14)),
        case("perfect", 7, 9, say!(case_perfect_7_9)),
        Case::new("bedrock", say!(case_bedrock), bedrock),
        Case::pictured("three-chambers", say!(case_three_chambers),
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
