//! Searches on any graph whose nodes are numbered densely, and whose edges the caller supplies.
//!
//! A search is an iterator over the nodes that it reaches, nearest first, and works only as far as
//! it is asked to. So a goal is [`find`](Iterator::find), a limit is
//! [`take_while`](Iterator::take_while), and a route is [`path`]. [`Size::index`](crate::Size::index)
//! numbers the cells of a grid.
//!
//! ```
//! use grid_core::graph;
//!
//! // From 1 to 22, by adding one or doubling.
//! let moves = |number| [number + 1, 2 * number].into_iter().filter(|&next| next < 100);
//! let path = graph::path(graph::bfs(100, [1], moves), |number| number == 22);
//! assert_eq!(path.unwrap(), [1, 2, 4, 5, 10, 11, 22]);
//! ```

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use bitvec::vec::BitVec;

/// A node, and the shortest way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Visit {
    /// The number of edges from the nearest start, or for [`dijkstra`] the sum of their costs.
    pub distance: u64,
    /// The node.
    pub node: usize,
    /// The node before it on that way. A start is its own parent.
    pub parent: usize,
}

/// [Breadth-first search](https://en.wikipedia.org/wiki/Breadth-first_search) on the nodes below
/// `nodes`. Those equally far come in the order in which `neighbours` first named them.
///
/// # Complexity
/// Time is linear in the edges met. Memory is a bit for each node, and the queue.
///
/// # Panics
/// If a start or a neighbour is not below `nodes`.
pub fn bfs<F, I>(nodes: usize, starts: impl IntoIterator<Item = usize>, neighbours: F) -> Bfs<F>
where
    F: FnMut(usize) -> I,
    I: IntoIterator<Item = usize>,
{
    let mut search = Bfs { neighbours, seen: BitVec::repeat(false, nodes), queue: VecDeque::new() };
    starts.into_iter().for_each(|start| search.start_at(start));
    search
}

/// The iterator that [`bfs`] returns.
#[derive(Clone, Debug)]
#[must_use = "a search does nothing until it is iterated over"]
pub struct Bfs<F> {
    neighbours: F,
    seen: BitVec,
    queue: VecDeque<Visit>,
}

impl<F> Bfs<F> {
    /// Adds a start, unless it has been reached. Once the search has run dry, this floods the next
    /// connected component, with distances from the new start.
    pub fn start_at(&mut self, node: usize) {
        self.reach(Visit { distance: 0, node, parent: node });
    }

    #[inline]
    fn reach(&mut self, visit: Visit) {
        if !self.seen[visit.node] {
            self.seen.set(visit.node, true);
            self.queue.push_back(visit);
        }
    }
}

impl<F: FnMut(usize) -> I, I: IntoIterator<Item = usize>> Iterator for Bfs<F> {
    type Item = Visit;

    #[inline]
    fn next(&mut self) -> Option<Visit> {
        let visit = self.queue.pop_front()?;
        let (distance, parent) = (visit.distance + 1, visit.node);
        let neighbours = (self.neighbours)(parent).into_iter();
        neighbours.for_each(|node| self.reach(Visit { distance, node, parent }));
        Some(visit)
    }
}

/// [Dijkstra's search](https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm) on the nodes below
/// `nodes`. `edges` gives each neighbour with the cost of going there. A way that costs `u64::MAX`
/// or more counts as none.
///
/// ```
/// let tolls = [vec![(1, 9), (2, 2)], vec![], vec![(1, 3)]];
/// let mut search = grid_core::graph::dijkstra(3, [0], |town| tolls[town].clone());
/// assert_eq!(search.find(|visit| visit.node == 1).unwrap().distance, 5);
/// ```
///
/// # Complexity
/// O(`nodes` + E log E) for E edges met.
///
/// # Panics
/// If a start or a neighbour is not below `nodes`.
pub fn dijkstra<I: IntoIterator<Item = (usize, u64)>>(
    nodes: usize,
    starts: impl IntoIterator<Item = usize>,
    mut edges: impl FnMut(usize) -> I,
) -> impl Iterator<Item = Visit> {
    let (mut best, mut heap) = (vec![u64::MAX; nodes], BinaryHeap::new());
    for node in starts.into_iter().filter(|&node| std::mem::take(&mut best[node]) != 0) {
        heap.push(Reverse(Visit { distance: 0, node, parent: node }));
    }
    std::iter::from_fn(move || {
        let is_current = |Reverse(visit): &Reverse<Visit>| visit.distance == best[visit.node];
        let Reverse(visit) = std::iter::from_fn(|| heap.pop()).find(is_current)?;
        for (node, cost) in edges(visit.node) {
            let distance = visit.distance.saturating_add(cost);
            if distance < best[node] {
                best[node] = distance;
                heap.push(Reverse(Visit { distance, node, parent: visit.node }));
            }
        }
        Some(visit)
    })
}

/// Runs a fresh `search` up to the first goal, and gives the nodes from a start to it.
pub fn path(
    search: impl IntoIterator<Item = Visit>,
    mut is_goal: impl FnMut(usize) -> bool,
) -> Option<Vec<usize>> {
    let mut passed = Vec::new();
    let goal = search.into_iter().inspect(|it| passed.push(*it)).find(|it| is_goal(it.node))?;
    // A node comes after its parent, so one pass backwards meets the whole way.
    let (mut nodes, mut wanted) = (Vec::new(), goal.node);
    for visit in passed.iter().rev() {
        if visit.node == wanted {
            nodes.push(wanted);
            wanted = visit.parent;
        }
    }
    nodes.reverse();
    Some(nodes)
}
