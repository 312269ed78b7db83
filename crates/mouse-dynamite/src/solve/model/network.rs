//! A maze cut down to its mice, its entrance and a few walls, with the floor between them as a
//! matrix of distances. A search here takes a few dozen vector operations.

use std::iter;

use super::floor::Floor;
use super::graph::{Cell, ENTRANCE, FAR, Graph};

/// A row of distances, one for each *place*: the walls, then the entrance, then the mice.
/// They are `f32` since every processor takes the least of several of those at once. That is exact
/// on a graph of up to [`Network::MOST_CELLS`].
pub(crate) type Row = [f32];

pub(crate) const UNREACHED: f32 = f32::INFINITY;

pub(crate) struct Network<'a> {
    graph: &'a Graph,
    pub(crate) floor: Floor<'a>,
    walls: Vec<Cell>,
    /// The length of a row. There is room for more walls than there are.
    pub(crate) width: usize,
    /// For each place, the row from itself and those from its four sides.
    rows: Vec<f32>,
    /// Where each wall stood when a search last went on from it.
    expanded: Vec<f32>,
}

impl<'a> Network<'a> {
    pub(crate) const MOST_CELLS: usize = 1 << 23;

    pub(crate) fn new(graph: &'a Graph) -> Self {
        let floor = Floor::new(graph);
        Self { graph, floor, walls: Vec::new(), width: 0, rows: Vec::new(), expanded: Vec::new() }
    }

    pub(crate) fn walls(&self) -> &[Cell] {
        &self.walls
    }

    pub(crate) fn mouse(&self, mouse: usize) -> usize {
        self.width - self.graph.mice.len() + mouse
    }

    fn entrance(&self) -> usize {
        self.mouse(0) - 1
    }

    /// Takes these walls. Those that the last list also began with cost nothing.
    pub(crate) fn set_walls(&mut self, walls: &[Cell]) {
        let graph = self.graph;
        let width = (walls.len() + 1 + graph.mice.len()).next_multiple_of(4);
        if width > self.width {
            (self.width, self.rows) = (width, vec![UNREACHED; 5 * width * width]);
            self.walls.clear();
            for (mouse, &cell) in graph.mice.iter().enumerate() {
                self.link((self.entrance(), ENTRANCE), (self.mouse(mouse), cell));
            }
        }
        let kept = iter::zip(&self.walls, walls).take_while(|(old, new)| old == new).count();
        self.walls.truncate(kept);
        for (place, &wall) in walls.iter().enumerate().skip(kept) {
            self.walls.push(wall);
            for other in walls[..=place].iter().copied().enumerate() {
                self.link((place, wall), other);
                self.link(other, (place, wall));
            }
            self.link((self.entrance(), ENTRANCE), (place, wall));
            self.link((place, wall), (self.entrance(), ENTRANCE));
            for (mouse, &cell) in graph.mice.iter().enumerate() {
                self.link((place, wall), (self.mouse(mouse), cell));
            }
        }
    }

    /// Fills in the distances from one place, and from its sides, to another.
    fn link(&mut self, (from, cell): (usize, Cell), (to, goal): (usize, Cell)) {
        let (graph, around) = (self.graph, self.floor.around(goal));
        // A side that is a wall leads anywhere only by way of its own place, if it has one.
        let from_side =
            |side| if graph.is_wall(side) && side != goal { FAR } else { around.steps_to(side) };
        let all = iter::once(around.steps_to(cell)).chain(graph.neighbours(cell).map(from_side));
        for (row, steps) in all.enumerate() {
            self.rows[(5 * from + row) * self.width + to] =
                if steps < FAR { steps as f32 } else { UNREACHED };
        }
    }

    fn row(&self, place: usize) -> &Row {
        &self.rows[5 * place * self.width..][..self.width]
    }

    /// The rows from the sides of `wall` that are nearest the entrance, when the places are at
    /// these `depths`.
    pub(crate) fn nearest_sides(&self, wall: usize, depths: &Row) -> impl Iterator<Item = &Row> {
        let sides = self.rows[(5 * wall + 1) * self.width..].chunks(self.width).take(4);
        let (nearest, walls, entrance) = (depths[wall] - 1.0, self.walls.len(), self.entrance());
        sides.filter(move |side| {
            let is_way = |is, (steps, depth): (&f32, &f32)| is | (steps + depth == nearest);
            iter::zip(&side[..walls], depths).fold(side[entrance] == nearest, is_way)
        })
    }

    /// Sets `distances` to those from the entrance, through the walls that are open.
    pub(crate) fn measure(&mut self, distances: &mut Row, is_open: &[bool]) {
        distances.copy_from_slice(self.row(self.entrance()));
        self.spread(distances, is_open);
    }

    /// Lowers `distances` by every way through the walls that are open (Bellman–Ford). A wall that
    /// is not gets its distance too, but leads nowhere.
    pub(crate) fn spread(&mut self, distances: &mut Row, is_open: &[bool]) {
        self.expanded.clear();
        self.expanded.extend(is_open.iter().map(|&is_open| if is_open { UNREACHED } else { -1.0 }));
        let mut is_done = false;
        while !std::mem::replace(&mut is_done, true) {
            for (wall, expanded) in self.expanded.iter_mut().enumerate() {
                if distances[wall] < *expanded {
                    (*expanded, is_done) = (distances[wall], false);
                    lower(distances, &self.rows[5 * wall * self.width..], *expanded);
                }
            }
        }
    }

    /// The walls on a shortest way to `place`, last first. `distances` must be [`UNREACHED`] at
    /// each wall that is not open.
    pub(crate) fn way_back(&self, place: usize, distances: &Row) -> impl Iterator<Item = usize> {
        let before = move |&at: &usize| {
            let leads_here = |&wall: &usize| distances[wall] + self.row(wall)[at] == distances[at];
            (0..self.walls.len()).filter(|&wall| wall != at).find(leads_here)
        };
        iter::successors(Some(place), before).skip(1)
    }
}

/// Lowers each of `distances` to that in `row` plus `start`.
pub(crate) fn lower(distances: &mut Row, row: &Row, start: f32) {
    for (distance, steps) in iter::zip(distances.as_chunks_mut::<4>().0, row.as_chunks::<4>().0) {
        let through = steps.map(|steps| steps + start);
        *distance =
            [0, 1, 2, 3].map(|i| if through[i] < distance[i] { through[i] } else { distance[i] });
    }
}
