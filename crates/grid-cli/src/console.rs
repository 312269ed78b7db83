//! Standard output and standard error, without the panics of `println!`.

use std::fmt::Display;
use std::io::{self, Write};

use crate::Failure;

/// Writes to standard output.
pub(crate) fn print(text: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()).map_err(|error| {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::unusable(format!("cannot write to standard output: {error}")),
        }
    })
}

/// Writes `LABEL: MESSAGE` to standard error.
pub(crate) fn tell(label: &str, message: impl Display) {
    // With standard error gone, there is nowhere left to complain.
    let _ = io::stderr().write_all(format!("{label}: {message}\n").as_bytes());
}

/// Somebody's text, made unable to start a new line or to command the terminal.
pub(crate) fn inert(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
