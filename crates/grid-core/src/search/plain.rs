//! The definition: [`graph::bfs`], one cell at a time.

use bitvec::bitvec;

use super::distances::Distances;
use super::query::{Found, Goal, Query};
use crate::graph::{self, Visit};
use crate::{Move, Route, bits};

pub(super) fn find(query: &Query<'_>) -> Option<Found> {
    let layout = query.grid.layout();
    let mut goals = bitvec![0; 8 * layout.bytes()];
    query.goal.for_each_open(query.grid, |goal| goals.set(layout.index(goal), true));
    if !query.wants_route {
        let goal = visits(query).find(|visit| goals[visit.node])?;
        return Some(Found { distance: goal.distance as u32, route: None });
    }
    let cells = graph::path(visits(query), |cell| goals[cell])?;
    let step = |&[from, to]: &[usize; 2]| {
        Move::ALL.into_iter().find(|&step| layout.step(from, step) == to)
    };
    let moves: Vec<Move> = cells.array_windows().filter_map(step).collect();
    let (start, end) = (layout.pos(cells[0]), layout.pos(cells[moves.len()]));
    Some(Found { distance: moves.len() as u32, route: Some(Route::new(start, end, moves)) })
}

pub(super) fn distances(query: &Query<'_>) -> Distances {
    let mut distances = Distances::unreached(query);
    let layout = query.grid.layout();
    for visit in visits(query) {
        distances.set(layout.pos(visit.node), visit.distance as u32);
    }
    distances
}

fn visits(query: &Query<'_>) -> impl Iterator<Item = Visit> {
    let (layout, open) = (query.grid.layout(), query.grid.bytes());
    let mut starts = Vec::new();
    Goal::AnyOf(query.starts).for_each_open(query.grid, |start| starts.push(layout.index(start)));
    let neighbours = move |cell| {
        Move::ALL.map(|step| layout.step(cell, step)).into_iter().filter(|&to| bits::get(open, to))
    };
    graph::bfs(8 * open.len(), starts, neighbours)
        .take_while(|visit| visit.distance <= query.limit.into())
}
