//! The maze that is being drawn.

use grid_core::{Pos, Size};
use grid_gen::{Axis, Sketch};
use grid_text::{Message, say};
use serde::{Deserialize, Serialize};

use crate::playground::Playground;

/// The largest maze of any statement. Beyond it an edit would take seconds.
pub(crate) const MOST_CELLS: usize = 1_000_000;

/// As the script keeps it.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Draft {
    pub problem: String,
    /// Levels, rows and columns.
    pub size: [usize; 3],
    /// A symbol for each.
    pub cells: String,
    pub settings: Vec<u32>,
}

/// A draft that has only its problem's symbols, each marker once, and settings within their ranges.
/// The reader may still refuse it.
pub(crate) struct Maze {
    pub problem: &'static Playground,
    pub sketch: Sketch,
    pub settings: Vec<u32>,
}

/// Levels, rows and columns as a size, unless that is empty or too large.
pub(crate) fn checked_size([levels, rows, columns]: [usize; 3]) -> Result<Size, Message> {
    match levels.checked_mul(rows).and_then(|it| it.checked_mul(columns)) {
        Some(1..=MOST_CELLS) => Ok(Size::layered(levels, rows, columns)),
        _ => Err(say!(too_large, cells = MOST_CELLS)),
    }
}

pub(crate) fn sides(size: Size) -> [usize; 3] {
    Axis::ALL.map(|axis| axis.length(size))
}

impl Maze {
    pub(crate) fn of(draft: Draft, problems: &[&'static Playground]) -> Option<Self> {
        let problem = *problems.iter().find(|problem| problem.name == draft.problem)?;
        let (size, cells) = (checked_size(draft.size).ok()?, draft.cells.as_bytes());
        let is_once = |(marker, _)| cells.iter().filter(|&&cell| cell == marker).count() == 1;
        let mut settings = problem.settings.iter().zip(&draft.settings);
        let is_sound = cells.len() == size.cells()
            && (size.levels == 1 || problem.course.generator.smallest.levels > 1)
            && cells.iter().all(|&cell| problem.look(cell).is_some())
            && problem.markers().all(is_once)
            && draft.settings.len() == problem.settings.len()
            && settings.all(|(setting, value)| setting.range.contains(value));
        let sketch = is_sound.then(|| Sketch::from_fn(size, |pos| cells[size.index(pos)]))?;
        Some(Self { problem, sketch, settings: draft.settings })
    }

    pub(crate) fn into_draft(self) -> Draft {
        Draft {
            problem: self.problem.name.to_owned(),
            size: sides(self.sketch.size()),
            cells: self.sketch.cells().iter().map(|&cell| char::from(cell)).collect(),
            settings: self.settings,
        }
    }

    /// Slices come and go just before the last one, and new ones continue the border, so a fence
    /// stays whole. A marker that loses its cell takes the nearest one.
    pub(crate) fn resized(self, size: Size) -> Self {
        let (old, floor) = (self.sketch.size(), self.problem.floor().0);
        let source = |pos: Pos, axis: Axis| {
            let (slice, last, old_last) =
                (axis.of(pos), axis.length(size) - 1, axis.length(old) - 1);
            match slice {
                _ if slice == last && (old_last > 0 || last == 0) => (old_last, false),
                _ if slice < old_last.max(1) => (slice, false),
                _ => (old_last.saturating_sub(1), true),
            }
        };
        let mut sketch = Sketch::from_fn(size, |pos| {
            let [level, row, column] = Axis::ALL.map(|axis| source(pos, axis));
            let symbol = self.sketch[Pos::layered(level.0, row.0, column.0)];
            let is_terrain = matches!(self.problem.look(symbol), Some(crate::Look::Terrain(_)));
            let continues_border = size.is_border(pos) && is_terrain && !level.1;
            if (level.1 || row.1 || column.1) && !continues_border { floor } else { symbol }
        });
        for (marker, _) in self.problem.markers() {
            if sketch.find(marker).is_none() {
                let was = self.sketch.marker(marker);
                let is_taken = |pos| self.problem.markers().any(|(other, _)| sketch[pos] == other);
                let nearness = |&pos: &Pos| {
                    let apart: usize =
                        Axis::ALL.map(|it| it.of(pos).abs_diff(it.of(was))).iter().sum();
                    (sketch[pos] != floor, apart)
                };
                let place = size.positions().filter(|&pos| !is_taken(pos)).min_by_key(nearness);
                sketch[place.expect("the smallest size has room for the markers")] = marker;
            }
        }
        Self { sketch, ..self }
    }
}
