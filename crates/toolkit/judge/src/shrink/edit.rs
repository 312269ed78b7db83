//! The changes that shrinking tries. None of them knows whether its result is a valid maze.

use std::ops::Range;

use grid_core::Pos;

use crate::Contest;
use grid_gen::{Axis, Rng, Sketch};

/// The cells that could be floor and are not.
pub(super) fn clutter(contest: &Contest, maze: &Sketch) -> Vec<Pos> {
    let is_clutter =
        |&pos: &Pos| maze[pos] != contest.floor && !contest.markers.contains(&maze[pos]);
    maze.size().positions().filter(is_clutter).collect()
}

pub(super) fn cleared(contest: &Contest, maze: &Sketch, cells: &[Pos]) -> Sketch {
    let mut maze = maze.clone();
    cells.iter().for_each(|&pos| maze[pos] = contest.floor);
    maze
}

/// The ways to cut slices out: a marker in them moves to the slice before, or to the one after.
pub(super) fn cuts(contest: &Contest, maze: &Sketch, axis: Axis, cut: Range<usize>) -> Vec<Sketch> {
    let length = axis.length(maze.size());
    if cut.len() >= length {
        return Vec::new();
    }
    let markers = contest.markers.iter().filter_map(|&marker| maze.find(marker));
    let lost: Vec<Pos> = markers.filter(|&pos| cut.contains(&axis.of(pos))).collect();
    if lost.is_empty() {
        return vec![maze.without(axis, cut)];
    }
    let refuges = [cut.start.checked_sub(1), (cut.end < length).then_some(cut.end)];
    let rescued = |slice: usize| {
        let mut moved = maze.clone();
        lost.iter().for_each(|&pos| moved[axis.moved(pos, slice)] = maze[pos]);
        moved.without(axis, cut.clone())
    };
    refuges.into_iter().flatten().map(rescued).collect()
}

/// One more cell of some symbol beside another, in exchange for a run of slices.
///
/// Where a failure needs a high cost, this packs the same cost into less room.
fn condensed(contest: &Contest, maze: &Sketch, rng: &mut Rng) -> Option<Sketch> {
    let size = maze.size();
    let mut symbols: Vec<u8> = clutter(contest, maze).into_iter().map(|pos| maze[pos]).collect();
    symbols.sort_unstable();
    symbols.dedup();
    let symbol = *symbols.get(rng.below(symbols.len()))?;
    let beside = maze.all(symbol).flat_map(|pos| size.neighbours(pos).map(|(_, next)| next));
    let free: Vec<Pos> = beside.filter(|&pos| maze[pos] == contest.floor).collect();
    let mut grown = maze.clone();
    grown[*free.get(rng.below(free.len()))?] = symbol;

    let axis = if size.rows > size.columns { Axis::Row } else { Axis::Column };
    let run = 1 + rng.below(axis.length(size) / 5);
    let start = rng.below(axis.length(size) - run + 1);
    cuts(contest, &grown, axis, start..start + run).pop()
}

/// A maze a few random changes away, and no larger.
pub(super) fn mutated(contest: &Contest, maze: &Sketch, rng: &mut Rng) -> Sketch {
    if let Some(condensed) = rng.percent(40).then(|| condensed(contest, maze, rng)).flatten() {
        return condensed;
    }
    let mut maze = maze.clone();
    let size = maze.size();
    for _ in 0..rng.within(1..=3) {
        let (from, to) = (size.pos(rng.below(size.cells())), size.pos(rng.below(size.cells())));
        if contest.markers.contains(&maze[from]) || contest.markers.contains(&maze[to]) {
            (maze[from], maze[to]) = (maze[to], maze[from]);
        } else {
            maze[to] = if rng.percent(25) { contest.floor } else { maze[from] };
        }
    }
    if rng.percent(60) {
        let axis = rng.pick(&Axis::ALL[usize::from(size.levels == 1)..]);
        let slice = rng.below(axis.length(size));
        let mut ways = cuts(contest, &maze, axis, slice..slice + 1);
        rng.shuffle(&mut ways);
        return ways.pop().unwrap_or(maze);
    }
    maze
}
