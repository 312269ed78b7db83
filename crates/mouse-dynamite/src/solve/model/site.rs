//! The maze as it stands after some blasts, and the shortest walks through it.
//!
//! The searches here mend the distances of the last one, and touch only the cells that change.
//! `grid_core::graph` would start afresh each time.

use std::iter;

use super::graph::{Cell, ENTRANCE, FAR, Graph};

pub(crate) struct Site<'a> {
    graph: &'a Graph,
    is_open: Vec<bool>,
    depth: Vec<u32>,
    /// The depths before any blast.
    untouched: Vec<u32>,
    blasted: Vec<Cell>,
    /// Steps from where the last [`Self::walk_on`] began, and the cells that it reached.
    walk: Vec<u32>,
    walked: Vec<Cell>,
    queue: Vec<Cell>,
}

impl<'a> Site<'a> {
    pub(crate) fn new(graph: &'a Graph) -> Self {
        let mut site = Self {
            graph,
            is_open: (0..=graph.cells()).map(|cell| !graph.is_wall(cell)).collect(),
            depth: graph.table(FAR),
            untouched: Vec::new(),
            blasted: Vec::new(),
            walk: graph.table(FAR),
            walked: Vec::new(),
            queue: Vec::new(),
        };
        site.spread(ENTRANCE, 0);
        site.untouched = site.depth.clone();
        site
    }

    /// Starts again with just `walls` open.
    pub(crate) fn reset(&mut self, walls: impl IntoIterator<Item = Cell>) {
        self.blasted.drain(..).for_each(|wall| self.is_open[wall] = false);
        self.blasted.extend(walls);
        if self.blasted.is_empty() {
            return self.depth.copy_from_slice(&self.untouched);
        }
        self.blasted.iter().for_each(|&wall| self.is_open[wall] = true);
        self.depth.fill(FAR);
        self.spread(ENTRANCE, 0);
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.is_open[cell]
    }

    /// Steps from the entrance to an open cell, or [`FAR`].
    pub(crate) fn depth(&self, cell: Cell) -> u32 {
        self.depth[cell]
    }

    /// The depth that `wall` would have if it were blasted now, if it can be.
    pub(crate) fn reach(&self, wall: Cell) -> Option<u32> {
        let nearest = self.graph.neighbours(wall).map(|cell| self.depth[cell]).into_iter().min();
        nearest.filter(|&depth| depth < FAR).map(|depth| depth + 1)
    }

    /// Opens `wall` and returns its depth, unless it is out of reach.
    pub(crate) fn blast(&mut self, wall: Cell) -> Option<u32> {
        let depth = self.reach(wall)?;
        self.is_open[wall] = true;
        self.blasted.push(wall);
        self.spread(wall, depth);
        Some(depth)
    }

    fn spread(&mut self, from: Cell, depth: u32) {
        self.depth[from] = depth;
        self.queue.clear();
        self.queue.push(from);
        let mut head = 0;
        while let Some(&cell) = self.queue.get(head) {
            head += 1;
            let depth = self.depth[cell] + 1;
            for next in self.graph.neighbours(cell) {
                if self.is_open[next] && depth < self.depth[next] {
                    self.depth[next] = depth;
                    self.queue.push(next);
                }
            }
        }
    }

    /// Measures the empty walks that can follow the blast of `wall`, just made.
    ///
    /// They start on its sides nearest the entrance. Any other side is two loaded steps further
    /// and saves at most two empty ones. A walk that is no cheaper than going home and setting out
    /// again is left out, and so is all that continues it.
    pub(crate) fn walk_on(&mut self, wall: Cell) {
        self.walked.drain(..).for_each(|cell| self.walk[cell] = FAR);
        let start = self.depth[wall] - 1;
        for cell in self.graph.neighbours(wall) {
            if self.depth[cell] == start {
                self.walk[cell] = 0;
                self.walked.push(cell);
            }
        }
        let mut head = 0;
        while let Some(&cell) = self.walked.get(head) {
            head += 1;
            let steps = self.walk[cell] + 1;
            for next in self.graph.neighbours(cell) {
                let is_new = self.is_open[next] && self.walk[next] == FAR;
                if is_new && steps + 1 < start + self.depth[next] {
                    self.walk[next] = steps;
                    self.walked.push(next);
                }
            }
        }
    }

    /// The steps to `cell` that the last [`Self::walk_on`] found, if it went there.
    pub(crate) fn walk(&self, cell: Cell) -> Option<u32> {
        Some(self.walk[cell]).filter(|&steps| steps < FAR)
    }

    /// The cells of a shortest way from `from` to the entrance, both included.
    pub(crate) fn way_home(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.descend(&self.depth, from)
    }

    /// The cells from `mouse` back to where the last [`Self::walk_on`] began, both included.
    pub(crate) fn way_back(&self, mouse: Cell) -> impl Iterator<Item = Cell> {
        self.descend(&self.walk, mouse)
    }

    /// The next cell on the way home from any open cell but the entrance.
    pub(crate) fn homeward(&self, from: Cell) -> Cell {
        self.way_home(from).nth(1).unwrap_or(ENTRANCE)
    }

    fn descend(&self, distance: &[u32], from: Cell) -> impl Iterator<Item = Cell> {
        iter::successors(Some(from), move |&cell| {
            self.graph.neighbours(cell).into_iter().find(|&to| distance[to] + 1 == distance[cell])
        })
    }
}
