//! Chooses how large the panels can be on a screen.

use grid_core::Size;

/// The extent of a terminal, in characters.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub columns: usize,
    pub rows: usize,
}

/// Scrolling through this many lines is better than losing detail.
const SCROLLABLE_LINES: usize = 150;
/// A thin side of a long maze is not shrunk below this many characters.
const THINNEST_SIDE: usize = 8;
/// Columns between panels that stand side by side.
pub(super) const GUTTER: usize = 2;

/// What a panel needs around its cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surround {
    /// Whether it has a frame, one character thick.
    pub(super) frame: bool,
    /// The length of the longest caption.
    pub(super) caption: usize,
}

/// How the cells of a level map to characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fit {
    /// The cells that are drawn as one square.
    pub(super) block: Size,
    /// The squares of a panel.
    pub(super) squares: Size,
    /// Characters across a square. Two make it look square.
    pub(super) square_width: usize,
    /// Characters across a panel, with its frame and caption.
    pub(super) panel_width: usize,
    /// Panels side by side.
    pub(super) across: usize,
    lines: usize,
}

impl Fit {
    /// The most detailed fit that is no wider than the screen and not much taller.
    pub(super) fn best(level: Size, panels: usize, surround: Surround, screen: Screen) -> Self {
        let fit = |block: Size, square_width: usize| {
            let squares =
                Size::new(level.rows.div_ceil(block.rows), level.columns.div_ceil(block.columns));
            let frame = 2 * usize::from(surround.frame);
            let panel_width = (squares.columns * square_width + frame).max(surround.caption);
            let across = ((screen.columns + GUTTER) / (panel_width + GUTTER)).clamp(1, panels);
            let lines = panels.div_ceil(across) * (squares.rows + frame + 2);
            Self { block, squares, square_width, panel_width, across, lines }
        };
        let fits = |fit: &Self, lines| fit.panel_width <= screen.columns && fit.lines <= lines;

        let scrollable = SCROLLABLE_LINES.max(screen.rows);
        let whole = [2, 1].map(|square_width| fit(Size::new(1, 1), square_width));
        if let Some(fit) = whole.into_iter().find(|fit| fits(fit, scrollable)) {
            return fit;
        }

        // A character is twice as tall as it is wide, so a block is too.
        let lines = if panels > 2 { scrollable } else { screen.rows };
        let shrunk = |factor: usize| {
            let side = |cells: usize, factor: usize| factor.min(cells.div_ceil(THINNEST_SIDE));
            fit(Size::new(side(level.rows, 2 * factor), side(level.columns, factor)), 1)
        };
        let smallest = level.rows.max(level.columns).div_ceil(THINNEST_SIDE);
        (1..smallest).map(shrunk).find(|fit| fits(fit, lines)).unwrap_or_else(|| shrunk(smallest))
    }

    pub(super) fn is_scaled(&self) -> bool {
        self.block.cells() > 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(rows: usize, columns: usize, panels: usize) -> Fit {
        let surround = Surround { frame: true, caption: 8 };
        Fit::best(Size::new(rows, columns), panels, surround, Screen { columns: 80, rows: 40 })
    }

    #[test]
    fn detail_is_given_up_only_when_it_must_be() {
        assert_eq!((fit(10, 39, 1).square_width, fit(10, 39, 1).is_scaled()), (2, false));
        assert_eq!((fit(10, 78, 1).square_width, fit(10, 78, 1).is_scaled()), (1, false));
        assert!(fit(10, 79, 1).is_scaled());
    }

    #[test]
    fn a_strip_keeps_its_thin_side() {
        assert_eq!(fit(2, 500_000, 1).squares, Size::new(2, 78));
        assert_eq!(fit(500_000, 2, 1).squares, Size::new(36, 2));
    }
}
