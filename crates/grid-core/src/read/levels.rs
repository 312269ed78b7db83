//! Where one level ends and the next begins, by the header and by the blank lines.

use super::error::{Error, ErrorKind};
use super::header::Header;
use super::line::Line;
use crate::{Size, say};

/// A run of blank lines.
#[derive(Clone, Copy)]
struct Gap {
    rows_above: usize,
    first_line: usize,
    lines: usize,
}

#[derive(Default)]
pub(super) struct Gaps(Vec<Gap>);

impl Gaps {
    pub(super) fn blank_line(&mut self, rows_above: usize, line: usize) {
        match self.0.last_mut() {
            Some(gap) if gap.rows_above == rows_above => gap.lines += 1,
            _ => self.0.push(Gap { rows_above, first_line: line, lines: 1 }),
        }
    }

    fn between_rows(&self, rows: usize) -> impl Iterator<Item = Gap> {
        self.0.iter().copied().filter(move |gap| gap.rows_above < rows)
    }

    /// The gaps that stand out. Where every row is followed by one, the narrowest are only spacing.
    fn breaks(&self, rows: usize) -> Vec<Gap> {
        let is_spaced = self.between_rows(rows).count() + 1 == rows;
        let spacing = self.between_rows(rows).map(|gap| gap.lines).min().filter(|_| is_spaced);
        self.between_rows(rows).filter(|gap| Some(gap.lines) != spacing).collect()
    }

    /// The size of a maze without a header.
    pub(super) fn infer(
        &self,
        first_row: &Line,
        rows: usize,
        columns: usize,
    ) -> Result<Size, Error> {
        let breaks = self.breaks(rows);
        let Some(first) = breaks.first() else {
            let error = ErrorKind::Ambiguous.because(say!(levels_unmarked));
            return Err(first_row.blame_whole(error.advising(say!(levels_unmarked_help))));
        };
        match odd_level(&breaks, first.rows_above, rows, false) {
            Some(error) => Err(error),
            None => Ok(Size::layered(breaks.len() + 1, first.rows_above, columns)),
        }
    }

    /// The header's size, unless the rows or the blank lines tell another story.
    pub(super) fn check(
        &self,
        header: &Header,
        rows: usize,
        columns: usize,
    ) -> Result<Size, Error> {
        let (breaks, height) = (self.breaks(rows), header.size.rows);
        let is_level_end = |gap: &Gap| gap.rows_above.is_multiple_of(height);
        let drawn_height = match breaks.first() {
            Some(first) if !breaks.iter().all(is_level_end) => Some(first.rows_above)
                .filter(|&first| odd_level(&breaks, first, rows, true).is_none()),
            _ => Some(height).filter(|_| rows.is_multiple_of(height)),
        };
        let found = drawn_height.map(|height| Size::layered(rows / height, height, columns));
        // A stray blank line does no harm while every level also ends at one.
        let ends_are_marked =
            self.between_rows(rows).filter(is_level_end).count() + 1 == header.size.levels;
        let adds_up = (rows, columns) == (header.total_rows(), header.size.columns);
        match found {
            Some(size) if size == header.size => Ok(size),
            Some(size) => Err(header.contradicted(size)),
            None if adds_up && ends_are_marked => Ok(header.size),
            None if breaks.is_empty() => {
                let (claimed_rows, claimed_columns) = (header.total_rows(), header.size.columns);
                let cause = say!(rows_in_all, rows, columns, claimed_rows, claimed_columns);
                Err(header
                    .blame(ErrorKind::RowCount.because(cause).advising(say!(rows_in_all_help))))
            }
            None => Err(odd_level(&breaks, height, rows, true).unwrap_or_else(|| {
                header.contradicted(Size::layered(breaks.len() + 1, height, columns))
            })),
        }
    }
}

/// The error for the first level between `breaks` that does not have `height` rows.
fn odd_level(breaks: &[Gap], height: usize, rows: usize, has_header: bool) -> Option<Error> {
    let ends = breaks.iter().map(|gap| gap.rows_above).chain([rows]);
    let (level, end) = ends.enumerate().find(|&(level, end)| end != (level + 1) * height)?;
    let (gap, is_above) = (breaks.get(level).or(breaks.last())?, level < breaks.len());
    let (level, rows) = (level + 1, end - level * height);
    let cause = say!(level_height, level, is_above, rows, has_header, expected = height);
    Some(
        ErrorKind::RowCount
            .because(cause)
            .at(gap.first_line, 1, "")
            .advising(say!(level_height_help)),
    )
}
