//! The part of a maze that blasting can reach, as a graph, with the price of each kind of trip.

use std::ops::Range;

use grid_core::Pos;

use crate::{Costs, Maze, Tile};

/// Cells are numbered outwards from the entrance.
pub(crate) type Cell = usize;

pub(crate) const ENTRANCE: Cell = 0;

/// The distance to a cell that cannot be reached. A few of these can be added without overflow.
pub(crate) const FAR: u32 = u32::MAX / 8;

/// The sides of a cell, as indices into [`Move::FLAT`](grid_core::Move::FLAT).
pub(crate) const SIDES: Range<usize> = 0..4;

pub(crate) const fn opposite(side: usize) -> usize {
    side ^ 1
}

/// One last cell, the *void*, stands for every neighbour that can never be entered. It counts as
/// a wall, and tables indexed by cell have room for it.
pub(crate) struct Board {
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

impl Board {
    /// Fails with the mice that no blasting reaches.
    pub(crate) fn new(maze: &Maze, costs: Costs) -> Result<Self, Vec<Pos>> {
        const UNSEEN: u32 = u32::MAX;
        let size = maze.size();
        let entrance = maze.entrance();
        let mut numbers = vec![UNSEEN; size.cells()];
        numbers[size.index(entrance)] = 0;
        let mut places = vec![[entrance.row as u32, entrance.column as u32]];
        let (mut is_wall, mut least_depth) = (vec![false], vec![0]);
        let mut neighbours: Vec<[u32; 4]> = Vec::with_capacity(size.cells());
        while let Some(&[row, column]) = places.get(neighbours.len()) {
            let depth = least_depth[neighbours.len()] + 1;
            // In the order of `Move::FLAT`. Nothing that can be entered lies on the edge.
            let around =
                [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]];
            let mut numbered = [UNSEEN; 4];
            for (place, numbered) in around.into_iter().zip(&mut numbered) {
                let pos = Pos::new(place[0] as usize, place[1] as usize);
                let number = &mut numbers[size.index(pos)];
                if *number == UNSEEN
                    && let tile @ (Tile::Floor | Tile::Wall) = maze.tile(pos)
                {
                    *number = places.len() as u32;
                    places.push(place);
                    is_wall.push(tile == Tile::Wall);
                    least_depth.push(depth);
                }
                *numbered = *number;
            }
            neighbours.push(numbered);
        }
        let void = places.len() as u32;
        neighbours.as_flattened_mut().iter_mut().for_each(|cell| *cell = void.min(*cell));
        is_wall.push(true);
        least_depth.push(FAR);

        let number = |mouse: &Pos| numbers[size.index(*mouse)];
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

    pub(crate) fn neighbour(&self, cell: Cell, side: usize) -> Cell {
        self.neighbours[cell][side] as Cell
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
