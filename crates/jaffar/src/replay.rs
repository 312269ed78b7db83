//! Checks a route by walking it.

use grid_core::{Move, Pos, ReplayError, replay_letters};

use crate::{Maze, SECONDS_PER_MOVE};

/// Walks a route of `U`, `D`, `L`, `R` and `F`, and returns its seconds. It must end at the princess,
/// but need not be a quickest one.
///
/// # Errors
/// The first illegal step, or that the route stops short.
pub fn replay(maze: &Maze, route: &str) -> Result<u64, ReplayError> {
    let mut at = maze.prince();
    let moves = replay_letters(route, |letter| {
        let step = Move::from_letter(letter).ok_or("a move is one of U, D, L, R and F")?;
        let to = maze.size().step(at, step);
        at = to.ok_or_else(|| format!("it leaves the dungeon from {}", place(at)))?;
        if maze.free().get(at) { Ok(()) } else { Err(format!("a column stands at {}", place(at))) }
    })?;
    if at != maze.princess() {
        let reason = format!("he ends at {}, and she is at {}", place(at), place(maze.princess()));
        return Err(ReplayError::Unfinished { reason });
    }
    Ok(SECONDS_PER_MOVE * moves as u64)
}

fn place(pos: Pos) -> String {
    format!("level {}, {pos}", pos.level + 1)
}
