//! Strong branching: chooses the wall on which to split a node whose bound is stuck.
//!
//! Commodities also disagree where two walls are simply as good as each other, and branching there
//! only doubles the work. So a few walls are tried, and the one that raises both children most
//! wins.

use super::context::Context;
use super::node::Node;
use crate::solve::bounds::{Decision, Use, unless_pruned};
use crate::solve::options::Stopped;

/// What a node may spend on trials: 2 for each, or 1 if it shows only a tie.
const EFFORT: usize = 6;
/// As parts of the gap: the rise that each child is credited with at least, so that raising one
/// alone counts for something; the rise expected of an untried wall; and the rise that is a tie.
const LEAST_RISE: f64 = 0.03;
const UNTRIED_RISE: f64 = 0.17;
const TIE_RISE: f64 = 0.01;
/// The commodities agree on a wall if they want it within this of 0 or 1.
const AGREEMENT: f64 = 0.03;
/// The doubt that is left of a wall that all want: when nothing is in doubt, those come first.
const LEAST_DOUBT: f64 = 0.002;

pub(super) enum Split {
    /// Between them, these hold every plan of the node that is below the cutoff.
    Children(Vec<Node>),
    /// Every wall is decided, and only the order is left.
    Decided(Box<Node>),
}

struct Candidate {
    /// The decision that the commodities lean to.
    likely: Decision,
    /// Whether they all but agree on it.
    is_agreed: bool,
    /// Whether it was tried before, and raised neither child.
    is_tie: bool,
    /// A guess at how much it will raise the bound.
    estimate: f64,
}

pub(super) fn split(mut node: Node, context: Context<'_>) -> Result<Split, Stopped> {
    let gap = context.cutoff as f64 - node.level;
    let (mut best, mut effort): (Option<(f64, [Node; 2])>, _) = (None, 0);
    for Candidate { likely, is_agreed, is_tie, estimate } in candidates(&node, gap) {
        if best.as_ref().is_some_and(|(score, _)| estimate < *score || effort >= EFFORT) {
            break;
        }
        let against = unless_pruned(node.child(context, likely.opposite(), is_tie))?;
        if against.is_none() && best.is_none() && is_agreed {
            node.subproblem.domains.decide(likely);
            continue;
        }
        let along = unless_pruned(node.child(context, likely, is_agreed || is_tie))?;
        let children = match (against, along) {
            (Some(against), Some(along)) => [against, along],
            (against, along) => return Ok(Split::Children(Vec::from_iter(against.or(along)))),
        };
        let floor = LEAST_RISE * gap;
        let rise = |child: &Node| (child.level - node.level).max(0.0) + floor;
        let score = children.iter().map(rise).product::<f64>().sqrt() - floor;
        node.pseudocosts.insert(likely.wall, score);
        effort += if score > floor { 2 } else { 1 };
        if best.as_ref().is_none_or(|(most, _)| score > *most) {
            best = Some((score, children));
        }
    }
    let Some((_, mut children)) = best else { return Ok(Split::Decided(Box::new(node))) };
    children.iter_mut().for_each(|child| child.pseudocosts.clone_from(&node.pseudocosts));
    Ok(Split::Children(children.into()))
}

/// Every undecided wall, the most promising first.
fn candidates(node: &Node, gap: f64) -> Vec<Candidate> {
    let (domains, uses) = (&node.subproblem.domains, node.subproblem.uses());
    let undecided = domains.walls().iter().filter(|&&wall| !domains.is_required(wall));
    let candidate = |&wall| {
        let Use { wanted, traffic } = uses.get(&wall).copied().unwrap_or_default();
        let pseudocost = node.pseudocosts.get(&wall).copied();
        let doubt = (4.0 * wanted * (1.0 + LEAST_DOUBT - wanted)).sqrt();
        let guess = UNTRIED_RISE * gap * (1.0 + traffic).sqrt().sqrt();
        let is_agreed = !(AGREEMENT..1.0 - AGREEMENT).contains(&wanted);
        Candidate {
            likely: Decision { wall, is_blasted: wanted > 0.5 },
            is_agreed,
            is_tie: !is_agreed && pseudocost.is_some_and(|score| score < TIE_RISE * gap),
            estimate: doubt * pseudocost.unwrap_or(guess),
        }
    };
    let mut candidates: Vec<Candidate> = undecided.map(candidate).collect();
    candidates.sort_by(|a, b| b.estimate.total_cmp(&a.estimate));
    candidates
}
