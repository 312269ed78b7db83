//! The two kinds of job: work on a branch, and a local search.

use super::branching::{Split, split};
use super::context::Context;
use super::node::Node;
use super::order::best_order;
use crate::solve::model::{Cell, Pricer, Rescue};
use crate::solve::options::Stopped;
use crate::solve::primal::{Annealer, Hint};

const MOST_EPOCHS: usize = 8;
/// How many branches the ordering of a mere suggestion may take.
const QUICK_ORDERING: usize = 8;

/// What a job leaves behind.
#[derive(Default)]
pub(super) struct Outcome {
    /// Between them, they hold every plan of the branch that beats both the cutoff and `rescue`.
    pub(super) nodes: Vec<Node>,
    pub(super) rescue: Option<Rescue>,
    pub(super) hint: Option<Hint>,
}

/// Raises the bound of `node` for a while, tries the plan that this suggests, and splits the
/// branch if neither got anywhere.
pub(super) fn work_on(node: Node, context: Context<'_>) -> Result<Outcome, Stopped> {
    let Context { graph, stop, cutoff, .. } = context;
    // On a big graph a lap is slow, and each should be reported.
    let epochs = ((1 << 19) / (graph.cells() * graph.mice.len())).clamp(1, MOST_EPOCHS);
    let was_stuck = node.is_stuck(context);
    let Some(node) = node.ascend(context, epochs, true)? else { return Ok(Outcome::default()) };
    let uses = node.subproblem.uses().into_iter();
    let hint: Hint = uses.map(|(wall, it)| (wall, it.wanted)).collect();
    let mut rescue = if was_stuck { None } else { follow(&hint, node.level.to_bits(), context)? };
    let hint = Some(hint);
    if rescue.is_some() || !node.is_stuck(context) {
        return Ok(Outcome { nodes: vec![node], rescue, hint });
    }

    let had_walks = node.subproblem.has_walks();
    let nodes = match node.try_walks(context)? {
        None => Vec::new(),
        Some(node) if node.subproblem.has_walks() != had_walks => vec![node],
        Some(node) => match split(node, context)? {
            Split::Parts(parts) => parts,
            Split::Decided(node) => {
                let walls = node.subproblem.domains.walls();
                rescue = best_order(graph, walls, cutoff, usize::MAX, stop)?;
                Vec::new()
            }
        },
    };
    Ok(Outcome { nodes, rescue, hint })
}

/// The plan that `hint` suggests, if it is below the cutoff.
fn follow(hint: &Hint, seed: u64, context: Context<'_>) -> Result<Option<Rescue>, Stopped> {
    let Context { graph, stop, cutoff, .. } = context;
    let walls = Annealer::new(graph, hint, seed, stop).follow_hint()?;
    match best_order(graph, &walls, cutoff, QUICK_ORDERING, stop)? {
        None => Pricer::new(graph, stop).price(walls, cutoff),
        rescue => Ok(rescue),
    }
}

/// The local search with this `number`. Most start from the hint, the rest from the `best` order.
pub(super) fn search_locally(
    number: usize,
    best: Vec<Cell>,
    hint: &Hint,
    Context { graph, stop, .. }: Context<'_>,
) -> Result<Outcome, Stopped> {
    let mut annealer = Annealer::new(graph, hint, number as u64, stop);
    let is_afresh = !hint.is_empty() && !number.is_multiple_of(3);
    let start = if is_afresh { annealer.follow_hint()? } else { best };
    // The first are short, as an easy maze needs no more.
    let rescue = annealer.improve(&start, 8 * number.min(6))?;
    Ok(Outcome { rescue: Some(rescue), ..Outcome::default() })
}
