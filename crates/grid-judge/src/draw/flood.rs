//! Flooding in a fixed order. The tuned search of `grid-core` is free to change its order.

use std::collections::VecDeque;

use grid_core::{Move, Pos};

use super::Sketch;
use super::pattern::{FLOOR, WALL};

/// The floor cells that `start` reaches on its level, itself first and then nearest first.
pub fn flood(plan: &Sketch, start: Pos) -> impl Iterator<Item = Pos> + use<> {
    let mut unseen = plan.clone();
    let mut queue = begin(&mut unseen, start);
    std::iter::from_fn(move || advance(&mut unseen, &mut queue))
}

/// The last cell of the [`flood`].
pub fn farthest(plan: &Sketch, start: Pos) -> Pos {
    flood(plan, start).last().unwrap_or(start)
}

/// Walls up the floor that `start` reaches, and counts it.
pub(super) fn fill(plan: &mut Sketch, start: Pos) -> usize {
    let mut queue = begin(plan, start);
    std::iter::from_fn(|| advance(plan, &mut queue)).count()
}

fn begin(unseen: &mut Sketch, start: Pos) -> VecDeque<Pos> {
    unseen[start] = WALL;
    VecDeque::from([start])
}

fn advance(unseen: &mut Sketch, queue: &mut VecDeque<Pos>) -> Option<Pos> {
    let from = queue.pop_front()?;
    for step in Move::FLAT {
        if let Some(to) = unseen.size().step(from, step).filter(|&to| unseen[to] == FLOOR) {
            unseen[to] = WALL;
            queue.push_back(to);
        }
    }
    Some(from)
}
