//! Tells a header from a row, where digits are symbols of the maze.

use super::body::cells;
use super::error::{Error, ErrorKind};
use super::header;
use super::limits::MAX_SIDE_WITHOUT_HEADER;
use super::line::{Line, LineKind};
use super::lines::Lines;
use crate::say;

/// Blank lines count too, and all are held in memory.
const MOST_LINES_AHEAD: usize = 256;

/// Whether `first`, which reads as numbers, is rather the first row of a maze with no header. It is
/// if the lines that a header of `sizes` numbers could take, and the one after, are rows as wide.
pub(super) fn is_first_row(
    first: &Line,
    lines: &mut Lines<'_>,
    sizes: usize,
) -> Result<bool, Error> {
    let glyphs = lines.glyphs;
    if !glyphs.alphabet.has_digits_as_scenery() || header::numbers(first, glyphs).is_none() {
        return Ok(false);
    }
    let width = |line: &Line| cells(line, glyphs).ok().map(|cells| cells.len());
    let Some(columns) = width(first) else { return Ok(false) };
    let (mut ahead, mut rows) = (Vec::new(), vec![first.clone()]);
    while rows.len() <= sizes
        && ahead.len() < MOST_LINES_AHEAD
        && let Some(line) = lines.next(MAX_SIDE_WITHOUT_HEADER)?
    {
        let kind = line.kind(glyphs);
        ahead.push(line.clone());
        match kind {
            LineKind::Blank => {}
            LineKind::Fence => break,
            LineKind::Symbols | LineKind::Text => rows.push(line),
        }
    }
    lines.put_back(ahead);
    if rows.iter().any(|row| width(row) != Some(columns)) {
        return Ok(false);
    }
    let above_last = rows[..rows.len() - 1].iter();
    let mut numbers = above_last.map_while(|row| header::numbers(row, glyphs)).flatten();
    if numbers.nth(sizes - 1).is_some_and(|claimed| claimed.value == columns) {
        let error = ErrorKind::Ambiguous.because(say!(header_or_row));
        return Err(first.blame_whole(error.advising(say!(header_or_row_help))));
    }
    Ok(true)
}
