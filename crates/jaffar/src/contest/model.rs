//! Students' solutions, right and wrong.

use std::collections::{HashSet, VecDeque};
use std::iter::repeat_n;

use grid_core::{Move, Pos};
use grid_gen::Sketch;
use grid_judge::model::{Offset, Reached, RightSearch, SIDEWAYS, Strategy, Walk, search_by};
use grid_judge::{Prediction, Test};

use crate::shapes::{COLUMN, PRINCE, PRINCESS};

pub(super) const SECONDS_A_MOVE: i64 = 5;
pub(super) const FALL: Offset = Move::Fall.offset();
pub(super) const STEPS: [Offset; 5] = [SIDEWAYS[0], SIDEWAYS[1], SIDEWAYS[2], SIDEWAYS[3], FALL];

pub(super) fn walk<'a>(maze: &'a Sketch, steps: &'a [Offset]) -> Walk<'a> {
    Walk { maze, blocked: &[COLUMN], steps }
}

/// What a program prints; one that does not find the princess may do anything.
pub(super) fn printed(moves: Option<u32>) -> Prediction {
    let seconds = |moves| Prediction::Prints((i64::from(moves) * SECONDS_A_MOVE).to_string());
    moves.map_or(Prediction::Fails, seconds)
}

/// The fewest moves to the princess by some steps.
pub(super) fn moves_with(maze: &Sketch, steps: &[Offset]) -> Option<u32> {
    moves_by(maze, |from| walk(maze, steps).neighbours(from))
}

/// The fewest moves to the princess by any rule.
pub(super) fn moves_by<I: DoubleEndedIterator<Item = Pos>>(
    maze: &Sketch,
    neighbours: impl Fn(Pos) -> I,
) -> Option<u32> {
    search_by(maze, maze.marker(PRINCE), Strategy::BreadthFirst, neighbours).moves
        [maze.marker(PRINCESS)]
}

/// One queue, in which a fall does not ask whether the cell below has been reached.
pub(super) fn overwriting(maze: &Sketch, steps: &[Offset], queue_holds_moves: bool) -> Option<u32> {
    let mut reached = Reached::nothing(maze.size());
    let mut queue = VecDeque::from([(maze.marker(PRINCE), 0)]);
    reached.moves[maze.marker(PRINCE)] = Some(0);
    while let Some((from, queued)) = queue.pop_front() {
        let moves = if queue_holds_moves { queued } else { reached.moves[from]? };
        for to in walk(maze, steps).neighbours(from) {
            if to.level > from.level || reached.moves[to].is_none() {
                reached.moves[to] = Some(moves + 1);
                queue.push_back((to, moves + 1));
            }
        }
    }
    reached.moves[maze.marker(PRINCESS)]
}

/// Level by level, where a cell that can be fallen into keeps that distance for good.
pub(super) fn level_by_level(maze: &Sketch, nearest_first: bool) -> Option<u32> {
    let mut reached = Reached::nothing(maze.size());
    let mut level = vec![maze.marker(PRINCE)];
    reached.moves[level[0]] = Some(0);
    while !level.is_empty() {
        let mut taken = 0;
        while taken < level.len() {
            if nearest_first {
                level[taken..].sort_by_key(|&pos| reached.moves[pos]);
            }
            let from = level[taken];
            for to in walk(maze, &SIDEWAYS).neighbours(from) {
                if reached.moves[to].is_none() {
                    reached.moves[to] = Some(reached.moves[from]? + 1);
                    level.push(to);
                }
            }
            taken += 1;
        }
        level.sort();
        let mut below = Vec::new();
        for from in level {
            if let Some(to) = walk(maze, &[]).step(from, FALL) {
                reached.moves[to] = Some(reached.moves[from]? + 1);
                below.push(to);
            }
        }
        level = below;
    }
    reached.moves[maze.marker(PRINCESS)]
}

/// Each level is swept from its first cell to its last and back, `rounds` times. A cell takes its
/// distance from the two neighbours that the sweep has passed, or from all four.
pub(super) fn sweeping(maze: &Sketch, rounds: usize, from_all_sides: bool) -> Option<u32> {
    let size = maze.size();
    let mut moves = Reached::nothing(size).moves;
    moves[maze.marker(PRINCE)] = Some(0);
    let positions: Vec<Pos> = size.positions().collect();
    let [up, down, left, right] = SIDEWAYS;
    let sides = [[-1, 0, 0], up, left, down, right];
    let passed = if from_all_sides { [&sides[..], &sides] } else { [&sides[..3], &sides[3..]] };
    for level in positions.chunks(size.rows * size.columns) {
        let there = level.iter().map(|&pos| (pos, passed[0]));
        let back = level.iter().rev().map(|&pos| (pos, passed[1]));
        for (pos, steps) in repeat_n(there.chain(back), rounds).flatten() {
            let offers = walk(maze, steps).neighbours(pos).filter_map(|it| Some(moves[it]? + 1));
            moves[pos] = offers.chain(moves[pos]).min().filter(|_| maze[pos] != COLUMN);
        }
    }
    moves[maze.marker(PRINCESS)]
}

/// Only the far bounds are checked, and Python counts a negative index from the end. Cells are
/// marked in a table, which wraps likewise, or in a set of coordinates, which does not.
pub(super) fn with_negative_indices(maze: &Sketch, marks_wrap: bool) -> Prediction {
    let (size, start) = (maze.size(), maze.marker(PRINCE));
    let mut queue =
        VecDeque::from([([start.level, start.row, start.column].map(usize::cast_signed), 0)]);
    let mut seen = HashSet::from([queue[0].0]);
    while let Some((from, moves)) = queue.pop_front() {
        for step in STEPS {
            let to @ [level, row, column] = [0, 1, 2].map(|axis| from[axis] + step[axis]);
            let [levels, rows, columns] =
                [size.levels, size.rows, size.columns].map(usize::cast_signed);
            if row < -rows || column < -columns {
                return Prediction::Derails;
            }
            let wrapped = [level, row.rem_euclid(rows), column.rem_euclid(columns)];
            let cell =
                maze.get(Pos::layered(level as usize, wrapped[1] as usize, wrapped[2] as usize));
            if level < levels
                && row < rows
                && column < columns
                && cell != Some(&COLUMN)
                && seen.insert(if marks_wrap { wrapped } else { to })
            {
                if cell == Some(&PRINCESS) {
                    return printed(Some(moves + 1));
                }
                queue.push_back((to, moves + 1));
            }
        }
    }
    Prediction::Fails
}

/// Takes the first hole that a search of each level finds.
pub(super) fn by_nearest_holes(maze: &Sketch, steps: &[Offset]) -> Option<u32> {
    let walk = walk(maze, steps);
    let (mut at, mut moves) = (maze.marker(PRINCE), 0);
    loop {
        let reached = walk.search(at, Strategy::BreadthFirst);
        if at.level + 1 == maze.size().levels {
            return Some(moves + reached.moves[maze.marker(PRINCESS)]?);
        }
        let hole = *reached.order.iter().find(|&&pos| walk.step(pos, FALL).is_some())?;
        (at, moves) = (walk.step(hole, FALL)?, moves + reached.moves[hole]? + 1);
    }
}

/// The search that a right solution makes.
pub(super) fn searches(test: &Test) -> Vec<RightSearch<'_>> {
    vec![RightSearch {
        walk: walk(&test.maze, &STEPS),
        start: test.maze.marker(PRINCE),
        is_goal: |walk, pos| walk.maze[pos] == PRINCESS,
    }]
}
