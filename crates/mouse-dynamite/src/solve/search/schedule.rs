//! Chooses the jobs of the search, and takes in their results.

use std::collections::VecDeque;
use std::mem;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Scope};

use super::context::Context;
use super::enumeration::Enumeration;
use super::jobs::{self, Outcome};
use super::memory::{self, ENUMERATION_MEMORY, MOST_NODES, QUEUE_MEMORY};
use super::node::Node;
use super::pool::Pool;
use super::queue::Queue;
use crate::solve::bounds::Trees;
use crate::solve::model::{Graph, Pricer, Rescue, Rooms};
use crate::solve::options::{Options, Stopped};
use crate::solve::primal::Hint;
use crate::solve::record::Record;

/// A search starts no threads until its nodes, times its size, come to this.
const ALONE: usize = 1 << 14;
/// With nothing left that can raise the bound, and no deadline, the search ends after this many
/// local searches without a gain.
const PATIENCE: usize = 16;
/// On a big graph the root waits for up to so many local searches, while each gains one part in so
/// many. On a slow graph its epochs then wait until so many in a row gain nothing.
const FIRST_SEARCHES: (usize, u64) = (3, 30);
const SLOW_PATIENCE: usize = 4;
/// The local searches are kept to the square root of this times the nodes.
const LOCAL_SHARE: usize = 8;
/// For each node worked on, the enumeration gets this much work for each wall left and mouse, or
/// so many times less while it is being outrun.
const ENUMERATION_SHARE: usize = 2000;
const OUTRUN: usize = 8;

/// Searches from the rescue `start` until `record` is settled.
pub(crate) fn run(
    graph: &Graph,
    start: Rescue,
    options: &Options<'_>,
    record: &mut Record<'_>,
) -> Result<(), Stopped> {
    let rooms = Rooms::new(graph, options.stop)?;
    let dismissed = AtomicBool::new(false);
    let (stop, cutoff) = (options.stop.or_when(&dismissed), record.cutoff());
    let context = Context { graph, rooms: &rooms, stop, cutoff };
    thread::scope(|scope| {
        let mut search = Search::new(context, start, record);
        let result = search.run(scope, options.threads);
        dismissed.store(true, Ordering::Relaxed);
        match result {
            Err(Stopped::OutOfTime) if !search.can_prove() => Err(Stopped::OutOfMemory),
            _ => result,
        }
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Node { bound: u64 },
    Enumeration,
    LocalSearch,
}

struct Search<'a, 'r> {
    context: Context<'a>,
    record: &'a mut Record<'r>,
    /// The best rescue on this graph.
    best: Rescue,
    queue: Queue,
    pool: Pool<'a, Result<Outcome<'a>, Stopped>>,
    under_way: VecDeque<Job>,
    most_nodes: usize,
    /// Whether the enumeration is still to be started, once the root's bound is stuck.
    may_enumerate: bool,
    /// The work that the enumeration has been granted, and has not yet been given a job for.
    enumeration_credit: usize,
    hint: Hint,
    nodes: usize,
    local_searches: usize,
    last_gain: usize,
}

impl<'a, 'r> Search<'a, 'r> {
    fn new(context: Context<'a>, best: Rescue, record: &'a mut Record<'r>) -> Self {
        let graph = context.graph;
        let most_nodes = memory::most_nodes(graph);
        let mut queue = Queue::new(QUEUE_MEMORY);
        if most_nodes == 0 {
            queue.give_up(0);
        }
        Self {
            context,
            record,
            best,
            queue,
            pool: Pool::new(),
            under_way: VecDeque::new(),
            most_nodes,
            may_enumerate: Trees::suits(graph, context.cutoff),
            enumeration_credit: 0,
            hint: Hint::new(),
            nodes: 0,
            local_searches: 0,
            last_gain: 0,
        }
    }

    fn run(&mut self, scope: &'a Scope<'a, '_>, threads: usize) -> Result<(), Stopped> {
        let graph = self.context.graph;
        // The relaxation is fitted to the best plan, so a local search goes first, alone.
        for _ in 0..if self.context.is_big() { FIRST_SEARCHES.0 } else { 1 } {
            let before = self.best.cost;
            self.start_local_search();
            self.finish_job()?;
            if self.record.is_settled() || before - self.best.cost < before / FIRST_SEARCHES.1 {
                break;
            }
        }
        if self.most_nodes > 0 && !self.record.is_settled() {
            self.queue.add(Node::root(graph, &self.best));
        }
        let mut is_alone = true;
        loop {
            let bound = |job: &Job| if let Job::Node { bound } = *job { Some(bound) } else { None };
            let bounds = self.under_way.iter().filter_map(bound).chain(self.queue.lowest_bound());
            if !self.record.is_settled() {
                self.record.raise(bounds.fold(u64::MAX, u64::min));
            }
            if self.record.is_settled() {
                return Ok(());
            }
            self.start_jobs();
            if self.under_way.is_empty() {
                return Err(Stopped::OutOfMemory);
            }
            if is_alone && self.nodes.saturating_mul(self.context.size()) > ALONE {
                is_alone = false;
                let cores = NonZero::new(threads).or_else(|| thread::available_parallelism().ok());
                self.pool.start_threads(scope, cores.map_or(0, |it| it.get().min(MOST_NODES)));
            }
            self.finish_job()?;
        }
    }

    /// Whether more work can still raise the bound.
    fn can_prove(&self) -> bool {
        self.queue.can_rise() || self.under_way.iter().any(|&job| job != Job::LocalSearch)
    }

    fn context(&self) -> Context<'a> {
        Context { cutoff: self.record.cutoff(), ..self.context }
    }

    fn count(&self, is_wanted: impl Fn(Job) -> bool) -> usize {
        self.under_way.iter().filter(|&&job| is_wanted(job)).count()
    }

    fn start_jobs(&mut self) {
        let context = self.context();
        let fruitless = self.local_searches - self.last_gain;
        let is_paused = context.is_slow() && self.nodes > 0 && fruitless < SLOW_PATIENCE;
        while !is_paused
            && self.count(|job| matches!(job, Job::Node { .. })) < self.most_nodes
            && let Some(node) = self.queue.next(context.cutoff)
        {
            let share = ENUMERATION_SHARE * node.subproblem.domains.walls().len();
            let share = share.saturating_mul(context.graph.mice.len());
            self.enumeration_credit = self.enumeration_credit.saturating_add(share);
            if node.is_root
                && node.is_stuck(context)
                && node.bytes() <= ENUMERATION_MEMORY
                && mem::take(&mut self.may_enumerate)
            {
                self.enumeration_credit = share;
                self.start_enumeration(Box::new(Enumeration::new(&node, context)));
            }
            self.under_way.push_back(Job::Node { bound: node.bound });
            self.pool.submit(move || jobs::work_on(node, context));
            self.nodes += 1;
        }
        // Local search matters most early on, and gets an ever smaller part of the jobs.
        let is_due = match self.under_way.len() {
            0 => context.stop.has_deadline() || fruitless < PATIENCE,
            1 => true,
            _ => self.local_searches.pow(2) < LOCAL_SHARE * self.nodes,
        };
        while is_due && self.count(|job| job == Job::LocalSearch) <= usize::from(is_paused) {
            self.start_local_search();
        }
    }

    fn start_enumeration(&mut self, enumeration: Box<Enumeration<'a>>) {
        let context = self.context();
        let is_outrun = enumeration.is_outrun_by(self.record.lower_bound(), context);
        let work = mem::take(&mut self.enumeration_credit) / if is_outrun { OUTRUN } else { 1 };
        self.under_way.push_back(Job::Enumeration);
        self.pool
            .submit(move || jobs::enumerate(enumeration, work.max(ENUMERATION_SHARE), context));
    }

    fn start_local_search(&mut self) {
        self.local_searches += 1;
        let (context, number) = (self.context(), self.local_searches);
        let (best, hint) = (self.best.order.clone(), self.hint.clone());
        self.under_way.push_back(Job::LocalSearch);
        self.pool.submit(move || jobs::search_locally(number, best, &hint, context));
    }

    /// Waits for the oldest job, and takes in what it found.
    fn finish_job(&mut self) -> Result<(), Stopped> {
        let Some(outcome) = self.pool.collect() else { return Ok(()) };
        let outcome = match (outcome, self.under_way[0]) {
            (Err(Stopped::OutOfMemory), Job::Node { bound }) => {
                self.queue.give_up(bound);
                Outcome::default()
            }
            (Err(Stopped::OutOfMemory), _) => Outcome::default(),
            (outcome, _) => outcome?,
        };
        self.under_way.pop_front();
        let Context { graph, stop, .. } = self.context;
        if let Some(rescue) = outcome.rescue.filter(|rescue| rescue.cost < self.best.cost) {
            self.record.offer(rescue.cost, || match &outcome.tree {
                Some(tree) => tree.plan(stop),
                None => Pricer::new(graph, stop).plan(&rescue),
            })?;
            (self.best, self.last_gain) = (rescue, self.local_searches);
        }
        if let Some(hint) = outcome.hint {
            self.hint = hint;
        }
        outcome.nodes.into_iter().for_each(|node| self.queue.add(node));
        if let Some(enumeration) = outcome.enumeration {
            self.record.raise(enumeration.bound);
            self.start_enumeration(enumeration);
        }
        Ok(())
    }
}
