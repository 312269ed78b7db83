//! What a good programmer writes instead of using a library: searches on a padded array, which
//! stamp cells with the number of the query and so clear nothing in between.

use std::hint::black_box;

use grid_core::{Grid, Pos};

use crate::maps::Trip;

const WALL: u32 = u32::MAX;

pub(crate) struct ByHand {
    stride: usize,
    open: Vec<bool>,
    /// The last query that reached each cell. A wall's is later than any.
    stamps: Vec<u32>,
    query: u32,
    /// The index in `offsets` of the move into each cell.
    entered_by: Vec<u8>,
    queue: Vec<u32>,
    /// A*'s open list: the cells whose estimate is the least, and those two more.
    stacks: [Vec<Entry>; 2],
}

struct Entry {
    row: u32,
    column: u32,
    by: u8,
}

impl ByHand {
    pub(crate) fn new(grid: &Grid) -> Self {
        let stride = grid.size().columns + 1;
        let mut open = vec![false; (grid.size().rows + 2) * stride];
        grid.open_cells().for_each(|pos| open[(pos.row + 1) * stride + pos.column] = true);
        let stamps = open.iter().map(|&is_open| if is_open { 0 } else { WALL }).collect();
        let (entered_by, queue) = (vec![0; open.len()], vec![0; open.len()]);
        Self { stride, open, stamps, query: 0, entered_by, queue, stacks: Default::default() }
    }

    fn cell(&self, pos: Pos) -> usize {
        (pos.row + 1) * self.stride + pos.column
    }

    fn offsets(&self) -> [usize; 4] {
        [self.stride.wrapping_neg(), self.stride, usize::MAX, 1]
    }

    /// With `ROUTE`, lists the moves before it gives their number.
    fn finish<const ROUTE: bool>(&self, mut cell: usize, distance: u32) -> u32 {
        if ROUTE {
            let mut moves = vec![0; distance as usize];
            for step in moves.iter_mut().rev() {
                *step = self.entered_by[cell];
                cell = cell.wrapping_sub(self.offsets()[usize::from(*step)]);
            }
            black_box(moves);
        }
        distance
    }

    pub(crate) fn breadth_first<const ROUTE: bool>(&mut self, (start, goal): Trip) -> Option<u32> {
        self.query += 1;
        let (start, goal, offsets, query) =
            (self.cell(start), self.cell(goal), self.offsets(), self.query);
        let (stamps, queue, entered_by) =
            (&mut self.stamps[..], &mut self.queue[..], &mut self.entered_by[..]);
        (queue[0], stamps[start]) = (start as u32, query);
        let (mut wave, mut distance) = (0..1, 0);
        while stamps[goal] != query {
            let mut end = Some(wave.end).filter(|_| !wave.is_empty())?;
            for at in wave.clone() {
                let cell = queue[at] as usize;
                for (by, offset) in (0..).zip(offsets) {
                    let next = cell.wrapping_add(offset);
                    if stamps[next] < query {
                        (stamps[next], queue[end]) = (query, next as u32);
                        end += 1;
                        if ROUTE {
                            entered_by[next] = by;
                        }
                    }
                }
            }
            (wave, distance) = (wave.end..end, distance + 1);
        }
        Some(self.finish::<ROUTE>(goal, distance))
    }

    pub(crate) fn a_star<const ROUTE: bool>(&mut self, (start, goal): Trip) -> Option<u32> {
        self.query += 1;
        let (stride, query, goal_cell) = (self.stride, self.query, self.cell(goal));
        let (goal_row, goal_column) = (goal.row as u32 + 1, goal.column as u32);
        let mut estimate =
            (start.row.abs_diff(goal.row) + start.column.abs_diff(goal.column)) as u32;
        let (stamps, [now, later]) = (&mut self.stamps[..], &mut self.stacks);
        now.clear();
        later.clear();
        now.push(Entry { row: start.row as u32 + 1, column: start.column as u32, by: 0 });
        loop {
            if now.is_empty() {
                std::mem::swap(now, later);
                estimate += 2;
            }
            let Entry { row, column, by } = now.pop()?;
            let cell = row as usize * stride + column as usize;
            if stamps[cell] == query {
                continue;
            }
            stamps[cell] = query;
            if ROUTE {
                self.entered_by[cell] = by;
            }
            if cell == goal_cell {
                return Some(self.finish::<ROUTE>(cell, estimate));
            }
            let mut offer = |next: usize, nears: bool, row, column, by| {
                if stamps[next] < query {
                    if nears { &mut *now } else { &mut *later }.push(Entry { row, column, by });
                }
            };
            offer(cell - stride, row > goal_row, row - 1, column, 0);
            offer(cell + stride, row < goal_row, row + 1, column, 1);
            offer(cell - 1, column > goal_column, row, column.wrapping_sub(1), 2);
            offer(cell + 1, column < goal_column, row, column + 1, 3);
        }
    }

    /// The distances of all cells, of which it gives the goal's.
    pub(crate) fn field(&mut self, (start, goal): Trip) -> Option<u32> {
        let mut distances = vec![WALL; self.open.len()];
        self.flood(self.cell(start), &mut distances, 0, 1);
        Some(distances[self.cell(goal)]).filter(|&distance| distance != WALL)
    }

    /// Labels every cell with its region, and gives their number.
    pub(crate) fn regions(&mut self) -> u32 {
        let (mut labels, mut count) = (vec![WALL; self.open.len()], 0);
        for cell in 0..labels.len() {
            if self.open[cell] && labels[cell] == WALL {
                self.flood(cell, &mut labels, count, 0);
                count += 1;
            }
        }
        count
    }

    /// Writes `first` at `start`, and `increase` more with each move from there.
    #[inline(always)]
    fn flood(&mut self, start: usize, values: &mut [u32], first: u32, increase: u32) {
        let (offsets, queue, open) = (self.offsets(), &mut self.queue[..], &self.open[..]);
        (queue[0], values[start]) = (start as u32, first);
        let (mut at, mut end) = (0, 1);
        while at < end {
            let cell = queue[at] as usize;
            let value = values[cell] + increase;
            for next in offsets.map(|offset| cell.wrapping_add(offset)) {
                if open[next] && values[next] == WALL {
                    (values[next], queue[end]) = (value, next as u32);
                    end += 1;
                }
            }
            at += 1;
        }
    }
}
