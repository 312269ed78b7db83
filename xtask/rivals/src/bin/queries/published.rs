//! The published crates, each used as its manual shows. They give the length of a route.

use grid_core::{Grid, Move, Pos};
use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;

use crate::maps::Trip;

/// `pathfinding`'s A*.
pub(crate) fn pathfinding(grid: &Grid) -> impl FnMut(Trip) -> Option<u32> {
    let size = grid.size();
    let open: Vec<bool> = size.positions().map(|pos| grid.get(pos)).collect();
    move |(start, goal)| {
        let open = &open;
        let node = |pos: Pos| (pos.row as u32, pos.column as u32);
        let successors = |&(row, column): &(u32, u32)| {
            let from = Pos::new(row as usize, column as usize);
            let around = Move::FLAT.into_iter().filter_map(move |step| size.step(from, step));
            around.filter(move |&to| open[size.index(to)]).map(move |to| (node(to), 1))
        };
        let goal = node(goal);
        let estimate = |&(row, column): &(u32, u32)| row.abs_diff(goal.0) + column.abs_diff(goal.1);
        let found =
            pathfinding::prelude::astar(&node(start), successors, estimate, |&at| at == goal);
        found.map(|(_, moves)| moves)
    }
}

/// `grid_pathfinding`'s jump point search. What it works out for the map beforehand is not timed.
pub(crate) fn grid_pathfinding(grid: &Grid) -> impl FnMut(Trip) -> Option<u32> {
    let point = |pos: Pos| Point::new(pos.column as i32, pos.row as i32);
    let mut map = PathingGrid::new(grid.size().columns, grid.size().rows, true);
    map.allow_diagonal_move = false;
    grid.open_cells().for_each(|pos| map.set_point(point(pos), false));
    map.initialize();
    map.generate_components();
    move |(start, goal)| {
        let path = map.get_path_single_goal(point(start), point(goal), false)?;
        Some(path.len() as u32 - 1)
    }
}
