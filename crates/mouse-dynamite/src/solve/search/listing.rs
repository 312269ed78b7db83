//! Lists every tree up to a target cost, from the top down and depth first.
//!
//! A wall or mouse *hangs* from the last wall on its way from the entrance, which must be a
//! shortest way. Of several such walls it takes the one with the lowest number, so that a set of
//! walls is listed only once.

use std::collections::HashMap;

use crate::solve::bounds::{Costs, Mice, Trees};
use crate::solve::model::{Cell, ENTRANCE, FAR, Floor, Graph, Surroundings};

/// The children that are remembered are forgotten once they are this many.
const MOST_CHILDREN: usize = 1 << 19;

/// The entrance, or a wall or mouse of a tree.
#[derive(Clone, Copy)]
struct Vertex {
    cell: Cell,
    depth: u32,
    parent: Cell,
    /// The mice that lie below it, and are not yet given to any child.
    pending: Mice,
}

struct Partial {
    vertices: Vec<Vertex>,
    /// With the cheapest trees for all that is pending.
    costs: Costs,
    /// Walls on no way home come last, by depth and number. This is the latest.
    last_spare: (u32, Cell),
}

/// What one step of a listing came to.
pub(super) enum Step {
    /// No whole tree yet.
    Partial,
    /// The walls of a tree, and a bound on every plan that blasts just those.
    Tree(Vec<Cell>, u64),
    Done,
}

pub(super) struct Listing<'a> {
    graph: &'a Graph,
    pub(super) target: u64,
    trees: Trees<'a>,
    open: Vec<Partial>,
    /// For a vertex and its pending mice: each child that can take the first of them, and how much
    /// that adds to the costs.
    children: HashMap<(Cell, u32, Mice), Vec<(Vertex, Costs)>>,
    remembered: usize,
}

impl<'a> Listing<'a> {
    pub(super) fn new(graph: &'a Graph, trees: Trees<'a>, target: u64) -> Self {
        let has_all = |entry: &&(Mice, Costs)| entry.0.count_ones() as usize == graph.mice.len();
        let start = |&(pending, costs): &(Mice, Costs)| {
            let vertices = vec![Vertex { cell: ENTRANCE, depth: 0, parent: ENTRANCE, pending }];
            Partial { vertices, costs: costs + trees.constant, last_spare: (0, ENTRANCE) }
        };
        let open = Vec::from_iter(trees.below(ENTRANCE, 0).last().filter(has_all).map(start));
        Self { graph, target, trees, open, children: HashMap::new(), remembered: 0 }
    }

    /// Takes up the next partial tree, unless it is no longer below the `cutoff`.
    pub(super) fn step(&mut self, cutoff: u64, floor: &mut Floor<'_>) -> Step {
        let Some(partial) = self.open.pop() else { return Step::Done };
        let bound = partial.costs.bound();
        if bound >= cutoff {
            return Step::Partial;
        } else if let Some(parent) = partial.vertices.iter().rposition(|it| it.pending != 0) {
            self.branch(&partial, parent, floor);
            return Step::Partial;
        }
        let graph = self.graph;
        if (partial.costs + self.trees.wall(1)).bound() <= self.target {
            for parent in partial.vertices.iter().filter(|it| !is_mouse(graph, it)) {
                self.add_spare(&partial, parent, floor);
            }
        }
        let walls = partial.vertices.iter().map(|it| it.cell).filter(|&cell| graph.is_wall(cell));
        Step::Tree(walls.collect(), bound)
    }

    /// Gives the first pending mouse of the vertex `parent` to each child that can take it.
    fn branch(&mut self, partial: &Partial, parent: usize, floor: &mut Floor<'_>) {
        if self.remembered > MOST_CHILDREN {
            (self.children, self.remembered) = (HashMap::new(), 0);
        }
        let Self { graph, trees, remembered, .. } = self;
        let vertex = partial.vertices[parent];
        let known = self.children.entry((vertex.cell, vertex.depth, vertex.pending));
        let known = known.or_insert_with(|| {
            let children = children(graph, trees, vertex, floor.around(vertex.cell));
            *remembered += children.len() + 1;
            children
        });
        for &(child, more) in &*known {
            if (partial.costs + more).bound() <= self.target
                && let Some(mut longer) = partial.with(graph, child, more, floor)
            {
                longer.vertices[parent].pending &= !child.pending;
                self.open.push(longer);
            }
        }
    }

    /// Hangs from `parent` each wall that is on no way home. It may still shorten other ways.
    fn add_spare(&mut self, partial: &Partial, parent: &Vertex, floor: &mut Floor<'_>) {
        for index in 0..floor.around(parent.cell).doors.len() {
            let around = floor.around(parent.cell);
            let cell = around.doors[index];
            let depth = parent.depth + around.steps_to(cell);
            let more = self.trees.wall(depth);
            // Doors come nearest first, and a wall's part grows with its depth.
            if (partial.costs + more).bound() > self.target {
                break;
            } else if (depth, cell) > partial.last_spare {
                let spare = Vertex { cell, depth, parent: parent.cell, pending: 0 };
                let longer = partial.with(self.graph, spare, more, floor);
                self.open.extend(longer.map(|it| Partial { last_spare: (depth, cell), ..it }));
            }
        }
    }
}

fn is_mouse(graph: &Graph, vertex: &Vertex) -> bool {
    vertex.cell != ENTRANCE && !graph.is_wall(vertex.cell)
}

fn children(
    graph: &Graph,
    trees: &Trees<'_>,
    Vertex { cell: parent, depth, pending, .. }: Vertex,
    around: &Surroundings,
) -> Vec<(Vertex, Costs)> {
    let here = trees.below(parent, depth);
    let find = |mice| Some(here[here.binary_search_by_key(&mice, |it| it.0).ok()?].1);
    let (whole, mut children) = (find(pending).unwrap_or_default(), Vec::new());
    let at = |cell| Vertex { cell, depth: depth + around.steps_to(cell), parent, pending: 0 };
    let mut add = |child: Vertex, taken: Mice, costs: Costs| {
        let rest = if taken == pending { Some(Costs::default()) } else { find(pending & !taken) };
        children
            .extend(rest.map(|rest| (Vertex { pending: taken, ..child }, costs + rest - whole)));
    };
    let first = pending.trailing_zeros();
    if let mouse @ Vertex { depth: ..FAR, .. } = at(graph.mice[first as usize]) {
        add(mouse, 1 << first, trees.mouse(mouse.depth));
    }
    for door in around.doors.iter().map(|&door| at(door)) {
        for &(taken, costs) in trees.below(door.cell, door.depth) {
            if taken & !pending == 0 && taken.trailing_zeros() == first {
                add(door, taken, costs + trees.wall(door.depth));
            }
        }
    }
    children
}

impl Partial {
    /// With one more vertex, unless some vertex would then not hang where it must.
    fn with(&self, graph: &Graph, new: Vertex, more: Costs, floor: &mut Floor<'_>) -> Option<Self> {
        let around = floor.around(new.cell);
        for old in &self.vertices {
            let steps = around.steps_to(old.cell);
            let is_nearer = |from: &Vertex, to: &Vertex| {
                (from.depth + steps, from.cell) < (to.depth, to.parent) && !is_mouse(graph, from)
            };
            if steps == 0 || is_nearer(old, &new) || is_nearer(&new, old) {
                return None;
            }
        }
        let new = Vertex { pending: if is_mouse(graph, &new) { 0 } else { new.pending }, ..new };
        let vertices = [&self.vertices[..], &[new]].concat();
        Some(Self { vertices, costs: self.costs + more, last_spare: self.last_spare })
    }
}
