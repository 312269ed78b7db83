//! Inside and outside of a drawing.

use grid_core::{Goal, Grid, Move, Pos, Search};

/// The `open` cells that are joined to the edge of the drawing.
pub(crate) fn outside(open: &Grid) -> Grid {
    let size = open.size();
    let edge: Vec<Pos> = open.open_cells().filter(|&pos| size.is_border(pos)).collect();
    let from_edge = Search::new().distances(open, &edge);
    Grid::from_fn(size, |pos| from_edge.get(pos).is_some())
}

/// Where the wall is most likely missing, given a cell that should be inside and is not.
///
/// That is on the shortest way out: the last place squeezed between two walls on its final straight,
/// or else the last place beside a wall.
pub(crate) fn find_gap(open: &Grid, exposed: Pos) -> Pos {
    let size = open.size();
    let Some(route) = Search::new().route(open, &[exposed], Goal::Border) else { return exposed };
    let is_wall = |pos: Pos, step: Move| size.step(pos, step).is_some_and(|it| !open.get(it));
    let is_squeezed = |&pos: &Pos| {
        (is_wall(pos, Move::Up) && is_wall(pos, Move::Down))
            || (is_wall(pos, Move::Left) && is_wall(pos, Move::Right))
    };
    let moves = route.moves();
    let straight = moves.iter().rev().take_while(|&step| Some(step) == moves.last()).count();
    let way_out: Vec<Pos> = route.positions().collect();
    let squeezed = way_out[moves.len() - straight..].iter().copied().rfind(is_squeezed);
    let beside_wall = |&pos: &Pos| Move::FLAT.into_iter().any(|step| is_wall(pos, step));
    squeezed.or_else(|| way_out.into_iter().rfind(beside_wall)).unwrap_or(exposed)
}
