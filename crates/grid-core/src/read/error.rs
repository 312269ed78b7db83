//! What is wrong with an input, and where.

use std::{fmt, io};

/// The most characters of a line that a message shows.
const EXCERPT_WIDTH: usize = 72;

/// The cause of an [`Error`], for programs to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be read.
    Io,
    /// There is no maze in the input.
    Empty,
    /// The input is binary data.
    NotText,
    /// The input is past a size limit.
    TooLarge,
    /// The header is malformed, or gives other sizes than the rows have.
    Header,
    /// A character that is no symbol of the maze.
    UnknownSymbol,
    /// A row is too short or too long.
    RowLength,
    /// Rows or levels are missing, or there are too many.
    RowCount,
    /// A symbol that must appear once appears again.
    DuplicateMarker,
    /// A symbol that must appear once does not appear.
    MissingMarker,
    /// The input can be read in more than one way.
    Ambiguous,
    /// Text, white space or a line end where none belongs.
    Layout,
    /// The input is well formed, but breaks a rule of its problem.
    Rule,
}

/// A fault in an input: its cause, its place, and the likely mend.
///
/// It prints as `line 3, column 4: MESSAGE`. The alternate form, `{:#}`, adds the offending line
/// with a caret under it, and the mend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    place: Option<Place>,
    help: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    /// Part of the line, and the place of the caret in it.
    excerpt: Option<(String, usize)>,
}

impl Error {
    /// An error with no place yet.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), place: None, help: None }))
    }

    /// Places the error at a line and a character of that line's `text`, both counted from 1.
    #[must_use]
    pub fn at(mut self, line: usize, column: usize, text: &str) -> Self {
        let excerpt = Some(excerpt(text, column.saturating_sub(1)));
        self.0.place = Some(Place { line, column, excerpt });
        self
    }

    /// Places the error on a line whose text is gone.
    pub(super) fn at_unseen(mut self, line: usize, column: usize) -> Self {
        self.0.place = Some(Place { line, column, excerpt: None });
        self
    }

    /// Adds the likely mend.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause in words, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The line, counted from 1, unless the fault is in the input as a whole.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// The character of that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.column)
    }

    /// The likely mend.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { message, place, help, .. } = &*self.0;
        if let Some(Place { line, column, .. }) = place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(message)?;
        if !f.alternate() {
            return Ok(());
        }
        if let Some(Place { line, excerpt: Some((excerpt, caret)), .. }) = place {
            let gutter = line.to_string().len();
            write!(f, "\n  {line} | {excerpt}\n  {:gutter$} | {:caret$}^", "", "")?;
        }
        help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io, format!("cannot read it: {error}"))
    }
}

/// A line that the reader skipped because it is no part of a maze: a title or a code fence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    line: usize,
    what: &'static str,
    excerpt: String,
}

impl Note {
    pub(super) fn skipped(what: &'static str, line: usize, text: &str) -> Self {
        Self { line, what, excerpt: excerpt(text.trim(), 0).0 }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: skipped {}: {}", self.line, self.what, self.excerpt)
    }
}

/// The part of `text` around the character at `index`, and that character's place in it.
fn excerpt(text: &str, index: usize) -> (String, usize) {
    let length = text.chars().count();
    let index = index.min(length);
    let first = index.saturating_sub(EXCERPT_WIDTH / 2).min(length.saturating_sub(EXCERPT_WIDTH));
    let before = if first > 0 { "[..] " } else { "" };
    let after = if first + EXCERPT_WIDTH < length { " [..]" } else { "" };
    let shown: String = text.chars().skip(first).take(EXCERPT_WIDTH).map(visible).collect();
    (format!("{before}{shown}{after}"), before.len() + index - first)
}

/// Keeps the caret in line, and the user's text from commanding the terminal.
fn visible(character: char) -> char {
    match character {
        '\t' => '→',
        '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => '·',
        control if control.is_control() => char::REPLACEMENT_CHARACTER,
        other => other,
    }
}
