//! One branch of the search, and the work done on it: bound it, and if that fails split it.

use super::Context;
use super::order::best_order;
use crate::solve::bounds::{Ascent, Choices, Relaxation, Tolls};
use crate::solve::first::Annealer;
use crate::solve::model::{Board, Cell, Pricer, Rescue};
use crate::solve::options::Stopped;

#[derive(Clone)]
pub(super) struct Branch {
    /// No plan of this branch costs less.
    pub(super) bound: u64,
    pub(super) splits: u32,
    choices: Choices,
    tolls: Tolls,
    /// How far tolls move at a step.
    pace: f64,
}

/// What a piece of work leaves behind.
#[derive(Default)]
pub(super) struct Outcome {
    /// Between them, they hold every plan of the branch that beats both the cutoff and `rescue`.
    pub(super) branches: Vec<Branch>,
    pub(super) rescue: Option<Rescue>,
    /// A good set of walls to start a local search from.
    pub(super) hint: Option<Vec<Cell>>,
}

impl Branch {
    /// The branch of all plans.
    pub(super) fn root(board: &Board) -> Self {
        let mut choices = Choices::new(board);
        choices.settle(board).expect("every mouse can be freed");
        let tolls = Tolls::new(board, &choices);
        let depth = board.least_depth[board.cells() / 2].max(1);
        let pace = 0.1 * (board.blasting(depth) + board.fetching(depth) / 2) as f64;
        Self { bound: 0, splits: 0, choices, tolls, pace }
    }

    pub(super) fn bytes(&self) -> usize {
        self.choices.bytes() + self.tolls.bytes()
    }

    /// Looks for plans that cost less than `cutoff`, for a few laps.
    pub(super) fn work(mut self, context: Context<'_>, cutoff: u64) -> Result<Outcome, Stopped> {
        let Context { board, rooms, stop } = context;
        if self.choices.settle(board).is_none() {
            return Ok(Outcome::default());
        }
        let relaxation = Relaxation::new(board, rooms, self.choices, self.tolls, stop);
        let mut ascent = Ascent::new(relaxation);
        let (most_cost, mut pace) = (cutoff - 1, self.pace);
        let Some(mut best) = ascent.prove(most_cost, pace)? else { return Ok(Outcome::default()) };
        let mut is_stuck = false;
        let mut last = best;
        let (end, laps) = if self.splits == 0 { (0.02, 10) } else { (0.05, 30) };
        for _ in 0..laps {
            let choices = &ascent.relaxation.market.choices;
            if choices.walls().iter().all(|&wall| choices.is_required(wall)) {
                let rescue = best_order(board, choices.walls(), cutoff, usize::MAX, stop)?;
                return Ok(Outcome { rescue, ..Outcome::default() });
            }
            pace = pace.min(1.0 * (cutoff as f64 - best));
            let Some(bound) = ascent.lap(last, most_cost, pace)? else {
                return Ok(Outcome::default());
            };
            let gap = cutoff as f64 - bound;
            if bound - last < if self.splits == 0 { 0.03 } else { 0.1 } * gap {
                pace *= 0.6;
            }
            last = bound;
            best = best.max(bound);
            is_stuck = pace < end * gap.min(0.5 * (board.blast + board.fetching(5)) as f64);
            if is_stuck {
                break;
            }
        }

        let hint = Annealer::new(board, best.to_bits(), stop).round(|wall| ascent.wanted(wall))?;
        let ordered = best_order(board, &hint, cutoff, 8, stop)?;
        let rescue = ordered.or(Pricer::new(board, stop).price(hint.clone(), cutoff)?);
        let split = most_doubtful(&ascent).filter(|_| is_stuck);
        let market = ascent.relaxation.market;
        let (tolls, choices) = (market.tolls.compact(board, &market.choices), market.choices);
        let bound = self.bound.max(best.ceil() as u64);
        let mut branch = Self { bound, choices, tolls, pace, ..self };
        let Some(wall) = split else {
            return Ok(Outcome { branches: vec![branch], rescue, hint: Some(hint) });
        };
        branch.splits += 1;
        branch.pace =
            0.3 * (cutoff as f64 - best).min(0.5 * (board.blast + board.fetching(5)) as f64);
        let mut without = branch.clone();
        without.choices.forbid(wall);
        branch.choices.require(wall);
        Ok(Outcome { branches: vec![without, branch], rescue, hint: Some(hint) })
    }
}

/// The undecided wall that the mice most disagree about.
fn most_doubtful(ascent: &Ascent<'_>) -> Option<Cell> {
    let choices = &ascent.relaxation.market.choices;
    let doubt = |wall: Cell| {
        let wanted = ascent.wanted(wall).clamp(0.0, 1.0);
        wanted * (1.05 - wanted) * (1.0 + 0.5 * ascent.crossers(wall))
    };
    let undecided = choices.walls().iter().copied().filter(|&wall| !choices.is_required(wall));
    undecided.max_by(|&a, &b| doubt(a).total_cmp(&doubt(b)))
}
