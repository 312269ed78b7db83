//! The unforgiving twin of the readers: lists every breach of the exact format.

use std::ops::RangeInclusive;

use super::alphabet::{Alphabet, Glyphs, Role, Symbol};
use super::encoding::CodePage;
use super::error::{Error, ErrorKind};
use super::header;
use super::limits::MAX_DRAWING_CELLS;
use super::line::Line;
use crate::say;
use crate::text::Message;

/// The list stops here: a file with more breaches is not a maze that has gone a little wrong.
const MAX_BREACHES: usize = 1000;

pub(super) fn check_sheet(
    alphabet: &Alphabet,
    layered: bool,
    text: &[u8],
    sides: &RangeInclusive<usize>,
) -> Vec<Error> {
    let mut audit = Audit::new(alphabet);
    let lines = audit.lines(text);
    let Some(first) = lines.first() else { return audit.finish(None) };
    let header_at = lines.iter().take(200).position(|line| sizes(line, layered).is_some());
    let sizes = header_at.and_then(|at| sizes(&lines[at], layered));
    let body = match header_at {
        Some(at) => {
            lines[..at].iter().for_each(|line| audit.extra(line, say!(line_above_header)));
            &lines[at + 1..]
        }
        None => {
            audit.report(header::malformed(first, None, layered));
            let is_row = first.text.chars().all(|it| alphabet.exact(it).is_some());
            &lines[usize::from(!is_row)..]
        }
    };
    if let Some((at, sizes)) = header_at.zip(sizes) {
        audit.header(&lines[at], &sizes, layered, sides);
        audit.shape(&lines[at], body, &sizes);
    }
    body.iter().for_each(|line| audit.symbols(line));
    audit.finish(body.first())
}

pub(super) fn check_drawing(alphabet: &Alphabet, text: &[u8]) -> Vec<Error> {
    let mut audit = Audit::new(alphabet);
    let lines = audit.lines(text);
    for line in &lines {
        if line.text.trim_matches(' ').is_empty() {
            audit.extra(line, say!(blank_line_in_drawing));
        }
        audit.symbols(line);
    }
    audit.finish(lines.first())
}

/// The header's numbers, if the line holds just so many, parted by white space.
fn sizes(line: &Line, layered: bool) -> Option<Vec<usize>> {
    let number = |word: &str| {
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| word.parse().unwrap_or(usize::MAX))
    };
    let sizes: Vec<usize> = line.text.split_whitespace().map(number).collect::<Option<_>>()?;
    (sizes.len() == header::axes(layered).len()).then_some(sizes)
}

struct Audit<'a> {
    alphabet: &'a Alphabet,
    /// The line and column of each marker's first sighting.
    markers: Vec<(Symbol, Option<(usize, usize)>)>,
    breaches: Vec<Error>,
}

impl<'a> Audit<'a> {
    fn new(alphabet: &'a Alphabet) -> Self {
        let markers = alphabet.with_role(Role::Marker).map(|marker| (marker, None)).collect();
        Self { alphabet, markers, breaches: Vec::new() }
    }

    fn is_full(&self) -> bool {
        self.breaches.len() >= MAX_BREACHES
    }

    fn report(&mut self, breach: Error) {
        if !self.is_full() {
            self.breaches.push(breach);
        }
    }

    fn extra(&mut self, line: &Line, cause: Message) {
        self.report(
            line.blame(0, ErrorKind::Layout.because(cause).advising(say!(extra_line_help))),
        );
    }

    /// Splits the text, and reports its encoding and line ends.
    fn lines(&mut self, text: &[u8]) -> Vec<Line> {
        if let Some((encoding, length)) = encoding_rs::Encoding::for_bom(text) {
            let cause = say!(byte_order_mark, encoding = encoding.name());
            let error = ErrorKind::Layout.because(cause).advising(say!(byte_order_mark_help));
            self.report(error.at(1, 1, ""));
            let (decoded, _) = encoding.decode_without_bom_handling(&text[length..]);
            return self.split(decoded.as_bytes());
        }
        self.split(text)
    }

    fn split(&mut self, text: &[u8]) -> Vec<Line> {
        let (glyphs, mut code_page) = (Glyphs::new(self.alphabet), CodePage::default());
        let (mut lines, mut first_ending, mut blank_run) = (Vec::new(), None, 0);
        for raw in text.split_inclusive(|&byte| byte == b'\n') {
            let ending = ["\r\n", "\n"].into_iter().find(|it| raw.ends_with(it.as_bytes()));
            let bytes = &raw[..raw.len() - ending.map_or(0, str::len)];
            let line = Line::new(lines.len() + 1, code_page.decode(bytes, &glyphs));
            let fault = match ending {
                None => Some(say!(no_last_line_end)),
                Some(_) if *first_ending.get_or_insert(ending) == ending => None,
                Some(_) => Some(say!(mixed_line_ends)),
            };
            if let Some(fault) = fault {
                let error = ErrorKind::Layout.because(fault).advising(say!(line_ends_help));
                self.report(line.blame(line.text.chars().count(), error));
            }
            blank_run = if bytes.is_empty() { blank_run + 1 } else { 0 };
            lines.push(line);
            if blank_run > MAX_BREACHES || lines.len() > MAX_DRAWING_CELLS {
                break;
            }
        }
        lines
    }

    fn header(
        &mut self,
        line: &Line,
        sizes: &[usize],
        layered: bool,
        sides: &RangeInclusive<usize>,
    ) {
        let exact = sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        if line.text != exact && !sizes.contains(&usize::MAX) {
            let error = ErrorKind::Header.because(say!(header_inexact));
            self.report(line.blame(0, error.advising(say!(header_differs_help, mended = exact))));
        }
        for ((size, axis), word) in
            sizes.iter().zip(header::axes(layered)).zip(line.text.split_whitespace())
        {
            if !sides.contains(size) {
                let (least, most, axis) = (*sides.start(), *sides.end(), say!(axis, axis = *axis));
                let cause = say!(size_out_of_range, axis, least, most);
                let offset = word.as_ptr().addr() - line.text.as_ptr().addr();
                let index = line.text[..offset].chars().count();
                self.report(line.blame(index, ErrorKind::Rule.because(cause)));
            }
        }
    }

    /// Checks the rows' lengths and number, and the blank lines between levels.
    fn shape(&mut self, header: &Line, body: &[Line], sizes: &[usize]) {
        let (levels, height, width) = match *sizes {
            [levels, height, width] => (levels, height, width),
            [height, width] => (1, height, width),
            _ => return,
        };
        let (total, mut rows, mut is_parted) = (levels.saturating_mul(height), 0usize, true);
        for line in body {
            let needs_gap = !is_parted && rows < total && rows.is_multiple_of(height);
            let length = line.text.chars().count();
            if line.text.trim().is_empty() {
                if !needs_gap {
                    self.extra(line, say!(blank_line));
                }
                is_parted = true;
                continue;
            }
            if needs_gap {
                let error = ErrorKind::Layout.because(say!(no_blank_line));
                self.report(line.blame(0, error));
            }
            if rows >= total {
                let cause = say!(extra_rows, rows = total);
                self.report(line.blame(0, ErrorKind::RowCount.because(cause)));
            } else if length != width {
                let cause = say!(row_characters, found = length, expected = width);
                self.report(line.blame(length.min(width), ErrorKind::RowLength.because(cause)));
            }
            (rows, is_parted) = (rows + 1, false);
        }
        if rows < total {
            let found = say!(extent, count = rows, axis = "rows");
            let cause = say!(header_differs, found, claimed = total);
            self.report(header.blame(0, ErrorKind::RowCount.because(cause)));
        }
    }

    fn symbols(&mut self, line: &Line) {
        // The same wrong character many times in one line is one breach.
        let mut reported = Vec::new();
        for (index, character) in line.text.chars().enumerate() {
            if self.is_full() {
                return;
            }
            let marker = self.markers.iter_mut().find(|(it, _)| char::from(it.byte) == character);
            let breach = match marker {
                Some((marker, Some((line, column)))) => marker.repeated(*line, *column),
                Some((_, first)) => {
                    *first = Some((line.number, index + 1));
                    continue;
                }
                None if self.alphabet.exact(character).is_some() => continue,
                None => self.alphabet.unknown(character),
            };
            if !reported.contains(&character) {
                reported.push(character);
                self.report(line.blame(index, breach));
            }
        }
    }

    fn finish(mut self, first_row: Option<&Line>) -> Vec<Error> {
        if self.is_full() {
            self.breaches.sort_by_key(|breach| (breach.line(), breach.column()));
            let cause = say!(too_many_breaches, breaches = MAX_BREACHES);
            self.breaches.push(ErrorKind::TooLarge.because(cause));
            return self.breaches;
        }
        match first_row {
            Some(row) => {
                let missing = self.markers.iter().filter(|(_, seen)| seen.is_none());
                self.breaches.extend(missing.map(|(marker, _)| row.blame(0, marker.missing())));
            }
            None => self.report(ErrorKind::Empty.because(say!(no_maze))),
        }
        self.breaches.sort_by_key(|breach| (breach.line(), breach.column()));
        self.breaches
    }
}
