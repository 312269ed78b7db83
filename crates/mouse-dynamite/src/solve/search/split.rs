//! Chooses how to split a branch whose bound is stuck.
//!
//! Travellers also disagree where two walls are simply as good as each other, and a split there
//! only doubles the work. So a few splits are tried, and the one that raises both parts most wins.

use super::branch::Branch;
use super::context::Context;
use crate::solve::bounds::{Decision, Use};
use crate::solve::options::Stopped;

/// What a branch may spend on trials: 2 for each, or 1 if it shows only a tie.
const EFFORT: usize = 8;

pub(super) enum Split {
    /// Between them, these hold every plan of the branch that is below the cutoff.
    Parts(Vec<Branch>),
    /// Every wall is decided, and only the order is left.
    Decided(Box<Branch>),
}

struct Candidate {
    /// The side of the split that the travellers lean to.
    likely: Decision,
    /// Whether they all but agree on it.
    is_agreed: bool,
    /// Whether it was tried before, and raised neither part.
    is_tie: bool,
    /// A guess at how much the split will raise the bound.
    hope: f64,
}

pub(super) fn split(mut branch: Branch, context: Context<'_>) -> Result<Split, Stopped> {
    let gap = context.cutoff as f64 - branch.level;
    let mut best: Option<(f64, [Branch; 2])> = None;
    // Without this floor, raising one part alone would count for nothing.
    let floor = 0.03 * gap;
    let mut effort = 0;
    for Candidate { likely, is_agreed, is_tie, hope } in candidates(&branch, gap) {
        if best.as_ref().is_some_and(|(merit, _)| hope < *merit || effort >= EFFORT) {
            break;
        }
        let Some(against) = branch.part(context, likely.opposite(), is_tie)? else {
            if best.is_none() && is_agreed {
                branch.position.choices.decide(likely);
                continue;
            }
            return Ok(Split::Parts(Vec::from_iter(branch.part(
                context,
                likely,
                is_agreed || is_tie,
            )?)));
        };
        let Some(along) = branch.part(context, likely, is_agreed || is_tie)? else {
            return Ok(Split::Parts(vec![against]));
        };
        let rise = |part: &Branch| (part.level - branch.level).max(0.0) + floor;
        let merit = (rise(&along) * rise(&against)).sqrt() - floor;
        // An order of rooms often pays only together with the next, so it is taken on trust.
        let is_order = matches!(likely, Decision::ReachBefore(..));
        let merit = if is_order { merit.max(0.3 * hope) } else { merit };
        branch.merits.insert(likely.min(likely.opposite()), merit);
        effort += if merit > floor { 2 } else { 1 };
        if best.as_ref().is_none_or(|(most, _)| merit > *most) {
            best = Some((merit, [against, along]));
        }
    }
    let Some((_, mut parts)) = best else { return Ok(Split::Decided(Box::new(branch))) };
    parts.iter_mut().for_each(|part| part.merits.clone_from(&branch.merits));
    Ok(Split::Parts(parts.into()))
}

/// Every undecided wall, and the rooms that vie to be reached first; the most hopeful first.
fn candidates(branch: &Branch, gap: f64) -> Vec<Candidate> {
    let (choices, uses) = (&branch.position.choices, branch.position.uses());
    let merit = |decision: Decision| branch.merits.get(&decision.min(decision.opposite())).copied();
    let undecided = choices.walls().iter().filter(|&&wall| !choices.is_required(wall));
    let walls = undecided.map(|&wall| {
        let Use { wanted, traffic } = uses.get(&wall).copied().unwrap_or_default();
        let likely = if wanted > 0.5 { Decision::Blast(wall) } else { Decision::Spare(wall) };
        // Not quite 0 for a wall that all want: when nothing is in doubt, those come first.
        let doubt = (4.0 * wanted * (1.002 - wanted)).sqrt();
        let guess = 0.17 * gap * (1.0 + traffic).sqrt().sqrt();
        let hope = doubt * merit(likely).unwrap_or(guess);
        let is_agreed = !(0.03..0.97).contains(&wanted);
        let is_tie = !is_agreed && merit(likely).is_some_and(|merit| merit < 0.01 * gap);
        Candidate { likely, is_agreed, is_tie, hope }
    });
    let mut candidates: Vec<Candidate> = walls.collect();
    if !candidates.is_empty() {
        let rivals = branch.position.rivals().iter().filter(|&&(_, stake)| stake > 0.1 * gap);
        candidates.extend(rivals.map(|&([room, other], stake)| {
            let likely = Decision::ReachBefore(room, other);
            let hope = stake.min(0.35 * gap);
            Candidate { likely, is_agreed: false, is_tie: false, hope }
        }));
    }
    candidates.sort_by(|a, b| b.hope.total_cmp(&a.hope));
    candidates
}
