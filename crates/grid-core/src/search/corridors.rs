//! Dijkstra's search on the junctions of a maze, running through the corridors between them.
//!
//! In a corridor there is nothing to decide and nothing to remember, so it is followed to its end
//! with no queue and no marks, and one that ends blindly is forgotten on the spot. Each is run at
//! most once from either end. A junction costs far more than a cell of a breadth-first search does,
//! so this gives up where junctions turn out to be common.

use std::ops::Range;

use super::agenda::Agenda;
use super::query::{GaveUp, Query};
use super::runner::{Arrival, Runner, mark_corridors};
use super::scratch::Scratch;
use crate::buffer::Buffer;
use crate::{Move, Route, bits};

/// The cells that must be run for each junction, for this search to be the quicker one.
const CELLS_PER_JUNCTION: usize = 18;

#[derive(Debug, Default)]
pub(super) struct Corridors {
    goals: Buffer,
    /// From the first goal to the last. It spares most junctions a look at `goals`.
    goal_span: Range<usize>,
    agenda: Agenda<Arrival>,
}

impl Corridors {
    /// `patience` is the number of junctions that it may meet beyond what the corridors pay for.
    pub(super) fn distance(
        &mut self,
        query: &Query<'_>,
        scratch: &mut Scratch,
        patience: usize,
    ) -> Result<Option<u32>, GaveUp> {
        let (runner, settled) = self.load(query, scratch);
        self.search(query, &runner, settled, patience, |_| ())
    }

    pub(super) fn route(
        &mut self,
        query: &Query<'_>,
        scratch: &mut Scratch,
        patience: usize,
    ) -> Result<Option<Route>, GaveUp> {
        let (runner, settled) = self.load(query, scratch);
        let mut history = Vec::new();
        let distance =
            self.search(query, &runner, settled, patience, |arrival| history.push(arrival))?;
        Ok(distance.map(|distance| retrace(&runner, &history, distance as usize)))
    }

    /// Shows `on_settled` the best arrival at each junction, nearest first, and the goal last.
    fn search(
        &mut self,
        query: &Query<'_>,
        runner: &Runner<'_>,
        settled: &mut [u8],
        patience: usize,
        mut on_settled: impl FnMut(Arrival),
    ) -> Result<Option<u32>, GaveUp> {
        let Self { goals, goal_span, agenda } = self;
        let mut credit = patience.saturating_mul(CELLS_PER_JUNCTION);
        while let Some((arrival @ Arrival { cell, by }, distance)) = agenda.pop()
            && !query.is_abandoned()
        {
            if bits::get(settled, cell) {
                continue;
            }
            bits::set(settled, cell, true);
            on_settled(arrival);
            if goal_span.contains(&cell) && bits::get(goals, cell) {
                return Ok(Some(distance));
            }
            credit = credit.checked_sub(CELLS_PER_JUNCTION).ok_or(GaveUp)?;
            for step in runner.ways_on(cell, by) {
                let mut length = 0;
                if let Some(next) = runner.run(cell, step, |_, cells| length += cells) {
                    agenda.push(next, length as u32);
                }
                credit = credit.saturating_add(length);
            }
            let below = query.layout.step(cell, Move::Fall);
            if bits::get(query.open, below) {
                agenda.push(Arrival { cell: below, by: Move::Fall }, 1);
            }
        }
        Ok(None)
    }

    /// Finds the corridors, and returns them with a clear plane for the settled junctions.
    fn load<'a>(
        &mut self,
        query: &Query<'a>,
        scratch: &'a mut Scratch,
    ) -> (Runner<'a>, &'a mut [u8]) {
        let (open, layout, words) = (query.open, query.layout, query.open.len() / 8);
        let (corridor, settled) = scratch.lend(2 * words, words).split_at_mut(words);
        mark_corridors(open, layout, corridor);
        // A run must stop at a start or a goal, so they count as junctions.
        let mut stop_at = |cell: usize| corridor[cell / 64] &= !(1 << (cell % 64));
        self.goals = Buffer::sparse(open.len());
        let (mut first, mut last) = (usize::MAX, 0);
        query.goals().for_each(|goal| {
            stop_at(goal);
            bits::set(&mut self.goals, goal, true);
            (first, last) = (first.min(goal), last.max(goal));
        });
        self.goal_span = first..last + 1;
        self.agenda.clear();
        for &cell in &query.starts {
            stop_at(cell);
            self.agenda.push(Arrival { cell, by: Move::Fall }, 0);
        }
        (Runner { layout, open, corridor }, bytemuck::cast_slice_mut(settled))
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
        let undo = |step: Move, count| {
            moves.extend(std::iter::repeat_n(step.opposite().unwrap_or(step), count))
        };
        at = runner.run(at, back, undo).map_or(at, |previous| previous.cell);
    }
    moves.reverse();
    Route::new(layout.pos(at), layout.pos(end), moves)
}
