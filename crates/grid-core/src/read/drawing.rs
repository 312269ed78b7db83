//! Mazes drawn freely: no header, ragged rows, spaces that count, and several to a file.

use std::io::Read;

use super::alphabet::{Alphabet, Glyph, Glyphs, Role};
use super::encoding::CodePage;
use super::error::{Error, ErrorKind, Note};
use super::line::{Line, LineKind};
use super::lines::Lines;
use super::preamble::Titles;
use super::{limits, punctuation, spoilt, strict};
use crate::text::Message;
use crate::{Matrix, Pos, Size, say};

/// Bounds on a whole file, however many drawings it holds.
const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_FILE_ROWS: usize = Drawing::MAX_CELLS / 2;
const MAX_FILE_CELLS: usize = 16 * Drawing::MAX_CELLS;

/// A maze drawn without a header. A space is floor, and so is whatever lies past the end of a row.
///
/// ```
/// use grid_core::{Alphabet, Drawing, Pos, Size};
///
/// let alphabet = Alphabet::new(('#', "wall"), (' ', "floor")).marker('E', "entrance");
/// let drawings = Drawing::read_all(&alphabet, "###\n#E ##\n#####\n\n#e#\n".as_bytes())?;
/// assert_eq!(drawings[0].size(), Size::new(3, 5));
/// assert_eq!(drawings[1].symbol(Pos::new(0, 1)), Some('E'));
/// # Ok::<(), grid_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    symbols: Matrix<u8>,
    rows: Vec<Line>,
    /// The characters of white space that all rows begin with, which are not part of the maze.
    indent: usize,
    notes: Vec<Note>,
}

/// A row, and what lies between it and the row above.
struct Row {
    line: Line,
    blank_lines: usize,
    /// Any title or fence sets a new drawing apart.
    notes: Vec<Note>,
}

impl Drawing {
    /// The most cells in the rectangle around a drawing.
    pub const MAX_CELLS: usize = limits::MAX_DRAWING_CELLS;

    /// Reads every drawing in the input, as forgivingly as [`Format`](crate::Format) does. There is
    /// at least one. Blank lines part them, except that they are spacing if one follows every row.
    ///
    /// # Errors
    /// The first fault in the input, or the failure to read.
    pub fn read_all(alphabet: &Alphabet, input: impl Read) -> Result<Vec<Self>, Error> {
        let mut bytes = Vec::new();
        input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let glyphs = Glyphs::new(alphabet);
        read_all(&bytes, &glyphs, CodePage::default()).or_else(|first| {
            if std::str::from_utf8(&bytes).is_ok() || !bytes.contains(&0x85) {
                return Err(first);
            }
            let further = |second: Error| if second.line() > first.line() { second } else { first };
            read_all(&bytes, &glyphs, CodePage::dos()).map_err(further)
        })
    }

    /// Every way in which `text` departs from one exact drawing: ASCII symbols, LF or CRLF after
    /// every row, and nothing extra.
    pub fn validate(alphabet: &Alphabet, text: impl AsRef<[u8]>) -> Vec<Error> {
        strict::check_drawing(alphabet, text.as_ref())
    }

    /// The rectangle around the drawing.
    pub fn size(&self) -> Size {
        self.symbols.size()
    }

    /// The alphabet's symbol for a cell of that rectangle.
    pub fn symbol(&self, pos: Pos) -> Option<char> {
        self.symbols.get(pos).map(|&symbol| symbol.into())
    }

    /// The lines that were skipped above it.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Places `error` where a cell is written in the input.
    pub fn blame(&self, pos: Pos, error: Error) -> Error {
        let Some(line) = self.rows.get(pos.row) else { return error };
        let (mut index, mut passed) = (self.indent, 0);
        for character in line.text.chars().skip(self.indent) {
            passed += Glyphs::width(character);
            if passed > pos.column {
                return line.blame(index, error);
            }
            index += 1;
        }
        line.blame(index, error)
    }

    fn new(rows: Vec<Line>, notes: Vec<Note>, glyphs: &Glyphs<'_>) -> Result<Self, Error> {
        check_one_form(&rows, glyphs)?;
        let indent = common_indent(&rows, glyphs);
        let (mut cells, mut size) = (Vec::new(), Size::new(0, 0));
        for line in &rows {
            let row = symbols(line, indent, glyphs)?;
            size = Size::new(size.rows + 1, size.columns.max(row.len()));
            if size.cells() > Self::MAX_CELLS {
                return Err(
                    line.blame(0, too_large(say!(drawing_too_large, cells = Self::MAX_CELLS)))
                );
            }
            cells.push(row);
        }
        let symbol = |pos: Pos| cells[pos.row].get(pos.column).copied();
        let symbols = Matrix::from_fn(size, |pos| symbol(pos).unwrap_or(glyphs.alphabet.floor()));
        let drawing = Self { symbols, rows, indent, notes };
        drawing.check_markers(glyphs.alphabet)?;
        Ok(drawing)
    }

    fn check_markers(&self, alphabet: &Alphabet) -> Result<(), Error> {
        for marker in alphabet.with_role(Role::Marker) {
            let mut places = self.symbols.iter().filter(|it| *it.1 == marker.byte).map(|it| it.0);
            let Some(first) = places.next() else {
                let help = say!(missing_marker_in_drawing_help, marker = marker.described());
                return Err(self.rows[0].blame_whole(marker.missing().advising(help)));
            };
            if let Some(second) = places.next() {
                let first = self.blame(first, marker.missing());
                let error = marker.repeated(first.line().unwrap_or(0), first.column().unwrap_or(0));
                return Err(self.blame(second, error));
            }
        }
        Ok(())
    }
}

fn read_all(bytes: &[u8], glyphs: &Glyphs<'_>, code_page: CodePage) -> Result<Vec<Drawing>, Error> {
    let rows = read_rows(Lines::new(bytes, glyphs, code_page)?, bytes.len() > MAX_FILE_BYTES)?;
    let gaps = rows.iter().skip(1).filter(|row| row.notes.is_empty()).map(|row| row.blank_lines);
    let spacing = gaps.min().unwrap_or(0);
    let (mut drawings, mut cells) = (Vec::new(), 0);
    let mut rows = rows.into_iter().peekable();
    while let Some(Row { line, notes, .. }) = rows.next() {
        let continues = |row: &Row| row.notes.is_empty() && row.blank_lines == spacing;
        let rest = std::iter::from_fn(|| rows.next_if(continues)).map(|row| row.line);
        let drawing = Drawing::new([line].into_iter().chain(rest).collect(), notes, glyphs)?;
        cells += drawing.size().cells();
        if cells > MAX_FILE_CELLS {
            return Err(drawing.rows[0].blame(
                0,
                too_large(say!(file_too_large, limit = MAX_FILE_CELLS, unit = "cells")),
            ));
        }
        drawings.push(drawing);
    }
    Ok(drawings)
}

fn read_rows(mut lines: Lines<'_>, is_cut_short: bool) -> Result<Vec<Row>, Error> {
    let glyphs = lines.glyphs;
    let (mut rows, mut titles, mut blank_lines) = (Vec::<Row>::new(), Titles::default(), 0);
    while let Some(line) = lines.next(Drawing::MAX_CELLS)? {
        let kind = line.kind(glyphs);
        let touches_row = rows.last().is_some_and(|row| line.number - row.line.number <= 1);
        match kind {
            LineKind::Blank => blank_lines += 1,
            LineKind::Text if touches_row || spoilt::resembles_row(&line.text, glyphs) => {
                line.check_symbols(glyphs)?
            }
            LineKind::Text | LineKind::Fence => titles.push(line, kind, glyphs)?,
            LineKind::Symbols if rows.len() == MAX_FILE_ROWS => {
                return Err(line.blame(
                    0,
                    too_large(say!(file_too_large, limit = MAX_FILE_ROWS, unit = "rows")),
                ));
            }
            LineKind::Symbols => {
                lines.credit(line.text.len());
                let notes = std::mem::take(&mut titles).into_notes();
                rows.push(Row { line, blank_lines: std::mem::take(&mut blank_lines), notes });
            }
        }
    }
    if is_cut_short {
        return Err(too_large(say!(file_too_large, limit = MAX_FILE_BYTES, unit = "bytes")));
    }
    if rows.is_empty() || titles.texts().next().is_some() {
        return Err(titles.without_maze(glyphs));
    }
    Ok(rows)
}

fn too_large(cause: Message) -> Error {
    ErrorKind::TooLarge.because(cause).advising(say!(too_large_help))
}

/// Among plain rows, `#,#` is a typo and not a spreadsheet's two cells.
fn check_one_form(rows: &[Line], glyphs: &Glyphs<'_>) -> Result<(), Error> {
    let is_plain = |row: &Line| !row.is_from_spreadsheet() && row.text.trim().chars().count() > 1;
    match rows.iter().find(|row| row.is_from_spreadsheet()) {
        Some(odd) if rows.iter().any(is_plain) => {
            Line::new(odd.number, odd.typed().into()).check_symbols(glyphs)
        }
        _ => Ok(()),
    }
}

fn common_indent(rows: &[Line], glyphs: &Glyphs<'_>) -> usize {
    let shared_with_first = |row: &Line| {
        let pairs = rows[0].text.chars().zip(row.text.chars());
        pairs.take_while(|&(a, b)| glyphs.is_blank(a) && glyphs.of(a) == glyphs.of(b)).count()
    };
    rows.iter().map(shared_with_first).min().unwrap_or(0)
}

fn symbols(line: &Line, indent: usize, glyphs: &Glyphs<'_>) -> Result<Vec<u8>, Error> {
    punctuation::check_fields(line, glyphs)?;
    let text = line.text.trim_end_matches(|character| glyphs.is_blank(character));
    let mut row = Vec::with_capacity(text.len());
    for (index, character) in text.chars().enumerate().skip(indent) {
        match glyphs.of(character) {
            Glyph::Cells(symbol, count) => row.resize(row.len() + count, symbol),
            Glyph::Space => row.push(glyphs.alphabet.floor()),
            Glyph::Tab => {
                let error = ErrorKind::Ambiguous.because(say!(tab));
                return Err(line.blame(index, error.advising(say!(tab_help))));
            }
            Glyph::Invisible | Glyph::Foreign => {}
        }
    }
    Ok(row)
}
