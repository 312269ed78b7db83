//! Branch and bound over which walls to blast, lowest bound first, with local search between.
//!
//! The search is a sequence of jobs. Their results are taken in order, and each job is chosen from
//! those taken so far. So threads change how soon the sequence is done, but nothing in it.

mod branching;
mod context;
mod jobs;
mod node;
mod order;
mod pool;
mod queue;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Scope};

use super::bounds::Subproblem;
use super::model::{Graph, Pricer, Rooms};
use super::options::{Options, Stopped};
use super::primal::{Annealer, Hint};
use super::record::Record;
use context::Context;
use jobs::Outcome;
use node::Node;
use pool::Pool;
use queue::Queue;

/// The most jobs under way at once, and so the most threads of use.
const MOST_JOBS: usize = 8;
/// Memory for the jobs under way, and as much again for the branches that wait.
const MEMORY: usize = 320 << 20;
/// A search starts no threads until its jobs, times its cells and mice, come to this.
const ALONE: usize = 1 << 14;
/// With no branch to work on, the search ends after this many local searches without a gain.
const PATIENCE: usize = 16;

/// Searches until `record`, which must hold a rescue, is settled, or memory allows no more.
pub(super) fn run(
    graph: &Graph,
    options: &Options<'_>,
    record: &mut Record<'_>,
) -> Result<(), Stopped> {
    let rooms = Rooms::new(graph, options.stop)?;
    let dismissed = AtomicBool::new(false);
    let (stop, cutoff) = (options.stop.or_when(&dismissed), record.cutoff());
    let context = Context { graph, rooms: &rooms, stop, cutoff };
    thread::scope(|scope| {
        let result = Search::new(context, record).run(scope, options.threads);
        dismissed.store(true, Ordering::Relaxed);
        result
    })
}

struct Search<'a, 'r> {
    context: Context<'a>,
    record: &'a mut Record<'r>,
    queue: Queue,
    pool: Pool<'a, Result<Outcome, Stopped>>,
    /// For each job under way, the bound of its branch, or `None` for a local search.
    under_way: VecDeque<Option<u64>>,
    most_nodes: usize,
    hint: Hint,
    jobs: usize,
    local_searches: usize,
    last_gain: usize,
}

impl<'a, 'r> Search<'a, 'r> {
    fn new(context: Context<'a>, record: &'a mut Record<'r>) -> Self {
        let graph = context.graph;
        let most_nodes = (MEMORY / Subproblem::working_bytes(graph)).min(MOST_JOBS);
        let mut queue = Queue::new(MEMORY);
        if most_nodes == 0 {
            queue.give_up(0);
        } else {
            queue.add(Node::root(graph));
        }
        Self {
            context,
            record,
            queue,
            pool: Pool::new(),
            under_way: VecDeque::new(),
            most_nodes,
            hint: Hint::new(),
            jobs: 0,
            local_searches: 0,
            last_gain: 0,
        }
    }

    fn run(mut self, scope: &'a Scope<'a, '_>, threads: usize) -> Result<(), Stopped> {
        let graph = self.context.graph;
        let mut is_alone = true;
        // The first tolls are set by the best plan, so a local search goes first, alone.
        self.start_local_search();
        while !self.record.is_settled() {
            if let Some(outcome) = self.pool.collect() {
                self.under_way.pop_front();
                self.take(outcome?)?;
            }
            self.start_jobs();
            let bounds = self.under_way.iter().flatten().copied().chain(self.queue.lowest_bound());
            self.record.raise(bounds.fold(self.record.cutoff(), u64::min));
            if self.under_way.is_empty() {
                break;
            }
            if is_alone && self.jobs.saturating_mul(graph.cells() * graph.mice.len()) > ALONE {
                is_alone = false;
                let cores = NonZero::new(threads).or_else(|| thread::available_parallelism().ok());
                self.pool.start_threads(scope, cores.map_or(0, |cores| cores.get().min(MOST_JOBS)));
            }
        }
        Ok(())
    }

    fn start_jobs(&mut self) {
        let context = Context { cutoff: self.record.cutoff(), ..self.context };
        while self.under_way.iter().flatten().count() < self.most_nodes
            && let Some(node) = self.queue.next(context.cutoff)
        {
            self.under_way.push_back(Some(node.bound));
            self.pool.submit(move || jobs::work_on(node, context));
            self.jobs += 1;
        }
        // Local search matters most early on, and gets an ever smaller part of the jobs.
        let is_due = match self.under_way.len() {
            0 => self.local_searches < self.last_gain + PATIENCE,
            1 => true,
            _ => self.local_searches.pow(2) < 8 * self.jobs,
        };
        if is_due && !self.under_way.contains(&None) {
            self.start_local_search();
        }
    }

    fn start_local_search(&mut self) {
        let context = self.context;
        let Some(best) =
            self.record.best().filter(|best| Annealer::fits(context.graph, &best.order))
        else {
            return;
        };
        self.local_searches += 1;
        let (best, hint, number) = (best.order.clone(), self.hint.clone(), self.local_searches);
        self.under_way.push_back(None);
        self.pool.submit(move || jobs::search_locally(number, best, &hint, context));
    }

    fn take(&mut self, outcome: Outcome) -> Result<(), Stopped> {
        let Context { graph, stop, .. } = self.context;
        if let Some(rescue) = outcome.rescue
            && self.record.offer(rescue, |rescue| Pricer::new(graph, stop).plan(rescue))?
        {
            self.last_gain = self.local_searches;
        }
        if let Some(hint) = outcome.hint {
            self.hint = hint;
        }
        outcome.nodes.into_iter().for_each(|node| self.queue.add(node));
        Ok(())
    }
}
