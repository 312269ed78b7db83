//! Dijkstra's search on the junctions of a maze, running through the corridors between them.
//!
//! In a corridor there is nothing to decide and nothing to remember, so it is followed to its end
//! with no queue and no marks, and one that ends blindly is forgotten on the spot. Each is run at
//! most once from either end. A junction costs far more than a cell of a breadth-first search does,
//! so this gives up where junctions turn out to be common.

use super::agenda::Agenda;
use super::choice::GaveUp;
use super::query::Query;
use super::runner::{Arrival, Runner, corridor_cells};
use crate::{Move, Route, bits};

/// The cells that must be run for each junction, for this search to be the quicker one.
const CELLS_PER_JUNCTION: usize = 18;

#[derive(Debug, Default)]
pub(super) struct Corridors {
    settled: Vec<u8>,
    goals: Vec<u8>,
    agenda: Agenda<Arrival>,
}

impl Corridors {
    /// `patience` is the number of junctions that it may meet beyond what the corridors pay for.
    pub(super) fn distance(
        &mut self,
        query: &Query<'_>,
        corridor: &mut Vec<u64>,
        patience: usize,
    ) -> Result<Option<u32>, GaveUp> {
        self.search(query, corridor, patience, |_| ())
    }

    pub(super) fn route(
        &mut self,
        query: &Query<'_>,
        corridor: &mut Vec<u64>,
        patience: usize,
    ) -> Result<Option<Route>, GaveUp> {
        let mut history = Vec::new();
        let Some(distance) =
            self.search(query, corridor, patience, |arrival| history.push(arrival))?
        else {
            return Ok(None);
        };
        let (layout, mut moves) = (query.layout, Vec::with_capacity(distance as usize));
        let runner = Runner { layout, open: query.open, corridor };
        let end = history[history.len() - 1].cell;
        let mut at = end;
        // A junction is settled after the one that it was reached from, so one pass finds them all.
        for Arrival { cell, by } in history.into_iter().rev() {
            if cell != at || moves.len() == distance as usize {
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
        Ok(Some(Route::new(layout.pos(at), layout.pos(end), moves)))
    }

    /// Shows `on_settled` the best arrival at each junction, nearest first, and the goal last.
    fn search(
        &mut self,
        query: &Query<'_>,
        corridor: &mut Vec<u64>,
        patience: usize,
        mut on_settled: impl FnMut(Arrival),
    ) -> Result<Option<u32>, GaveUp> {
        self.load(query, corridor);
        let Self { settled, goals, agenda } = self;
        let runner = Runner { layout: query.layout, open: query.open, corridor };
        let mut credit = patience.saturating_mul(CELLS_PER_JUNCTION);
        while let Some((arrival @ Arrival { cell, by }, distance)) = agenda.pop()
            && !query.is_abandoned()
        {
            if bits::get(settled, cell) {
                continue;
            }
            bits::set(settled, cell);
            on_settled(arrival);
            if bits::get(goals, cell) {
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

    fn load(&mut self, query: &Query<'_>, corridor: &mut Vec<u64>) {
        let Self { settled, goals, agenda } = self;
        let (open, layout) = (query.open, query.layout);
        corridor.clear();
        corridor.extend((0..open.len() / 8).map(|word| corridor_cells(open, layout, word)));
        bits::reset(settled, open.len());
        bits::reset(goals, open.len());
        // A run must stop at a start or a goal, so they count as junctions.
        let mut stop_at = |cell: usize| corridor[cell / 64] &= !(1 << (cell % 64));
        query.goals().for_each(|goal| {
            stop_at(goal);
            bits::set(goals, goal);
        });
        agenda.clear();
        for &cell in &query.starts {
            stop_at(cell);
            agenda.push(Arrival { cell, by: Move::Fall }, 0);
        }
    }
}
