//! Standard output and standard error, without the panics of `println!`.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use grid_text::{Message, say};
use grid_view::terminal::{Screen, with_light_lines};

use crate::status::{Failure, Status};
use crate::status_line;
use crate::wording::word;

/// What is assumed of a file or a pipe.
const DEFAULT_SCREEN: Screen = Screen { columns: 100, rows: 50 };

/// Nothing can be read on less, so lines are left to wrap.
const SMALLEST_SCREEN: Screen = Screen { columns: 20, rows: 16 };

pub(crate) fn print(text: impl AsRef<[u8]>) -> Result<(), Failure> {
    let written = status_line::suspended(|| {
        let mut stdout = io::stdout().lock();
        stdout.write_all(text.as_ref()).and_then(|()| stdout.flush())
    });
    written.map_err(|cause| match cause.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => say!(cannot_print, cause).into(),
    })
}

/// An exit status must not depend on anybody reading the output.
pub(crate) fn even_if_unread(printed: Result<(), Failure>) -> Result<(), Failure> {
    printed.or_else(|failure| if let Failure::ClosedPipe = failure { Ok(()) } else { Err(failure) })
}

/// Writes a line to standard error.
pub(crate) fn tell(message: Message) {
    let line = word(message) + "\n";
    // With standard error gone, there is nowhere left to complain.
    let _ = status_line::suspended(|| io::stderr().write_all(line.as_bytes()));
}

/// Tells the user why a command stops, and gives its exit status.
pub(crate) fn report(failure: Failure) -> Status {
    let Failure::Unusable(reason) = failure else { return Status::Success };
    tell(say!(error, reason));
    Status::Unusable
}

/// COLUMNS and LINES, else the terminal's own size.
pub(crate) fn screen() -> Screen {
    let measured = terminal_size::terminal_size_of(io::stdout())
        .map(|(width, height)| Screen { columns: width.0.into(), rows: height.0.into() });
    let Screen { columns, rows } = measured.unwrap_or(DEFAULT_SCREEN);
    let setting = |name| {
        let value: u16 = std::env::var(name).ok()?.parse().ok()?;
        (value > 0).then_some(usize::from(value))
    };
    Screen {
        columns: setting("COLUMNS").unwrap_or(columns).max(SMALLEST_SCREEN.columns),
        rows: setting("LINES").unwrap_or(rows).max(SMALLEST_SCREEN.rows),
    }
}

/// Prints styled text, without the styles unless colour is wanted and will work.
pub(crate) fn print_styled(styled: &str) -> Result<(), Failure> {
    let stdout = io::stdout();
    let is_wanted = AutoStream::choice(&stdout) != ColorChoice::Never;
    // A Windows console has to be asked to understand the codes, and an old one cannot.
    let works =
        || !stdout.is_terminal() || anstyle_query::windows::enable_ansi_colors() != Some(false);
    let text = match is_wanted && works() {
        true => styled.to_owned(),
        false => anstream::adapter::strip_str(styled).to_string(),
    };
    // Windows Terminal borrows what its font lacks, but the older console draws a box.
    let is_old = cfg!(windows) && stdout.is_terminal() && std::env::var_os("WT_SESSION").is_none();
    print(if is_old { with_light_lines(&text) } else { text })
}
