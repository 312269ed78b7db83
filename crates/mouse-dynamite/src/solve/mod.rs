//! The exact solver. It holds a plan and a proven lower bound, and works until they meet.
//!
//! - [`model`]: the maze as a graph, and a plan as a sequence of trips from the entrance.
//! - [`primal`]: good plans, found quickly and without proof.
//! - [`bounds`]: costs that no plan can beat, and the walls that this rules out.
//! - [`search`]: branch and bound over which walls to blast, then in which order.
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

pub use options::{Options, Progress};
pub use solution::{Answer, Solution};

use crate::{Maze, Rules};
use bounds::quick;
use model::Graph;
use options::Stopped;
use primal::Tree;
use record::Record;

/// Up to this many cells a first plan takes no time, so even an evident `false` comes with one.
const SMALL_GRAPH: usize = 1 << 16;

/// Finds out whether every mouse can be rescued for less than the limit of `rules`.
///
/// Every claim of the solution is proven. The problem is NP-hard, so give a
/// [deadline](Options::deadline) for mazes that you have not seen. The search keeps within 1 GB;
/// on a maze too big for that it returns the bounds it has, as it does at a deadline.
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
            return Solution { limit, cost: None, plan: None, lower_bound: None, sealed_off };
        }
    };
    let mut record = Record::new(limit, options, quick::fetching(&graph));
    // A run that is cut short leaves what it had proven in the record.
    let (Ok(()) | Err(Stopped)) = close_gap(&graph, options, &mut record);
    record.into_solution()
}

/// Tries ever dearer methods until the record holds what was asked for.
fn close_gap(graph: &Graph, options: &Options<'_>, record: &mut Record<'_>) -> Result<(), Stopped> {
    if record.is_settled() && graph.cells() > SMALL_GRAPH {
        return Ok(());
    }
    let tree = Tree::grow(graph, options.stop)?;
    record.offer(tree.rescue(), |_| tree.plan(options.stop))?;
    for charge in quick::Charge::BOTH {
        if !record.is_settled() {
            record.raise(quick::with_walls(graph, charge, options.stop)?);
        }
    }
    if record.is_settled() { Ok(()) } else { search::run(graph, options, record) }
}
