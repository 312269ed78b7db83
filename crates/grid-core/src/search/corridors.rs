//! Dijkstra's search on the junctions of a maze, running through the corridors between them.
//!
//! In a corridor there is nothing to decide and nothing to remember, so it is followed to its end
//! with no queue and no marks, and one that ends blindly is forgotten on the spot. Each is run at
//! most once from either end. A junction costs far more than a cell of a breadth-first search does,
//! so this gives up where junctions turn out to be common.

use std::ops::ControlFlow::{Break, Continue};

use super::agenda::Agenda;
use super::query::{Found, Goal, Progress, Query};
use super::runner::{Arrival, Runner};
use super::sweep::mark_corridors;
use crate::buffer::Buffer;
use crate::{Move, Route, bits};

/// The cells that must be run for each junction, for this search to be the quicker one.
const CELLS_PER_JUNCTION: usize = 36;

#[derive(Debug, Default)]
pub(super) struct Corridors {
    /// Three planes: the corridors, the settled junctions and the goals.
    planes: Buffer,
    agenda: Agenda<Arrival>,
    /// The best arrival at each junction, nearest first.
    history: Vec<Arrival>,
}

impl Corridors {
    /// `patience` is the number of junctions that it may meet beyond what the corridors pay for.
    pub(super) fn find(&mut self, query: &Query<'_>, patience: usize) -> Progress {
        let Self { planes, agenda, history } = self;
        let (grid, open, layout) = (query.grid, query.grid.bytes(), query.grid.layout());
        if planes.len() < 3 * open.len() {
            *planes = Buffer::sparse(3 * open.len());
            planes.prepare(2 * open.len());
        } else {
            planes[..3 * open.len()].fill(0);
        }
        let (corridor, marks) = planes.words_mut().split_at_mut(open.len() / 8);
        let (settled, goals) = bytemuck::cast_slice_mut(marks).split_at_mut(open.len());
        mark_corridors(grid, bytemuck::cast_slice_mut(corridor));
        corridor.iter_mut().for_each(|cells| *cells = u64::from_le(*cells));
        // A run must stop at a start or a goal, so they count as junctions.
        let mut stop_at = |pos| {
            let cell = layout.index(pos);
            corridor[cell / 64] &= !(1 << (cell % 64));
            cell
        };
        // The span of the goals spares most junctions a look at their plane.
        let (mut first_goal, mut last_goal) = (usize::MAX, 0);
        query.goal.for_each_open(grid, |goal| {
            let goal = stop_at(goal);
            bits::set(goals, goal, true);
            (first_goal, last_goal) = (first_goal.min(goal), last_goal.max(goal));
        });
        agenda.clear();
        history.clear();
        Goal::AnyOf(query.starts).for_each_open(grid, |start| {
            agenda.push(Arrival { cell: stop_at(start), by: Move::Fall }, 0);
        });

        let runner = Runner { layout, open, corridor };
        let mut credit = patience.saturating_mul(CELLS_PER_JUNCTION);
        while let Some((arrival @ Arrival { cell, by }, distance)) = agenda.pop()
            && distance <= query.limit
            && !query.is_abandoned()
        {
            if bits::get(settled, cell) {
                continue;
            }
            bits::set(settled, cell, true);
            if query.wants_route {
                history.push(arrival);
            }
            if (first_goal..=last_goal).contains(&cell) && bits::get(goals, cell) {
                let route = query.wants_route.then(|| retrace(&runner, history, distance as usize));
                return Break(Some(Found { distance, route }));
            }
            if credit < CELLS_PER_JUNCTION {
                return Continue(());
            }
            credit -= CELLS_PER_JUNCTION;
            for step in runner.ways_on(cell, by) {
                let mut length = 0;
                if let Some(next) = runner.run(cell, step, |_, cells| length += cells) {
                    agenda.push(next, length);
                }
                credit = credit.saturating_add(length);
            }
            let below = layout.step(cell, Move::Fall);
            if bits::get(open, below) {
                agenda.push(Arrival { cell: below, by: Move::Fall }, 1);
            }
        }
        Break(None)
    }
}

/// The route to the last junction of `history`, found by running its corridors backwards.
fn retrace(runner: &Runner<'_>, history: &[Arrival], distance: usize) -> Route {
    let (layout, mut moves) = (runner.layout, Vec::with_capacity(distance));
    let end = history[history.len() - 1].cell;
    let mut at = end;
    // A junction is settled after the one that it was reached from, so one pass finds them all.
    for &Arrival { cell, by } in history.iter().rev() {
        if cell != at || moves.len() == distance {
            continue;
        }
        let Some(back) = by.opposite() else {
            moves.push(Move::Fall);
            at = layout.step_back(at, Move::Fall);
            continue;
        };
        let undo = |step: Move, count| match (step.opposite().unwrap_or(step), count) {
            // A call to fill memory would cost more than the run does.
            (step, ..8) => (0..count).for_each(|_| moves.push(step)),
            (step, _) => moves.resize(moves.len() + count, step),
        };
        at = runner.run(at, back, undo).map_or(at, |previous| previous.cell);
    }
    moves.reverse();
    Route::new(layout.pos(at), layout.pos(end), moves)
}
