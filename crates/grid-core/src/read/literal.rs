//! A grid from text that is taken exactly as it is.

use super::error::{Error, ErrorKind};
use crate::{Grid, Pos, Size, say};

impl Grid {
    /// A flat grid with a row for each line of `text` and a cell for each character. There is no
    /// header, and nothing is trimmed or guessed. `is_open` is asked in reading order, so it can
    /// also note where things are.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let mut start = None;
    /// let grid = Grid::from_text("010\n0S1\n", |pos, symbol| {
    ///     if symbol == 'S' {
    ///         start = Some(pos);
    ///     }
    ///     symbol != '1'
    /// })?;
    /// assert_eq!(format!("{grid:?}"), "Grid 2x3\n.#.\n..#");
    /// assert_eq!(start, Some(Pos::new(1, 1)));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the lines differ in length, or there are more than `u32::MAX` cells.
    pub fn from_text(
        text: &str,
        mut is_open: impl FnMut(Pos, char) -> bool,
    ) -> Result<Self, Error> {
        let width = |line: &str| line.chars().count();
        let expected = text.lines().next().map_or(0, width);
        if let Some((line, number)) =
            text.lines().zip(1..).find(|(line, _)| width(line) != expected)
        {
            let cause = say!(row_length, found = width(line), has_header = false, expected);
            return Err(ErrorKind::RowLength.because(cause).at(
                number,
                expected.min(width(line)) + 1,
                line,
            ));
        }
        let size = Size::new(text.lines().count(), expected);
        if u32::try_from(size.cells()).is_err() {
            return Err(
                ErrorKind::TooLarge.because(say!(drawing_too_large, cells = u32::MAX as usize))
            );
        }
        let mut symbols = text.lines().flat_map(str::chars);
        Ok(Self::from_fn(size, |pos| symbols.next().is_some_and(|symbol| is_open(pos, symbol))))
    }
}
