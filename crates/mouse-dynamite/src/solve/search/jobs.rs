//! The three kinds of job: work on a node, a stretch of the enumeration, and a local search.

use super::branching::{Split, split};
use super::context::Context;
use super::enumeration::Enumeration;
use super::memory;
use super::node::Node;
use super::order::Sequencer;
use crate::solve::bounds::{Halt, unless_pruned};
use crate::solve::model::{Cell, Pricer, Rescue};
use crate::solve::options::Stopped;
use crate::solve::primal::{Annealer, Hint, Rerouter, Tree};

const MOST_EPOCHS: usize = 8;
/// A job's epochs, times the cells and the mice, come to about this. On a big graph an epoch is
/// slow, and each should be reported.
const EPOCH_WORK: usize = 1 << 19;
/// How many nodes the ordering of a mere suggestion may take, and up to how many walls.
const QUICK_ORDERING: (usize, usize) = (8, 64);

/// The root's first tolls are the mean of this many runs of dual ascent.
const ASCENT_RUNS: u64 = 6;
/// Where fixing is slow, it waits until the gap is one part in this many.
const FIXING_GAP: u64 = 20;
/// Local searches start short, as an easy maze needs no more, and grow to these lengths: changes
/// for each trip, and visits to each cell for each of up to so many mice.
const ANNEALING: (usize, usize) = (8, 48);
const REROUTING: (usize, usize) = (8, 32);
/// But none is longer than this, so that its gain is soon reported.
const LONGEST_REROUTING: usize = 1 << 24;
/// One local search in this many starts from the best plan, and the others from the hint.
const FROM_BEST: usize = 3;

/// What a job leaves behind.
#[derive(Default)]
pub(super) struct Outcome<'a> {
    /// Between them, they hold every plan of the node that beats both the cutoff and `rescue`.
    pub(super) nodes: Vec<Node>,
    pub(super) enumeration: Option<Box<Enumeration<'a>>>,
    pub(super) rescue: Option<Rescue>,
    /// The tree that `rescue` keeps to, where it has too many trips to match with the mice.
    pub(super) tree: Option<Tree<'a>>,
    pub(super) hint: Option<Hint>,
}

/// Raises the bound of `node` for a while, and tries the plan that this suggests. A node whose
/// bound was stuck gets a stronger relaxation, or is split.
pub(super) fn work_on(node: Node, context: Context<'_>) -> Result<Outcome<'_>, Stopped> {
    Ok(unless_pruned(tighten(node, context))?.unwrap_or_default())
}

fn tighten(mut node: Node, context: Context<'_>) -> Result<Outcome<'_>, Halt> {
    let Context { graph, stop, cutoff, .. } = context;
    let is_new = node.is_root && node.bound == 0;
    if is_new {
        node.subproblem.warm_start(graph, ASCENT_RUNS, stop)?;
    }
    let epochs = (EPOCH_WORK / context.size()).clamp(usize::from(!is_new), MOST_EPOCHS);
    let fixes = !context.is_slow() || cutoff - node.bound < cutoff / FIXING_GAP;
    let was_stuck = node.is_stuck(context);
    let node = node.ascend(context, epochs, fixes)?;
    let uses = node.subproblem.uses().into_iter();
    let hint: Hint = uses.map(|(wall, it)| (wall, it.wanted)).collect();
    let rescue = if was_stuck { None } else { follow(&hint, node.level.to_bits(), context)? };
    let mut outcome = Outcome { rescue, hint: Some(hint), ..Outcome::default() };
    // A root that has just got stuck goes back as it is, for the enumeration to start from.
    if outcome.rescue.is_some() || !node.is_stuck(context) || (node.is_root && !was_stuck) {
        return Ok(Outcome { nodes: vec![node], ..outcome });
    }

    if !memory::can_split(&node) {
        return Err(Stopped::OutOfMemory.into());
    }
    let had_walks = node.subproblem.has_walks();
    let node = Node::try_walks(node, context)?;
    if node.subproblem.has_walks() != had_walks {
        return Ok(Outcome { nodes: vec![node], ..outcome });
    }
    match split(node, context)? {
        Split::Children(children) => outcome.nodes = children,
        Split::Decided(node) => {
            let (walls, mut nodes) = (node.subproblem.domains.walls(), usize::MAX);
            outcome.rescue =
                Sequencer::new(graph, stop).best_order(walls, 0, cutoff, &mut nodes)?;
        }
    }
    Ok(outcome)
}

/// The plan that `hint` suggests, if it is below the cutoff.
fn follow(hint: &Hint, seed: u64, context: Context<'_>) -> Result<Option<Rescue>, Stopped> {
    let Context { graph, stop, cutoff, .. } = context;
    let walls = Annealer::new(graph, hint, seed, stop).follow_hint()?;
    let (mut nodes, most_walls) = QUICK_ORDERING;
    if walls.len() <= most_walls
        && let Some(rescue) =
            Sequencer::new(graph, stop).best_order(&walls, 0, cutoff, &mut nodes)?
    {
        return Ok(Some(rescue));
    }
    Pricer::new(graph, stop).price(walls, cutoff)
}

pub(super) fn enumerate<'a>(
    mut enumeration: Box<Enumeration<'a>>,
    work: usize,
    context: Context<'a>,
) -> Result<Outcome<'a>, Stopped> {
    let rescue = enumeration.advance(work, context)?;
    Ok(Outcome { enumeration: Some(enumeration), rescue, ..Outcome::default() })
}

/// The local search with this `number`.
pub(super) fn search_locally<'a>(
    number: usize,
    best: Vec<Cell>,
    hint: &Hint,
    context @ Context { graph, stop, .. }: Context<'a>,
) -> Result<Outcome<'a>, Stopped> {
    let mut annealer = Annealer::new(graph, hint, number as u64, stop);
    // On a slow graph the hint is just one way for each mouse.
    let is_afresh = !hint.is_empty() && !context.is_slow() && !number.is_multiple_of(FROM_BEST);
    let mut start = if is_afresh { annealer.follow_hint()? } else { best };
    let mut effort = (ANNEALING.0 * number).min(ANNEALING.1);
    if context.is_big() {
        let visits = number.min(REROUTING.0) * graph.mice.len().min(REROUTING.1);
        let mut rerouter = Rerouter::new(graph, number as u64, stop);
        (start, effort) = (
            rerouter
                .improve(&start, graph.cells().saturating_mul(visits).min(LONGEST_REROUTING))?,
            0,
        );
    }
    if Annealer::fits(graph, &start) {
        return Ok(Outcome {
            rescue: Some(annealer.improve(&start, effort)?),
            ..Outcome::default()
        });
    }
    let tree = Tree::through(graph, start, stop)?;
    Ok(Outcome { rescue: Some(tree.rescue()), tree: Some(tree), ..Outcome::default() })
}
