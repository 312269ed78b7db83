//! The rules taken literally: checks a route by walking it, and asks the solver nothing.

use grid_core::{Grid, Move, Pos, Refusal, ReplayError, graph, say};

use crate::Maze;

/// Walks a route of `U`, `D`, `L` and `R`, and returns its moves. It need not be a shortest one.
///
/// The route must leave the map. Where nothing can, it must end on the key; and where the key is out
/// of reach too, it must be empty.
///
/// # Errors
/// The first illegal step, or that the route stops short.
pub fn replay(maze: &Maze, route: &str) -> Result<u64, ReplayError> {
    Ok(check(maze, route)?)
}

pub(crate) fn check(maze: &Maze, route: &str) -> Result<u64, Refusal> {
    let (mut inside, mut has_key) = (Some(maze.start()), false);
    let moves = Refusal::check(route.chars(), |letter| {
        let step = Move::from_letter(letter).filter(|step| Move::FLAT.contains(step));
        let step = step.ok_or_else(|| say!(not_a_move))?;
        inside = maze.size().step(inside.ok_or_else(|| say!(already_out))?, step);
        let Some(cell) = inside else { return Ok(()) };
        if !maze.with_key().get(cell) {
            return Err(say!(wall_in_the_way, cell));
        }
        if !has_key && !maze.without_key().get(cell) {
            return Err(say!(door_is_locked, cell));
        }
        has_key |= cell == maze.key();
        Ok(())
    })? as u64;
    let Some(cell) = inside else { return Ok(moves) };

    let finds_key = reachable(maze.without_key(), maze.start()).any(|it| it == maze.key());
    let open = if finds_key { maze.with_key() } else { maze.without_key() };
    let can_leave = reachable(open, maze.start()).any(|it| maze.size().is_border(it));
    Err(Refusal::unfinished(match (can_leave, finds_key) {
        (true, _) => say!(still_inside, cell),
        (false, true) if cell != maze.key() => say!(not_on_the_key, cell),
        (false, false) if moves > 0 => say!(nowhere_to_go),
        (false, _) => return Ok(moves),
    }))
}

fn reachable(open: &Grid, start: Pos) -> impl Iterator<Item = Pos> {
    let size = open.size();
    let beside = move |cell| {
        let cells = size.neighbours(size.pos(cell)).filter(|&(_, to)| open.get(to));
        cells.map(move |(_, to)| size.index(to))
    };
    graph::bfs(size.cells(), [size.index(start)], beside).map(move |visit| size.pos(visit.node))
}
