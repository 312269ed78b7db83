//! Chooses how large the panels of a picture are, in pixels.

use grid_core::Size;

/// The room for all the panels.
pub(super) const WIDTH: f64 = 1040.0;
pub(super) const HEIGHT: f64 = 720.0;
const LARGEST_CELL: f64 = 44.0;
/// A long, thin maze is stretched to this, or it could not be seen.
const THINNEST_SIDE: f64 = 16.0;
/// A caption of a few words needs this much.
const CAPTION_WIDTH: f64 = 104.0;
const SHORT_CAPTION_WIDTH: f64 = 56.0;
/// The room between panels, which also holds a caption or an exit arrow.
pub(super) const GUTTER: f64 = 36.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Arrangement {
    pub(super) cell_width: f64,
    pub(super) cell_height: f64,
    pub(super) panel_width: f64,
    pub(super) panel_height: f64,
    /// From the left of one panel to the left of the next.
    pub(super) pitch: f64,
    /// Panels side by side.
    pub(super) across: usize,
    /// Whether it may be printed in black and white, and its cells counted with a pencil.
    pub(super) is_on_paper: bool,
}

impl Arrangement {
    /// The arrangement with the largest cells, and of those the widest.
    pub(super) fn best(level: Size, panels: usize, room: (f64, f64)) -> Self {
        let (rows, columns) = (level.rows as f64, level.columns as f64);
        let slot = if panels > 2 { SHORT_CAPTION_WIDTH } else { CAPTION_WIDTH };
        let cell = |across: usize| {
            let share = |room: f64, parts: usize| (room + GUTTER) / parts as f64 - GUTTER;
            let (width, height) = (share(room.0, across), share(room.1, panels.div_ceil(across)));
            if width < slot { 0.0 } else { (width / columns).min(height / rows).min(LARGEST_CELL) }
        };
        let across = (1..=panels).max_by(|&a, &b| cell(a).total_cmp(&cell(b))).unwrap_or(1);
        // Whole pixels keep the edges of cells sharp.
        let cell = if cell(across) >= 4.0 { cell(across).floor() } else { cell(across) };
        let cell_width = cell.max(THINNEST_SIDE / columns);
        let cell_height = cell.max(THINNEST_SIDE / rows);
        let panel_width = cell_width * columns;
        let pitch = panel_width.max(slot) + GUTTER;
        Self {
            cell_width,
            cell_height,
            panel_width,
            panel_height: cell_height * rows,
            pitch,
            across,
            is_on_paper: false,
        }
    }

    /// The shorter side of a cell.
    pub(super) fn cell(&self) -> f64 {
        self.cell_width.min(self.cell_height)
    }

    /// The width of a full row of panels.
    pub(super) fn width(&self) -> f64 {
        self.pitch * self.across as f64 - GUTTER
    }
}
