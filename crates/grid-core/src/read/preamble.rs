//! Everything above the first row: titles, a code fence, and the header if there is one.

use super::alphabet::Glyphs;
use super::digits;
use super::error::{Error, ErrorKind, Note};
use super::header::{self, Header, Number};
use super::limits::MAX_SIDE_WITHOUT_HEADER;
use super::line::{Line, LineKind};
use super::lines::Lines;
use super::{punctuation, spoilt};
use crate::say;

/// More lines of text than this above a maze mean that the file is something else.
const MAX_TITLES: usize = 200;

pub(super) struct Preamble {
    pub(super) header: Option<Header>,
    pub(super) first_row: Line,
    pub(super) notes: Vec<Note>,
}

/// The lines of text met while waiting for a maze.
#[derive(Default)]
pub(super) struct Titles {
    lines: Vec<(Line, LineKind)>,
}

impl Titles {
    pub(super) fn push(
        &mut self,
        line: Line,
        kind: LineKind,
        glyphs: &Glyphs<'_>,
    ) -> Result<(), Error> {
        self.lines.push((line, kind));
        if self.lines.len() > MAX_TITLES { Err(self.without_maze(glyphs)) } else { Ok(()) }
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|(_, kind)| *kind != LineKind::Fence).map(|(line, _)| line)
    }

    /// The error where no maze follows.
    pub(super) fn without_maze(&self, glyphs: &Glyphs<'_>) -> Error {
        let Some(first) = self.texts().next() else {
            return ErrorKind::Empty.because(say!(empty_input));
        };
        let suspect =
            self.texts().find(|line| spoilt::resembles_row(&line.text, glyphs)).unwrap_or(first);
        suspect
            .check_symbols(glyphs)
            .err()
            .unwrap_or_else(|| suspect.blame_whole(ErrorKind::Empty.because(say!(no_maze_follows))))
    }

    pub(super) fn into_notes(self) -> Vec<Note> {
        let note = |(line, kind): (Line, LineKind)| {
            Note::skipped(line.number, line.typed(), kind == LineKind::Fence)
        };
        self.lines.into_iter().map(note).collect()
    }
}

pub(super) fn read(lines: &mut Lines<'_>, layered: bool) -> Result<Preamble, Error> {
    let (glyphs, needed) = (lines.glyphs, header::axes(layered).len());
    let mut titles = Titles::default();
    let mut numbers: Vec<Number> = Vec::new();
    let incomplete =
        |numbers: &[Number]| header::malformed(&numbers[0].line, Some(numbers.len()), layered);
    while numbers.len() < needed {
        let Some(line) = lines.next(MAX_SIDE_WITHOUT_HEADER)? else {
            return Err(if numbers.is_empty() {
                titles.without_maze(glyphs)
            } else {
                incomplete(&numbers)
            });
        };
        let is_row = numbers.is_empty() && digits::is_first_row(&line, lines, needed)?;
        match (header::numbers(&line, glyphs).filter(|_| !is_row), line.kind(glyphs)) {
            (_, LineKind::Blank) => {}
            (Some(more), _) => {
                if more.len() == needed {
                    demote_to_titles(&mut numbers, &mut titles, glyphs)?;
                }
                numbers.extend(more);
            }
            (None, LineKind::Symbols) if numbers.is_empty() => {
                check_titles_without_header(&titles, &line, glyphs, layered)?;
                return Ok(Preamble { header: None, first_row: line, notes: titles.into_notes() });
            }
            (None, LineKind::Symbols) => return Err(incomplete(&numbers)),
            (None, kind) => {
                demote_to_titles(&mut numbers, &mut titles, glyphs)?;
                titles.push(line, kind, glyphs)?;
            }
        }
    }
    if numbers.len() > needed {
        return Err(incomplete(&numbers));
    }
    let header = Header::new(numbers)?;
    while let Some(line) = lines.next(header.size.columns)? {
        match line.kind(glyphs) {
            LineKind::Blank => {}
            LineKind::Fence => titles.push(line, LineKind::Fence, glyphs)?,
            _ => {
                return Ok(Preamble {
                    header: Some(header),
                    first_row: line,
                    notes: titles.into_notes(),
                });
            }
        }
    }
    let error = ErrorKind::RowCount.because(say!(header_alone));
    Err(header.blame(error.advising(say!(header_alone_help))))
}

/// Numbers that turn out not to begin the header were a title, such as the number of a test.
fn demote_to_titles(
    numbers: &mut Vec<Number>,
    titles: &mut Titles,
    glyphs: &Glyphs<'_>,
) -> Result<(), Error> {
    numbers.dedup_by_key(|number| number.line.number);
    numbers.drain(..).try_for_each(|number| titles.push(number.line, LineKind::Text, glyphs))
}

/// With no header to count the rows by, a line is skipped only if it can be neither a row nor a
/// header with a typo in it.
fn check_titles_without_header(
    titles: &Titles,
    first_row: &Line,
    glyphs: &Glyphs<'_>,
    layered: bool,
) -> Result<(), Error> {
    let width = |line: &Line| -> usize {
        line.text.chars().filter(|&it| !glyphs.is_blank(it)).map(Glyphs::width).sum()
    };
    let row_width = width(first_row);
    let is_empty_row =
        |line| first_row.is_from_spreadsheet() && punctuation::is_empty_row(line, glyphs);
    for line in titles.texts().filter(|line| !is_empty_row(line)) {
        let words = line.text.split_whitespace();
        let is_spelt_like_a_row = words.clone().count() == 1 || words.count() == row_width;
        let first_alphanumeric = line.text.chars().find(|it| it.is_alphanumeric());
        if spoilt::resembles_row(&line.text, glyphs)
            || (is_spelt_like_a_row && width(line) == row_width)
        {
            let may_be_title = line.text.contains(char::is_alphabetic)
                && spoilt::has_words(&line.text, glyphs)
                && !spoilt::has_formula_error(&line.text);
            line.check_symbols(glyphs).map_err(|error| {
                if may_be_title { error.advising(say!(title_or_row_help)) } else { error }
            })?;
        }
        if first_alphanumeric.is_some_and(|it| it.is_ascii_digit()) {
            return Err(header::malformed(line, None, layered));
        }
    }
    Ok(())
}
