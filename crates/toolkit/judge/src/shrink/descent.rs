//! Cuts slices and clears cells until no single one can go.

use super::edit;
use super::shrinker::{Descent, SMALL_CELLS, Shrinker};
use crate::Trial;
use crate::error::Result;
use grid_gen::Axis;

impl Shrinker<'_, '_> {
    pub(super) fn descend(&mut self, mut trial: Trial) -> Result<Descent> {
        loop {
            let before = self.weight(&trial);
            self.cut_slices(&mut trial)?;
            self.clear_cells(&mut trial)?;
            if self.weight(&trial) == before {
                self.cut_crosses(&mut trial)?;
            }
            if self.weight(&trial) == before {
                return Ok(Descent { trial, is_minimal: !self.is_out_of_time() });
            }
        }
    }

    /// Cuts runs of levels, rows and columns, long runs first.
    fn cut_slices(&mut self, trial: &mut Trial) -> Result<()> {
        let length = |axis: Axis, trial: &Trial| axis.length(trial.test.maze.size());
        let longest = Axis::ALL.map(|axis| length(axis, trial)).into_iter().max().unwrap_or(0);
        for run in halvings(longest) {
            for axis in Axis::ALL {
                let mut start = 0;
                while start + run <= length(axis, trial) && !self.is_out_of_time() {
                    let ways = edit::cuts(self.contest, &trial.test.maze, axis, start..start + run);
                    if !self.improve(trial, ways)? {
                        start += run;
                    }
                }
            }
        }
        Ok(())
    }

    /// Turns runs of walls and the like into floor, long runs first.
    fn clear_cells(&mut self, trial: &mut Trial) -> Result<()> {
        let mut clutter = edit::clutter(self.contest, &trial.test.maze);
        for run in halvings(2 * clutter.len()) {
            let mut kept = Vec::new();
            for cells in clutter.chunks(run) {
                if self.is_out_of_time() {
                    return Ok(());
                }
                if !self.improve(trial, [edit::cleared(self.contest, &trial.test.maze, cells)])? {
                    kept.extend(cells);
                }
            }
            clutter = kept;
        }
        Ok(())
    }

    /// Cuts a row and a column at once, for mistakes that need a square or a diagonal.
    fn cut_crosses(&mut self, trial: &mut Trial) -> Result<()> {
        let size = trial.test.maze.size();
        for cross in size.positions().filter(|pos| pos.level == 0 && size.cells() <= SMALL_CELLS) {
            let ways =
                edit::cuts(self.contest, &trial.test.maze, Axis::Row, cross.row..cross.row + 1);
            let column = cross.column..cross.column + 1;
            let contest = self.contest;
            let ways =
                ways.iter().flat_map(|it| edit::cuts(contest, it, Axis::Column, column.clone()));
            if self.improve(trial, ways)? {
                break;
            }
        }
        Ok(())
    }
}

/// The powers of two up to half of `length`, greatest first.
fn halvings(length: usize) -> impl Iterator<Item = usize> {
    (0..length.max(1).ilog2()).rev().map(|power| 1 << power)
}
