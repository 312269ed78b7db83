//! Pairs of mazes that cost 999 and 1000. The first of a pair catches any program that overcharges
//! it, and the second any that undercharges.

use grid_core::{Pos, Size};
use grid_gen::Sketch;
use grid_judge::Case;

use crate::contest::ballast::with_corridor;

/// A name, a purpose, a room for [`with_corridor`], and the least cost of emptying the room.
type Room = (&'static str, &'static str, &'static str, usize);

#[rustfmt::skip]
const ROOMS: &[Room] = &[
    ("long-walk", "mice hundreds of steps away, and nothing to blast", " ", 0),
    ("open-room", "mice that stand in one another's way", "MMM/MMM", 51),
    ("wait-a-trip", "a mouse is best left for a later trip", "M###/###M", 177),
    ("which-mouse", "the nearest mouse is not the one to take home", "#####M  /#M  #  M", 97),
    ("which-trip", "mice must be matched with the trips that pass them", "M##  # #/##  M##M", 270),
    ("far-wall-first", "the nearer wall is not the first to blast", "M##/###/##M/##M", 188),
    ("detour", "dynamite must go round a wall that is blasted later", "M##M# ##/##  M## ", 298),
    ("empty-cell", "a sealed cell with no mouse is floor, not outside", "M# ## / #   #", 136),
    ("cells", "a row of cells, each with a mouse", "M#M#M#M#M#M#M#", 574),
    ("thick", "the most walls, and all must go", "M############", 839),
];

/// These stand in the top right corner of a hall of this size, which nears the bound on floor.
const HALL: Size = Size::new(26, 26);
#[rustfmt::skip]
const HALLS: &[Room] = &[
    ("large-short-cut", "a large hall where every mouse is in reach, but a blast pays", "MM#  /M #/  #/  #/  #", 101),
    ("large-cell", "a large hall with a cell that can be opened from any side", "  #      / #M#/  #/      #/     #M", 104),
];

pub(super) fn all() -> Vec<Case> {
    let small = ROOMS.iter().map(|room| (room, Sketch::from_picture(room.2)));
    let large = HALLS.iter().map(|room| (room, in_hall(&Sketch::from_picture(room.2))));
    let mut cases = Vec::new();
    for (&(name, purpose, _, own_cost), room) in small.chain(large) {
        for cost in [999, 1000] {
            // Turned, so that no order of trying the four directions is lucky throughout.
            let maze = with_corridor(&room, &corridor(cost - own_cost)).turned(cases.len() * 3 % 8);
            cases.push(Case::new(&format!("{name}-{cost}"), purpose, move || maze.clone()));
        }
    }
    // However a program breaks the tie, one of the eight turns goes against it.
    cases.extend((0..8).map(|way| {
        let maze = with_corridor(&Sketch::from_picture("### ##  /  MM# #M"), &corridor(999 - 156));
        Case::new(
            "which-side-999",
            "two sides of a wall are equally near, and one is better",
            move || maze.turned(way),
        )
    }));
    cases.extend([
        Case::new("large-partition-999", "a large hall with the longest partition", partition),
        Case::new("throng-999", "more mice than 64 bits can count", || throng(&[9, 9, 9])),
        Case::new("throng-1000", "more mice than 64 bits can count", || throng(&[7, 7, 7, 7])),
        Case::new("widest-997", "the largest drawing, with a mouse far along", || elbow(1, 334)),
        Case::new("tallest-1000", "the largest drawing, with a mouse far down", || elbow(335, 1)),
    ]);
    cases
}

/// A corridor without walls whose mice cost exactly `cost`. One that is d steps away costs 3d - 2.
fn corridor(cost: usize) -> Vec<u8> {
    let mice = (cost - 1) % 3 + 1;
    let mut steps_left = (cost + 2 * mice) / 3;
    let mut cells = Vec::new();
    for mice_left in (1..=mice).rev() {
        let steps = steps_left / mice_left - (mice_left - 1);
        cells.resize(steps - 1, b' ');
        cells.push(b'M');
        steps_left -= steps;
    }
    cells
}

/// It has no twin at 1000: a sound search over trips would take many seconds to rule that out.
fn partition() -> Sketch {
    let corner =
        Sketch::from_picture("M M#  /   #/M  #/   #/   #/   #/   #/   #/   #/   #/   #/M  #");
    with_corridor(&in_hall(&corner), &corridor(999 - 162))
}

fn in_hall(corner: &Sketch) -> Sketch {
    let mut hall = Sketch::filled(HALL, b' ');
    hall.paste(Pos::new(0, HALL.columns - corner.size().columns), corner);
    hall
}

/// The 84 mice within six steps of the entrance, which cost 924, and some farther `stragglers`.
fn throng(stragglers: &[usize]) -> Sketch {
    let steps = |pos: Pos| pos.row.abs_diff(7) + pos.column.abs_diff(7);
    let mut hall = Sketch::from_fn(Size::new(15, 15), |pos| match steps(pos) {
        0 => b'E',
        1..=6 => b'M',
        _ => b' ',
    });
    for &far in stragglers {
        let place = hall.all(b' ').find(|&pos| steps(pos) == far);
        hall[place.expect("the hall has room")] = b'M';
    }
    hall.framed(b'#')
}

/// Corridors along the top and the left of the largest drawing, with the entrance where they meet.
fn elbow(mouse_row: usize, mouse_column: usize) -> Sketch {
    let side = super::MAX_SIDE;
    let arm = Sketch::filled(Size::new(1, side - 2), b' ').framed(b'#');
    let mut maze = Sketch::filled(Size::new(side, side), b' ');
    maze.paste(Pos::new(0, 0), &arm);
    maze.paste(Pos::new(0, 0), &arm.transposed());
    maze[Pos::new(1, 2)] = b' ';
    maze[Pos::new(1, 1)] = b'E';
    maze[Pos::new(mouse_row, mouse_column)] = b'M';
    maze
}
