//! Checks a route by walking it.

use grid_core::text::Message;
use grid_core::{Move, Pos, Refusal, ReplayError, say};

use crate::{Maze, SECONDS_PER_MOVE};

/// Walks a route of `U`, `D`, `L`, `R` and `F`, and returns its seconds. It must end at the princess,
/// but need not be a quickest one.
///
/// # Errors
/// The first illegal step, or that the route stops short.
pub fn replay(maze: &Maze, route: &str) -> Result<u64, ReplayError> {
    Ok(check(maze, route)?)
}

pub(crate) fn check(maze: &Maze, route: &str) -> Result<u64, Refusal> {
    let mut at = maze.prince();
    let moves = Refusal::check(route.chars(), |letter| {
        let step = Move::from_letter(letter).ok_or_else(|| say!(not_a_move))?;
        let to = maze.size().step(at, step);
        at = to.ok_or_else(|| say!(leaves_the_dungeon, cell = cell(at)))?;
        if maze.free().get(at) { Ok(()) } else { Err(say!(column_in_the_way, cell = cell(at))) }
    })?;
    if at != maze.princess() {
        return Err(Refusal::unfinished(say!(
            not_with_her,
            his = cell(at),
            hers = cell(maze.princess())
        )));
    }
    Ok(SECONDS_PER_MOVE * moves as u64)
}

fn cell(pos: Pos) -> Message {
    say!(cell, level = pos.level + 1, row = pos.row + 1, column = pos.column + 1)
}
