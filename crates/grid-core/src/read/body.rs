//! The rows of a rectangular maze. A clean row goes straight into the planes; any other is cleaned
//! up first, and that is also where its faults get their place.

use super::alphabet::{Glyph, Glyphs};
use super::error::{Error, ErrorKind};
use super::header::{self, Header};
use super::levels::Gaps;
use super::limits::{MAX_SHEET_CELLS, MAX_SIDE_WITHOUT_HEADER};
use super::line::{Line, LineKind};
use super::lines::{Lines, SLACK};
use super::planes::Planes;
use super::punctuation;
use crate::{Size, say};

pub(super) struct Body<'a> {
    lines: Lines<'a>,
    header: Option<Header>,
    layered: bool,
    first_row: &'a Line,
    planes: Planes,
    gaps: Gaps,
}

impl<'a> Body<'a> {
    /// Reads all the rows, and returns them with the size of the maze.
    pub(super) fn read(
        lines: Lines<'a>,
        header: Option<Header>,
        layered: bool,
        first_row: &'a Line,
    ) -> Result<(Planes, Size), Error> {
        let cells = cells(first_row, lines.glyphs)?;
        // The rows are read at their own width: if all agree, it is the header that is wrong.
        let claimed = header.as_ref().map(|header| header.size);
        let planes = Planes::new(lines.glyphs.alphabet, cells.len(), claimed);
        let mut body = Self { lines, header, layered, first_row, planes, gaps: Gaps::default() };
        body.push(first_row, cells)?;
        body.read_rows()?;
        let size = body.size()?;
        Ok((body.planes, size))
    }

    fn read_rows(&mut self) -> Result<(), Error> {
        let (width, most_rows) = (self.planes.width, self.most_rows());
        let mut closed = false;
        loop {
            let planes = &mut self.planes;
            while !closed
                && planes.rows < most_rows
                && self.lines.offer_row(width, |row, line| planes.push_row(row, line).is_ok())?
            {
            }
            planes.forget_refused_row();
            let Some(line) = self.lines.next(width)? else { return Ok(()) };
            match line.kind(self.lines.glyphs) {
                LineKind::Blank if self.layered => self.gaps.blank_line(planes.rows, line.number),
                LineKind::Blank => {}
                LineKind::Fence => closed = true,
                kind if closed || planes.rows == most_rows => return Err(self.surplus(&line, kind)),
                _ => {
                    let cells =
                        cells(&line, self.lines.glyphs).map_err(|it| self.explained(&line, it))?;
                    self.push(&line, cells)?;
                }
            }
        }
    }

    fn most_rows(&self) -> usize {
        let within_limit = MAX_SHEET_CELLS / self.planes.width;
        match &self.header {
            Some(header) if header.size.columns == self.planes.width => header.total_rows(),
            _ => within_limit.clamp(1, MAX_SIDE_WITHOUT_HEADER),
        }
    }

    fn push(&mut self, line: &Line, mut cells: Vec<u8>) -> Result<(), Error> {
        let (glyphs, width, row) = (self.lines.glyphs, self.planes.width, self.planes.rows);
        // Empty columns at the left are a margin only if they are empty all the way down.
        let margin = |line: &Line| {
            line.text.chars().take_while(|&it| glyphs.is_blank(it)).filter(|&it| it == ' ').count()
        };
        if line.is_from_spreadsheet() && margin(line) != margin(self.first_row) {
            let lacking = if margin(line) > margin(self.first_row) { line } else { self.first_row };
            return Err(lacking.blame(0, empty_field(glyphs)));
        }
        if cells.len() != width {
            return Err(self.uneven(line, cells.len()));
        }
        if self.header.is_none() && width > MAX_SIDE_WITHOUT_HEADER {
            return Err(self.surplus(line, LineKind::Symbols));
        }
        self.lines.credit(width);
        cells.resize(width + SLACK, 0);
        let refused = self.planes.push_row(&cells, line.number).err();
        for (marker, seen) in &mut self.planes.markers {
            let Some(first) = seen else { continue };
            if first.row == row {
                first.column_in_line = line.column(index_of_cell(line, first.column, glyphs));
            }
            if let Some(column) = refused.filter(|&column| cells[column] == marker.byte) {
                let error = marker.repeated(first.line, first.column_in_line);
                return Err(line.blame(index_of_cell(line, column, glyphs), error));
            }
        }
        Ok(())
    }

    fn size(&self) -> Result<Size, Error> {
        let (rows, columns) = (self.planes.rows, self.planes.width);
        match &self.header {
            Some(header) if self.layered => self.gaps.check(header, rows, columns),
            Some(header) if header.size == Size::new(rows, columns) => Ok(header.size),
            Some(header) => Err(header.contradicted(Size::new(rows, columns))),
            None if self.layered => self.gaps.infer(self.first_row, rows, columns),
            None => Ok(Size::new(rows, columns)),
        }
    }

    /// `line` has `found` cells, unlike the rows above it.
    fn uneven(&self, line: &Line, found: usize) -> Error {
        let width = self.planes.width;
        let (line, found, expected) = match &self.header {
            Some(header) if header.size.columns == width => (line, found, width),
            Some(header) => (self.first_row, width, header.size.columns),
            None => (line, found, width),
        };
        let cause = say!(row_length, found, has_header = self.header.is_some(), expected);
        let cells = found.abs_diff(expected);
        let help =
            if found < expected { say!(row_short_help, cells) } else { say!(row_long_help, cells) };
        let error = ErrorKind::RowLength.because(cause).advising(help);
        line.blame(index_of_cell(line, found.min(expected), self.lines.glyphs), error)
    }

    /// `line` comes where the maze must have ended.
    fn surplus(&self, line: &Line, kind: LineKind) -> Error {
        let error = match &self.header {
            Some(header) if header.size.columns != self.planes.width => {
                return self.uneven(self.first_row, self.planes.width);
            }
            Some(header)
                if kind == LineKind::Symbols && self.planes.rows == header.total_rows() =>
            {
                let cause = say!(extra_rows, rows = header.total_rows());
                ErrorKind::RowCount.because(cause).advising(say!(extra_rows_help))
            }
            None if self.planes.rows == self.most_rows() || self.planes.rows == 0 => {
                let (cells, side) = (MAX_SHEET_CELLS, MAX_SIDE_WITHOUT_HEADER);
                ErrorKind::TooLarge
                    .because(say!(maze_too_large, cells, side))
                    .advising(say!(maze_too_large_help))
            }
            _ => ErrorKind::Layout
                .because(say!(text_after_maze))
                .advising(say!(text_after_maze_help)),
        };
        line.blame_whole(error)
    }

    /// A line of numbers among the rows is more likely a header than a typo.
    fn explained(&self, line: &Line, error: Error) -> Error {
        let count = header::numbers(line, self.lines.glyphs).map(|numbers| numbers.len());
        if count != Some(header::axes(self.layered).len()) {
            return error;
        }
        error.advising(say!(header_late_help, line = self.first_row.number))
    }
}

/// The symbols on a line. Its cells may all be parted by white space, or none.
pub(super) fn cells(line: &Line, glyphs: &Glyphs<'_>) -> Result<Vec<u8>, Error> {
    punctuation::check_fields(line, glyphs)?;
    let mut cells = Vec::with_capacity(line.text.len() + SLACK);
    let (mut pending_space, mut first_space, mut any_joined) = (None, None, false);
    for (index, character) in line.text.chars().enumerate() {
        match glyphs.of(character) {
            Glyph::Cells(symbol, count) => {
                any_joined |= pending_space.is_none() && !cells.is_empty();
                first_space = first_space.or(pending_space);
                pending_space = None;
                (0..count).for_each(|_| cells.push(symbol));
            }
            Glyph::Space | Glyph::Tab if !cells.is_empty() => {
                pending_space = pending_space.or(Some(index))
            }
            Glyph::Space | Glyph::Tab | Glyph::Invisible => {}
            Glyph::Foreign => return Err(line.unknown(index, character, glyphs)),
        }
    }
    if let Some(index) = first_space.filter(|_| line.is_from_spreadsheet()) {
        return Err(line.blame(index, empty_field(glyphs)));
    }
    let Some(index) = first_space.filter(|_| any_joined) else { return Ok(cells) };
    let help =
        say!(partly_spaced_help, floor = format!("{:?}", char::from(glyphs.alphabet.floor())));
    Err(line.blame(index, ErrorKind::Ambiguous.because(say!(partly_spaced)).advising(help)))
}

fn empty_field(glyphs: &Glyphs<'_>) -> Error {
    let floor = format!("{:?}", char::from(glyphs.alphabet.floor()));
    ErrorKind::Ambiguous.because(say!(empty_field)).advising(say!(empty_field_help, floor))
}

/// The index of the character that gives a cell, or the one after the last cell.
fn index_of_cell(line: &Line, cell: usize, glyphs: &Glyphs<'_>) -> usize {
    let (mut passed, mut after_last) = (0, 0);
    for (index, character) in line.text.chars().enumerate() {
        if let Glyph::Cells(_, count) = glyphs.of(character) {
            (passed, after_last) = (passed + count, index + 1);
            if passed > cell {
                return index;
            }
        }
    }
    after_last
}
