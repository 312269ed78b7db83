//! Checks a route by walking it.

use grid_core::{Move, ReplayError, replay_letters};

use crate::{Answer, Maze, solve};

/// Walks a route of `U`, `D`, `L` and `R`, and returns its moves. It need not be a shortest one.
///
/// The route must leave the map. Where nothing can, it must end on the key; and where the key is out
/// of reach too, it must be empty.
///
/// # Errors
/// The first illegal step, or that the route stops short.
pub fn replay(maze: &Maze, route: &str) -> Result<u64, ReplayError> {
    let (mut inside, mut has_key) = (Some(maze.start()), false);
    let moves = replay_letters(route, |letter| {
        let step = Move::from_letter(letter).filter(|step| Move::FLAT.contains(step));
        let step = step.ok_or("a move is one of U, D, L and R")?;
        inside = maze.size().step(inside.ok_or("he has already left the maze")?, step);
        let Some(to) = inside else { return Ok(()) };
        if !maze.with_key().get(to) {
            return Err(format!("there is a wall at {to}"));
        }
        if !has_key && !maze.without_key().get(to) {
            return Err(format!("the door at {to} needs the key"));
        }
        has_key |= to == maze.key();
        Ok(())
    })? as u64;
    let Some(end) = inside else { return Ok(moves) };
    let reason = match solve(maze) {
        Answer::Trapped { .. } if end == maze.key() => return Ok(moves),
        Answer::NoKey if moves == 0 => return Ok(moves),
        Answer::Trapped { .. } => format!("he ends at {end}; with no way out, the goal is the key"),
        Answer::NoKey => "he can reach neither an exit nor the key, so the route is empty".into(),
        _ => format!("he ends at {end}, and has not stepped off the map"),
    };
    Err(ReplayError::Unfinished { reason })
}
