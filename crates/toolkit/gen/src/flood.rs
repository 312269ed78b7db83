//! Flooding in a fixed order. The tuned search of `grid-core` is free to change its order.

use grid_core::{Move, Pos, graph};

use crate::sketch::{FLOOR, Sketch};

/// The floor cells that `start` reaches on its level, itself first and then nearest first.
pub fn flood(plan: &Sketch, start: Pos) -> impl Iterator<Item = Pos> {
    let size = plan.size();
    let search = graph::bfs(size.cells(), [size.index(start)], |cell| floor_beside(plan, cell));
    search.map(move |visit| size.pos(visit.node))
}

/// The last cell of the [`flood`].
pub fn farthest(plan: &Sketch, start: Pos) -> Pos {
    flood(plan, start).last().unwrap_or(start)
}

/// The first cell of the largest stretch of floor; of equal ones, the last.
pub(crate) fn largest_stretch(plan: &Sketch) -> Pos {
    let mut search = graph::bfs(plan.size().cells(), [], |cell| floor_beside(plan, cell));
    let cells_from = |&start: &Pos| {
        search.start_at(plan.size().index(start));
        search.by_ref().count()
    };
    plan.all(FLOOR).max_by_key(cells_from).unwrap_or_default()
}

fn floor_beside(plan: &Sketch, cell: usize) -> impl Iterator<Item = usize> {
    let (size, from) = (plan.size(), plan.size().pos(cell));
    let beside = Move::FLAT.into_iter().filter_map(move |step| size.step(from, step));
    beside.map(move |to| size.index(to)).filter(|&to| plan.cells()[to] == FLOOR)
}
