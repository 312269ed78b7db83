//! The exact solver. It holds a plan and a proven lower bound, and works until they meet.
//!
//! - [`model`]: the maze as a graph, and a plan as a sequence of trips from the entrance.
//! - [`primal`]: good plans, found quickly and without proof.
//! - [`bounds`]: costs that no plan can beat, and the walls that this rules out.
//! - [`search`]: branch and bound over which walls to blast, then in which order, and an
//!   enumeration of trees.
//!
//! `docs/mouse-solver.md` explains how they fit together.

mod bounds;
mod model;
mod options;
mod primal;
mod record;
mod search;
mod solution;
#[cfg(test)]
mod tests;

pub use options::{Options, Progress, Stopped};
pub use solution::{Answer, Solution};

use crate::{Maze, Rules};
use bounds::{Potential, quick};
use model::Graph;
use primal::Tree;
use record::Record;

/// Up to this many cells a first plan takes no time, so even an evident `false` comes with one.
const SMALL_GRAPH: usize = 1 << 16;

/// The graph is built anew if one cell in this many is of no use.
const WORTH_DROPPING: usize = 8;

/// Finds out whether every mouse can be rescued for less than the limit of `rules`.
///
/// Every claim of the solution is proven. The problem is NP-hard, so give a
/// [deadline](Options::deadline) for mazes that you have not seen. The search keeps within 1 GB;
/// on a maze too big for that it returns the bounds it has, and [says why](Solution::stopped).
///
/// ```
/// use mouse_dynamite::{Answer, Maze, Options, Rules, solve};
///
/// let maze = Maze::parse(b"######\n#M# E#\n######\n")?;
/// let solution = solve(&maze, &Rules::default(), &Options::default().optimal(true));
/// assert_eq!(solution.answer(), Answer::True);
/// assert_eq!(solution.cost(), Some(58));
/// assert_eq!(solution.plan().unwrap().to_string(), "*LlLL+RRR");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(maze: &Maze, rules: &Rules, options: &Options<'_>) -> Solution {
    let limit = rules.limit();
    let graph = match Graph::new(maze, rules.costs()) {
        Ok(graph) => graph,
        Err(sealed_off) => {
            return Solution {
                limit,
                cost: None,
                plan: None,
                lower_bound: None,
                sealed_off,
                stopped: None,
            };
        }
    };
    let mut record = Record::new(limit, options, quick::fetching(&graph));
    // A run that is cut short leaves what it had proven in the record.
    let stopped = close_gap(graph, options, &mut record).err();
    record.into_solution(stopped)
}

/// Tries ever dearer methods until the record holds what was asked for.
fn close_gap(
    mut graph: Graph,
    options: &Options<'_>,
    record: &mut Record<'_>,
) -> Result<(), Stopped> {
    if record.is_settled() && graph.cells() > SMALL_GRAPH {
        return Ok(());
    }
    let stop = options.stop;
    let tree = Tree::grow(&graph, stop)?;
    record.offer(tree.rescue().cost, || tree.plan(stop))?;
    let mut start = tree.rescue();
    for potential in [Potential::RISING, Potential::FALLING] {
        if record.is_settled() {
            return Ok(());
        }
        let ascent = quick::DualAscent::new(&graph, potential, stop)?;
        record.raise(ascent.bound);
        if record.is_settled() {
            return Ok(());
        }
        let is_useful = ascent.useful_cells(&graph, record.cutoff(), stop)?;
        if is_useful.iter().filter(|&&it| !it).count() > graph.cells() / WORTH_DROPPING {
            let Some(part) = graph.part(&is_useful) else {
                record.raise(record.cutoff());
                return Ok(());
            };
            graph = part;
            let tree = Tree::grow(&graph, stop)?;
            record.offer(tree.rescue().cost, || tree.plan(stop))?;
            start = tree.rescue();
        }
    }
    if record.is_settled() { Ok(()) } else { search::run(&graph, start, options, record) }
}
