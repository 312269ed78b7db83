//! Brings a small maze's least cost to any chosen figure.
//!
//! The answer is one bit, so a wrong cost shows only where the limit lies between it and the
//! right one. The *ballast* is a corridor on the other side of the entrance, with a plug of walls
//! and one mouse, or with a few mice alone. No trip gains by serving both sides, so the two costs
//! add up. At 999 the maze then catches every program that overcharges the room, and at 1000
//! every one that undercharges.

use grid_core::{Pos, Size};
use grid_gen::Sketch;

use super::model::Reading;
use crate::shapes::{ENTRANCE, FLOOR, MOUSE, WALL};

/// Fences a room, enters it at its top right cell, and makes the least cost exactly `cost`.
///
/// The corridor has up to `walls` walls; more make it shorter. `None` if the room is too dear,
/// or has too many walls to be solved plainly.
pub(crate) fn weighed(room: &Sketch, cost: u32, walls: u32) -> Option<Sketch> {
    let rest = cost.checked_sub(Reading::RIGHT.least_cost(&with_corridor(room, &[]))?.ok()?)?;
    let plugged = (1..=walls).rev().find_map(|walls| plugged_corridor(rest, walls));
    let corridor = plugged.or_else(|| open_corridor(rest))?;
    Some(with_corridor(room, &corridor))
}

/// Three to five mice at the end of a corridor. A mouse d steps away costs 3d − 2.
fn open_corridor(cost: u32) -> Option<Vec<u8>> {
    let mice = 3 + cost % 3;
    let slack = ((cost + 2 * mice) / 3).checked_sub(mice * (mice + 1) / 2)?;
    let (before, pushed_on) = (slack / mice, slack % mice);
    let gap = u32::from(pushed_on > 0);
    Some(laid([(FLOOR, before), (MOUSE, mice - pushed_on), (FLOOR, gap), (MOUSE, pushed_on)]))
}

fn laid(runs: [(u8, u32); 4]) -> Vec<u8> {
    runs.into_iter().flat_map(|(symbol, count)| vec![symbol; count as usize]).collect()
}

/// The shortest corridor with so many walls that costs exactly `cost`.
fn plugged_corridor(cost: u32, walls: u32) -> Option<Vec<u8>> {
    (1..cost / 4).rev().find_map(|before| {
        let last_blast = before + walls - 1;
        // A blast from distance d costs 3d + 49. After the last, he walks on instead of back.
        let blasts = (before..=last_blast).map(|from| 3 * from + 49).sum::<u32>();
        let fetch = cost.checked_sub(blasts - (2 * last_blast - 1))?;
        let mouse = (fetch % 3 == 1).then_some(fetch.div_ceil(3))?;
        let beyond = mouse.checked_sub(last_blast + 2)?;
        Some(laid([(FLOOR, before), (WALL, walls), (FLOOR, beyond), (MOUSE, 1)]))
    })
}

/// Fences a room, and enters it at its top right cell, with `corridor` beyond the entrance.
pub(crate) fn with_corridor(room: &Sketch, corridor: &[u8]) -> Sketch {
    let Size { rows, columns, .. } = room.size();
    let line = [&[FLOOR, ENTRANCE], corridor].concat();
    let arm = Sketch::from_fn(Size::new(1, line.len()), |pos| line[pos.column]).framed(WALL);
    let mut maze = Sketch::filled(Size::new(rows + 2, columns + arm.size().columns), FLOOR);
    maze.paste(Pos::new(0, columns), &arm);
    maze.paste(Pos::new(0, 0), &room.framed(WALL));
    // The second cell is where room and corridor meet in a corner: as a wall it would be interior.
    for row in 1..=rows.min(2) {
        maze[Pos::new(row, columns + 1)] = FLOOR;
    }
    maze
}
