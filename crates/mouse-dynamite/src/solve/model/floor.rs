//! Distances over floor alone, which no blast changes.

use grid_core::graph::bfs;

use super::graph::{Cell, FAR, Graph};

/// The distances are measured anew once they take more memory than this.
const MEMORY: usize = 48 << 20;

/// The cells that can be reached from one cell without passing through a wall.
pub(crate) struct Surroundings {
    /// Cells that lie close have close numbers, so only a stretch of them is kept.
    first: Cell,
    steps: Vec<u32>,
    /// The walls among them.
    pub(crate) doors: Vec<Cell>,
}

impl Surroundings {
    fn new(graph: &Graph, from: Cell) -> Self {
        let onward = |cell: Cell| {
            let may_pass = cell == from || !graph.is_wall(cell);
            graph.neighbours(cell).into_iter().filter(move |&to| may_pass && to != graph.cells())
        };
        let visits: Vec<_> = bfs(graph.cells(), [from], onward).collect();
        let cells = visits.iter().map(|visit| visit.node);
        let first = cells.clone().fold(from, Cell::min);
        let mut steps = vec![FAR; cells.clone().fold(from, Cell::max) + 1 - first];
        visits.iter().for_each(|visit| steps[visit.node - first] = visit.distance as u32);
        Self { first, steps, doors: cells.skip(1).filter(|&cell| graph.is_wall(cell)).collect() }
    }

    /// [`FAR`] if a wall is in the way.
    pub(crate) fn steps_to(&self, cell: Cell) -> u32 {
        self.steps.get(cell.wrapping_sub(self.first)).copied().unwrap_or(FAR)
    }
}

/// Measures the surroundings of a cell when they are first asked for.
pub(crate) struct Floor<'a> {
    graph: &'a Graph,
    known: Vec<Option<Box<Surroundings>>>,
    bytes: usize,
}

impl<'a> Floor<'a> {
    pub(crate) fn new(graph: &'a Graph) -> Self {
        Self { graph, known: (0..graph.cells()).map(|_| None).collect(), bytes: 0 }
    }

    pub(crate) fn around(&mut self, cell: Cell) -> &Surroundings {
        if self.bytes > MEMORY {
            *self = Self::new(self.graph);
        }
        self.known[cell].get_or_insert_with(|| {
            let new = Surroundings::new(self.graph, cell);
            self.bytes += size_of_val(&new.steps[..]) + size_of_val(&new.doors[..]);
            Box::new(new)
        })
    }
}
