//! Where mazes, routes and rules come from.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use grid_core::{Error, ErrorKind};

use crate::{Failure, Problem, console};

/// A file, or standard input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Standard input, written `-`.
    Stdin,
    /// A file.
    File(PathBuf),
}

impl Input {
    pub(crate) fn named(argument: &Path) -> Self {
        if argument == Path::new("-") { Self::Stdin } else { Self::File(argument.to_owned()) }
    }

    /// The inputs that arguments name. Standard input can be read only once.
    pub(crate) fn all_named(arguments: &[PathBuf]) -> Result<Vec<Self>, Failure> {
        let inputs: Vec<Self> = arguments.iter().map(|argument| Self::named(argument)).collect();
        if inputs.iter().filter(|input| **input == Self::Stdin).count() > 1 {
            return Err(Failure::unusable("standard input (-) is named more than once"));
        }
        Ok(inputs)
    }

    /// The name as it was given.
    pub(crate) fn argument(&self) -> Cow<'_, str> {
        match self {
            Self::Stdin => "-".into(),
            Self::File(path) => path.to_string_lossy(),
        }
    }

    /// A fault in this input, with its line and caret.
    pub fn failure(&self, error: &Error) -> Failure {
        Failure::unusable(format!("{self}: {error:#}"))
    }

    fn open(&self) -> Result<Box<dyn Read>, Error> {
        let Self::File(path) = self else { return Ok(Box::new(io::stdin().lock())) };
        match File::open(path) {
            Ok(file) => Ok(Box::new(file)),
            Err(error) if error.kind() == io::ErrorKind::NotFound && is_bare_word(path) => {
                let help = "if it is meant as a command, it goes first; --help lists them";
                Err(Error::from(error).with_help(help))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The mazes in this input.
    pub(crate) fn mazes<P: Problem>(&self, problem: &P) -> Result<Vec<P::Maze>, Error> {
        problem.read(&mut self.open()?)
    }

    /// The mazes in this input, after telling the user of any lines that were skipped.
    pub(crate) fn read_mazes<P: Problem>(&self, problem: &P) -> Result<Vec<P::Maze>, Failure> {
        let mazes = self.mazes(problem).map_err(|error| self.failure(&error))?;
        for note in mazes.iter().flat_map(P::notes) {
            console::tell("note", format!("{self}: {note}"));
        }
        Ok(mazes)
    }

    /// All its bytes, unless there are more than `limit`.
    pub(crate) fn read_bytes(&self, limit: usize) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.open()?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limit {
            let message = format!("it is past the size limit of {limit} bytes");
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        Ok(bytes)
    }

    /// All its text, in UTF-8 or as a byte order mark says, unless it is over `limit` bytes.
    pub fn read_text(&self, limit: usize) -> Result<String, Failure> {
        let bytes = self.read_bytes(limit).map_err(|error| self.failure(&error))?;
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        Ok(text.trim_end_matches('\x1a').to_owned())
    }

    /// Whether this is the same file as the regular file at `path`, under any name.
    pub(crate) fn is_file(&self, path: &Path) -> bool {
        let own = match self {
            Self::Stdin => same_file::Handle::stdin(),
            // Opening a named pipe would wait for its writer.
            Self::File(own) if own.is_file() => same_file::Handle::from_path(own),
            Self::File(_) => return false,
        };
        path.is_file()
            && own.is_ok_and(|own| same_file::Handle::from_path(path).is_ok_and(|it| it == own))
    }
}

/// The name for messages.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::File(_) => f.write_str(&console::inert(&self.argument())),
        }
    }
}

fn is_bare_word(path: &Path) -> bool {
    path.to_str().is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_lowercase()))
}

/// Whether standard input is a terminal or the null device, so that no maze is on its way.
pub(crate) fn stdin_is_idle() -> bool {
    io::stdin().is_terminal() || stdin_is_null()
}

#[cfg(unix)]
fn stdin_is_null() -> bool {
    use std::os::unix::fs::{FileTypeExt, MetadataExt};

    let stdin = same_file::Handle::stdin().and_then(|stdin| stdin.as_file().metadata());
    stdin.is_ok_and(|stdin| {
        stdin.file_type().is_char_device()
            && std::fs::metadata("/dev/null").is_ok_and(|null| null.rdev() == stdin.rdev())
    })
}

#[cfg(windows)]
fn stdin_is_null() -> bool {
    winapi_util::file::typ(winapi_util::HandleRef::stdin()).is_ok_and(|kind| kind.is_char())
}
