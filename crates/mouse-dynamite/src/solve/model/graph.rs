//! The part of a maze that blasting can reach, as a graph, with the price of each kind of trip.

use grid_core::graph::bfs;
use grid_core::{Matrix, Move, Pos};

use crate::{Costs, Maze, Tile};

/// Cells are numbered outwards from the entrance.
pub(crate) type Cell = usize;

pub(crate) const ENTRANCE: Cell = 0;

/// The distance to a cell that cannot be reached. A few of these can be added without overflow.
pub(crate) const FAR: u32 = u32::MAX / 8;

/// The side of a cell that faces its neighbour's `side`.
pub(crate) const fn opposite(side: Move) -> Move {
    Move::FLAT[side as usize ^ 1]
}

/// One last cell, the *void*, stands for every neighbour that can never be entered. It counts as
/// a wall, and tables indexed by cell have room for it.
pub(crate) struct Graph {
    neighbours: Vec<[u32; 4]>,
    is_wall: Vec<bool>,
    places: Vec<[u32; 2]>,
    /// The distance from the entrance with every wall removed.
    pub(crate) least_depth: Vec<u32>,
    pub(crate) mice: Vec<Cell>,
    pub(crate) step: u64,
    pub(crate) loaded_step: u64,
    pub(crate) blast: u64,
}

impl Graph {
    /// Fails with the mice that no blasting reaches.
    pub(crate) fn new(maze: &Maze, costs: Costs) -> Result<Self, Vec<Pos>> {
        const UNSEEN: u32 = u32::MAX;
        let size = maze.size();
        // Nothing that can be entered lies on the edge.
        let around = |at: usize| [at - size.columns, at + size.columns, at - 1, at + 1];
        let tiles = Matrix::from_fn(size, |pos| maze.tile(pos));
        let tiles = tiles.cells();
        let may_enter = |&at: &usize| matches!(tiles[at], Tile::Floor | Tile::Wall);
        let onward = |at| around(at).into_iter().filter(may_enter);
        let mut numbers = Matrix::filled(size, UNSEEN);
        let (mut indices, mut least_depth) = (Vec::new(), Vec::new());
        for visit in bfs(size.cells(), [size.index(maze.entrance())], onward) {
            numbers.cells_mut()[visit.node] = indices.len() as u32;
            indices.push(visit.node);
            least_depth.push(visit.distance as u32);
        }
        least_depth.push(FAR);
        let void = indices.len() as u32;
        let numbered = |&at: &usize| around(at).map(|next| numbers.cells()[next].min(void));
        let neighbours = indices.iter().map(numbered).collect();
        let is_wall = indices.iter().map(|&at| tiles[at] == Tile::Wall).chain([true]).collect();
        let place = |&at: &usize| [at / size.columns, at % size.columns].map(|it| it as u32);
        let places = indices.iter().map(place).collect();

        let number = |mouse: &Pos| numbers[*mouse];
        let sealed_off: Vec<Pos> =
            maze.mice().iter().copied().filter(|mouse| number(mouse) == UNSEEN).collect();
        if !sealed_off.is_empty() {
            return Err(sealed_off);
        }
        Ok(Self {
            neighbours,
            is_wall,
            places,
            least_depth,
            mice: maze.mice().iter().map(|mouse| number(mouse) as Cell).collect(),
            step: costs.step.into(),
            loaded_step: costs.loaded_step.into(),
            blast: costs.blast.into(),
        })
    }

    /// The graph of just the cells that are kept, unless that cuts off a mouse.
    pub(crate) fn part(&self, is_kept: &[bool]) -> Option<Self> {
        let is_kept = |&cell: &Cell| is_kept.get(cell) == Some(&true);
        let onward = |cell| self.neighbours(cell).into_iter().filter(is_kept);
        let visits: Vec<_> = bfs(self.cells(), [ENTRANCE], onward).collect();
        let (void, cells) = (visits.len(), visits.iter().map(|visit| visit.node));
        let mut numbers = self.table(void as u32);
        cells.clone().zip(0..).for_each(|(cell, number)| numbers[cell] = number);
        let number = |&mouse: &Cell| Some(numbers[mouse] as Cell).filter(|&it| it != void);
        Some(Self {
            mice: self.mice.iter().map(number).collect::<Option<_>>()?,
            neighbours: cells.clone().map(|at| self.neighbours(at).map(|to| numbers[to])).collect(),
            is_wall: cells.clone().map(|cell| self.is_wall[cell]).chain([true]).collect(),
            places: cells.map(|cell| self.places[cell]).collect(),
            least_depth: visits.iter().map(|visit| visit.distance as u32).chain([FAR]).collect(),
            ..*self
        })
    }

    /// The number of cells, which is also the number of the void.
    pub(crate) fn cells(&self) -> usize {
        self.neighbours.len()
    }

    /// A table with `value` for every cell and the void.
    pub(crate) fn table<T: Clone>(&self, value: T) -> Vec<T> {
        vec![value; self.cells() + 1]
    }

    pub(crate) fn is_wall(&self, cell: Cell) -> bool {
        self.is_wall[cell]
    }

    pub(crate) fn walls(&self) -> impl Iterator<Item = Cell> {
        (0..self.cells()).filter(|&cell| self.is_wall[cell])
    }

    pub(crate) fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        self.neighbours[cell].map(|next| next as Cell)
    }

    pub(crate) fn neighbour(&self, cell: Cell, side: Move) -> Cell {
        self.neighbours[cell][side as usize] as Cell
    }

    /// Each side of `cell`, with the neighbour there.
    pub(crate) fn sides(&self, cell: Cell) -> [(Move, Cell); 4] {
        Move::FLAT.map(|side| (side, self.neighbour(cell, side)))
    }

    /// The distance between two cells if nothing stood in the way.
    pub(crate) fn straight_distance(&self, from: Cell, to: Cell) -> u32 {
        let ([row, column], [to_row, to_column]) = (self.places[from], self.places[to]);
        row.abs_diff(to_row) + column.abs_diff(to_column)
    }

    /// Every plan costs a multiple of this.
    pub(crate) fn grain(&self) -> u64 {
        let common_divisor = |mut a: u64, mut b: u64| {
            while b > 0 {
                (a, b) = (b, a % b);
            }
            a
        };
        [self.loaded_step, self.blast].into_iter().fold(self.step, common_divisor)
    }

    /// Carrying dynamite to a wall `depth` steps from the entrance, and setting it off.
    pub(crate) fn blasting(&self, depth: u32) -> u64 {
        self.loaded_step * u64::from(depth - 1) + self.blast
    }

    /// Walking home empty from beside that wall. The step onto the entrance is free.
    pub(crate) fn returning(&self, depth: u32) -> u64 {
        self.step * u64::from(depth.saturating_sub(2))
    }

    /// Carrying a mouse home from `depth` steps away.
    pub(crate) fn carrying(&self, depth: u32) -> u64 {
        self.loaded_step * u64::from(depth - 1)
    }

    /// Walking out to that mouse and carrying it home.
    pub(crate) fn fetching(&self, depth: u32) -> u64 {
        self.step * u64::from(depth) + self.carrying(depth)
    }
}
