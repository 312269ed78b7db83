//! [Connected-component labelling](https://en.wikipedia.org/wiki/Connected-component_labeling) on
//! *runs*, the stretches of open cells along a row. One pass joins each run to those that it touches
//! in the row above, by union-find.

use std::ops::Range;

use crate::{Grid, Pos, Size, bits};

/// The connected regions of a grid, numbered from 0 in the reading order of their first cells.
///
/// Two cells are in one region if moves up, down, left and right join them. A fall cannot be
/// undone, so no region spans two levels.
///
/// ```
/// use grid_core::{Grid, Pos, Regions};
///
/// let grid = Grid::from_text("..#.\n.##.\n#.#.", |_, symbol| symbol == '.')?;
/// let rooms = Regions::new(&grid);
/// assert_eq!(rooms.count(), 3);
/// assert_eq!(rooms.get(Pos::new(2, 3)), Some(1));
/// assert_eq!(rooms.cells(2).collect::<Vec<_>>(), [Pos::new(2, 1)]);
/// # Ok::<(), grid_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    size: Size,
    /// In reading order.
    runs: Vec<Run>,
    /// The first run of each row, through all the levels, and then the number of runs.
    first_in_row: Vec<u32>,
    first_in_region: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    /// Counted through all the levels.
    row: u32,
    first_column: u32,
    end_column: u32,
    /// Until all runs are joined, this is instead an earlier run of the region, or the run itself.
    region: u32,
    /// The region's next run, or 0 after its last.
    next: u32,
}

impl Regions {
    /// Finds the regions, in time and memory that are about linear in the cells.
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let rows = if size.cells() == 0 { 0 } else { size.levels * size.rows };
        let (mut runs, mut first_in_row, mut above) = (Vec::new(), vec![0], 0);
        let mut edges = Vec::new();
        for row in 0..rows {
            let first = runs.len();
            find_edges(grid, Pos::layered(row / size.rows, row % size.rows, 0), &mut edges);
            let run = |(&[first_column, end_column], region): (&[u32; 2], u32)| Run {
                row: row as u32,
                first_column,
                end_column,
                region,
                next: 0,
            };
            runs.extend(edges.as_chunks().0.iter().zip(first as u32..).map(run));
            if row % size.rows > 0 {
                join_rows(&mut runs, above..first);
            }
            above = first;
            first_in_row.push(runs.len() as u32);
        }
        let first_in_region = number(&mut runs);
        Self { size, runs, first_in_row, first_in_region }
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.first_in_region.len()
    }

    /// The region of a cell, unless it is closed or off the grid. It takes a binary search of the row.
    pub fn get(&self, pos: Pos) -> Option<usize> {
        let row = self.size.contains(pos).then(|| pos.level * self.size.rows + pos.row)?;
        let runs = &self.runs[self.first_in_row[row] as usize..self.first_in_row[row + 1] as usize];
        let run = runs.get(runs.partition_point(|run| run.end_column as usize <= pos.column))?;
        (run.first_column as usize <= pos.column).then_some(run.region as usize)
    }

    /// The cells of a region, in reading order. A number that no region has gives none.
    pub fn cells(&self, region: usize) -> impl Iterator<Item = Pos> {
        let first = self.first_in_region.get(region).map(|&run| &self.runs[run as usize]);
        let runs = std::iter::successors(first, |run| {
            (run.next > 0).then(|| &self.runs[run.next as usize])
        });
        runs.flat_map(|run| {
            let (level, row) =
                (run.row as usize / self.size.rows, run.row as usize % self.size.rows);
            (run.first_column..run.end_column)
                .map(move |column| Pos::layered(level, row, column as usize))
        })
    }
}

/// Lists the columns where the row that starts at `first` opens and closes, by turns.
fn find_edges(grid: &Grid, first: Pos, edges: &mut Vec<u32>) {
    let (first, columns) = (grid.layout().index(first), grid.size().columns);
    let mut carry = 0;
    edges.clear();
    for column in (0..=columns).step_by(64) {
        // The word of a narrow row takes in the rows below it.
        let in_row = u64::MAX >> (column + 63).saturating_sub(columns);
        let open = bits::word(grid.bytes(), (first + column) / 8) & in_row;
        let mut changes = open ^ (open << 1 | carry);
        carry = open >> 63;
        while changes != 0 {
            edges.push(column as u32 + changes.trailing_zeros());
            changes &= changes - 1;
        }
    }
}

/// Joins the runs of one row, `above`, to those that they touch of the row that follows them.
fn join_rows(runs: &mut [Run], above: Range<usize>) {
    let (mut upper, mut lower) = (above.start, above.end);
    while upper < above.end && lower < runs.len() {
        let (high, low) = (runs[upper], runs[lower]);
        if high.first_column.max(low.first_column) < high.end_column.min(low.end_column) {
            let (one, other) = (root(runs, upper), root(runs, lower));
            runs[one.max(other)].region = one.min(other) as u32;
        }
        upper += usize::from(high.end_column <= low.end_column);
        lower += usize::from(low.end_column <= high.end_column);
    }
}

/// The first run of a region so far. The way to it is halved for the next time.
fn root(runs: &mut [Run], mut run: usize) -> usize {
    while runs[run].region as usize != run {
        runs[run].region = runs[runs[run].region as usize].region;
        run = runs[run].region as usize;
    }
    run
}

/// Gives each run its region and its next run, and returns the first run of each region.
fn number(runs: &mut [Run]) -> Vec<u32> {
    let (mut firsts, mut lasts) = (Vec::new(), Vec::new());
    for run in 0..runs.len() {
        let earlier = runs[run].region as usize;
        if earlier == run {
            runs[run].region = firsts.len() as u32;
            firsts.push(run as u32);
            lasts.push(run);
        } else {
            runs[run].region = runs[earlier].region;
            let last = std::mem::replace(&mut lasts[runs[run].region as usize], run);
            runs[last].next = run as u32;
        }
    }
    firsts
}
