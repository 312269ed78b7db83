//! Finds the best order of every tree that is cheap enough.
//!
//! Where many walls are as good as each other, the relaxation mixes them and branching on one gains
//! nothing. But the table of trees says exactly which partial trees can be finished cheaply, so
//! they can all be tried. Each pass lists the trees up to a higher target, which then is a bound.

use super::context::Context;
use super::listing::{Listing, Step};
use super::node::Node;
use super::order::Sequencer;
use crate::solve::bounds::Subproblem;
use crate::solve::model::Rescue;
use crate::solve::options::Stopped;

/// In how many passes the gap is closed.
const PASSES: u64 = 4;
/// The most work for one table. This also keeps it within 100 MB.
const TABLE_WORK: usize = 1 << 24;
/// What a step of the listing counts as, and a node of the search for an order for each pair of
/// places. A unit is a few nanoseconds.
const STEP_WORK: usize = 32;
const ORDER_WORK: usize = 2;

pub(super) struct Enumeration<'a> {
    subproblem: Subproblem,
    /// No plan costs less, unless it has been found.
    pub(super) bound: u64,
    /// Every tree that costs less has been tried.
    tried: u64,
    stride: u64,
    listing: Option<Listing<'a>>,
    sequencer: Sequencer<'a>,
}

impl<'a> Enumeration<'a> {
    /// Starts from the `root`, before any decision and before its walks are priced.
    pub(super) fn new(root: &Node, context: Context<'a>) -> Self {
        let (subproblem, bound) = (root.subproblem.clone(), root.bound);
        let stride = context.cutoff.saturating_sub(bound) / PASSES + 1;
        let sequencer = Sequencer::new(context.graph, context.stop);
        Self { subproblem, bound, tried: 0, stride, listing: None, sequencer }
    }

    /// Whether it has little chance to be first, now that `bound` is proven by other means. Trees
    /// are also too many where there is ample slack for a spare wall.
    pub(super) fn is_outrun_by(&self, bound: u64, context: Context<'_>) -> bool {
        let slack = context.cutoff.saturating_sub(self.bound);
        bound > self.bound + slack / 4 || 2 * slack > 3 * context.graph.blasting(2)
    }

    /// Goes on for about `work`, and returns the best rescue below the cutoff that it met. It is
    /// out of memory only if it met none.
    pub(super) fn advance(
        &mut self,
        mut work: usize,
        Context { graph, rooms, stop, mut cutoff }: Context<'a>,
    ) -> Result<Option<Rescue>, Stopped> {
        let (mut best, mut turn) = (None, 0);
        while work > 0 && self.bound < cutoff {
            stop.check_sometimes(turn)?;
            turn += 1;
            let Some(listing) = &mut self.listing else {
                if best.is_some() {
                    break;
                }
                let (target, mut left) = ((self.bound + self.stride).min(cutoff) - 1, TABLE_WORK);
                let trees = self.subproblem.trees((graph, rooms, stop), target, &mut left)?;
                work = work.saturating_sub(TABLE_WORK - left);
                self.listing = Some(Listing::new(graph, trees, target));
                continue;
            };
            work = work.saturating_sub(STEP_WORK);
            match listing.step(cutoff, &mut self.sequencer.network.floor) {
                Step::Tree(walls, bound) if bound >= self.tried => {
                    let mut nodes = usize::MAX;
                    best = self.sequencer.best_order(&walls, bound, cutoff, &mut nodes)?.or(best);
                    cutoff = best.as_ref().map_or(cutoff, |rescue: &Rescue| rescue.cost);
                    let pairs = (walls.len() + graph.mice.len()).pow(2);
                    work = work
                        .saturating_sub((usize::MAX - nodes).saturating_mul(pairs * ORDER_WORK));
                }
                Step::Tree(..) | Step::Partial => {}
                Step::Done => {
                    self.tried = listing.target + 1;
                    self.bound = self.tried.next_multiple_of(graph.grain());
                    self.listing = None;
                }
            }
        }
        Ok(best)
    }
}
