//! Chooses how to split a branch whose bound is stuck.
//!
//! Commodities also disagree where two walls are simply as good as each other, and a split there
//! only doubles the work. So a few splits are tried, and the one that raises both parts most wins.

use super::context::Context;
use super::node::Node;
use crate::solve::bounds::{Decision, Use};
use crate::solve::options::Stopped;

/// What a branch may spend on trials: 2 for each, or 1 if it shows only a tie.
const EFFORT: usize = 8;

pub(super) enum Split {
    /// Between them, these hold every plan of the branch that is below the cutoff.
    Parts(Vec<Node>),
    /// Every wall is decided, and only the order is left.
    Decided(Box<Node>),
}

struct Candidate {
    /// The side of the split that the commodities lean to.
    likely: Decision,
    /// Whether they all but agree on it.
    is_agreed: bool,
    /// Whether it was tried before, and raised neither part.
    is_tie: bool,
    /// A guess at how much the split will raise the bound.
    estimate: f64,
}

pub(super) fn split(mut node: Node, context: Context<'_>) -> Result<Split, Stopped> {
    let gap = context.cutoff as f64 - node.level;
    let mut best: Option<(f64, [Node; 2])> = None;
    // Without this floor, raising one part alone would count for nothing.
    let floor = 0.03 * gap;
    let mut effort = 0;
    for Candidate { likely, is_agreed, is_tie, estimate } in candidates(&node, gap) {
        if best.as_ref().is_some_and(|(score, _)| estimate < *score || effort >= EFFORT) {
            break;
        }
        let Some(against) = node.part(context, likely.opposite(), is_tie)? else {
            if best.is_none() && is_agreed {
                node.subproblem.domains.decide(likely);
                continue;
            }
            return Ok(Split::Parts(Vec::from_iter(node.part(
                context,
                likely,
                is_agreed || is_tie,
            )?)));
        };
        let Some(along) = node.part(context, likely, is_agreed || is_tie)? else {
            return Ok(Split::Parts(vec![against]));
        };
        let rise = |part: &Node| (part.level - node.level).max(0.0) + floor;
        let score = (rise(&along) * rise(&against)).sqrt() - floor;
        // An order of rooms often pays only together with the next, so it is taken on trust.
        let is_order = matches!(likely, Decision::ReachBefore(..));
        let score = if is_order { score.max(0.3 * estimate) } else { score };
        node.pseudocosts.insert(likely.min(likely.opposite()), score);
        effort += if score > floor { 2 } else { 1 };
        if best.as_ref().is_none_or(|(most, _)| score > *most) {
            best = Some((score, [against, along]));
        }
    }
    let Some((_, mut parts)) = best else { return Ok(Split::Decided(Box::new(node))) };
    parts.iter_mut().for_each(|part| part.pseudocosts.clone_from(&node.pseudocosts));
    Ok(Split::Parts(parts.into()))
}

/// Every undecided wall, and the rooms that vie to be reached first; the most promising first.
fn candidates(node: &Node, gap: f64) -> Vec<Candidate> {
    let (domains, uses) = (&node.subproblem.domains, node.subproblem.uses());
    let score =
        |decision: Decision| node.pseudocosts.get(&decision.min(decision.opposite())).copied();
    let undecided = domains.walls().iter().filter(|&&wall| !domains.is_required(wall));
    let walls = undecided.map(|&wall| {
        let Use { wanted, traffic } = uses.get(&wall).copied().unwrap_or_default();
        let likely = if wanted > 0.5 { Decision::Blast(wall) } else { Decision::Spare(wall) };
        // Not quite 0 for a wall that all want: when nothing is in doubt, those come first.
        let doubt = (4.0 * wanted * (1.002 - wanted)).sqrt();
        let guess = 0.17 * gap * (1.0 + traffic).sqrt().sqrt();
        let estimate = doubt * score(likely).unwrap_or(guess);
        let is_agreed = !(0.03..0.97).contains(&wanted);
        let is_tie = !is_agreed && score(likely).is_some_and(|score| score < 0.01 * gap);
        Candidate { likely, is_agreed, is_tie, estimate }
    });
    let mut candidates: Vec<Candidate> = walls.collect();
    if !candidates.is_empty() {
        let rivals = node.subproblem.rivals().iter().filter(|&&(_, stake)| stake > 0.1 * gap);
        candidates.extend(rivals.map(|&([room, other], stake)| {
            let likely = Decision::ReachBefore(room, other);
            let estimate = stake.min(0.35 * gap);
            Candidate { likely, is_agreed: false, is_tie: false, estimate }
        }));
    }
    candidates.sort_by(|a, b| b.estimate.total_cmp(&a.estimate));
    candidates
}
