//! What is wrong with an input, and where.

use std::{fmt, io};

use crate::say;
use crate::text::{Message, stand_in};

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

impl ErrorKind {
    /// An error with no place yet. Internal to the toolkit.
    #[doc(hidden)]
    pub fn because(self, cause: Message) -> Error {
        Error(Box::new(Details { kind: self, cause: cause.into(), place: None, help: None }))
    }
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
    cause: Worded,
    place: Option<Place>,
    help: Option<Worded>,
}

/// A message, and its English for the methods that lend it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Worded {
    message: Message,
    english: String,
}

impl From<Message> for Worded {
    fn from(message: Message) -> Self {
        Self { english: message.to_string(), message }
    }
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
        kind.because(Message::Text(message.into()))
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
    pub fn with_help(self, help: impl Into<String>) -> Self {
        self.advising(Message::Text(help.into()))
    }

    /// As [`Self::with_help`]. Internal to the toolkit.
    #[doc(hidden)]
    #[must_use]
    pub fn advising(mut self, help: Message) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause in words, without the place.
    pub fn message(&self) -> &str {
        &self.0.cause.english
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
        self.0.help.as_ref().map(|help| &*help.english)
    }

    /// What `{}` prints, and the mend. Internal to the toolkit.
    #[doc(hidden)]
    pub fn in_brief(&self) -> (Message, Option<&Message>) {
        let cause = &self.0.cause.message;
        let placed = |place: &Place| say!(placed, line = place.line, column = place.column, cause);
        let help = self.0.help.as_ref().map(|help| &help.message);
        (self.0.place.as_ref().map_or_else(|| cause.clone(), placed), help)
    }

    /// What `{:#}` prints. Internal to the toolkit.
    #[doc(hidden)]
    pub fn in_full(&self) -> Message {
        let (cause, help) = self.in_brief();
        let mut lines = vec![cause];
        if let Some(Place { line, excerpt: Some((excerpt, caret)), .. }) = &self.0.place {
            let gutter = line.to_string().len();
            lines.push(format!("{line} | {excerpt}").into());
            lines.push(format!("{:gutter$} | {:caret$}^", "", "").into());
        }
        lines.extend(help.map(|mend| say!(help, mend)));
        Message::List("\n  ", lines)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() { self.in_full() } else { self.in_brief().0 }.fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        ErrorKind::Io.because(say!(unreadable, cause))
    }
}

/// A line that the reader skipped because it is no part of a maze: a title or a code fence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    line: usize,
    text: String,
    message: Message,
}

impl Note {
    pub(super) fn skipped(line: usize, text: &str, is_fence: bool) -> Self {
        let text = excerpt(text.trim(), 0).0;
        let message = if is_fence {
            say!(skipped_fence, line, text = &*text)
        } else {
            say!(skipped_title, line, text = &*text)
        };
        Self { line, text, message }
    }

    /// The start of the line. Internal to the toolkit.
    #[doc(hidden)]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What it prints. Internal to the toolkit.
    #[doc(hidden)]
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

/// The part of `text` around the character at `index`, and that character's place in it.
fn excerpt(text: &str, index: usize) -> (String, usize) {
    let length = text.chars().count();
    let index = index.min(length);
    let first = index.saturating_sub(EXCERPT_WIDTH / 2).min(length.saturating_sub(EXCERPT_WIDTH));
    let before = if first > 0 { "[..] " } else { "" };
    let after = if first + EXCERPT_WIDTH < length { " [..]" } else { "" };
    let shown: String = text.chars().skip(first).take(EXCERPT_WIDTH).map(stand_in).collect();
    (format!("{before}{shown}{after}"), before.len() + index - first)
}
