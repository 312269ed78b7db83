//! Where mazes, routes and rules come from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use grid_core::{Error, ErrorKind, Note};
use grid_text::{Message, file_name, say};

use crate::console;
use crate::problem::Problem;
use crate::status::Failure;

/// A file, or standard input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Stdin,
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
            return Err(say!(stdin_twice).into());
        }
        Ok(inputs)
    }

    /// The name as it was given.
    pub(crate) fn argument(&self) -> String {
        match self {
            Self::Stdin => "-".into(),
            Self::File(path) => file_name(path),
        }
    }

    /// Something said of this input, after its name.
    pub(crate) fn about(&self, text: impl Into<Message>) -> Message {
        say!(about_file, file = self, text)
    }

    /// Tells the user of a line that was skipped.
    pub(crate) fn tell(&self, note: &Note) {
        console::tell(say!(note, text = self.about(note.message())));
    }

    /// A fault in this input, with its line and caret.
    pub fn failure(&self, error: &Error) -> Failure {
        self.about(error.in_full()).into()
    }

    fn open(&self) -> Result<Box<dyn Read>, Error> {
        let Self::File(path) = self else { return Ok(Box::new(io::stdin().lock())) };
        match File::open(path) {
            Ok(file) => Ok(Box::new(file)),
            Err(error) if error.kind() == io::ErrorKind::NotFound && is_bare_word(path) => {
                Err(Error::from(error).advising(say!(command_goes_first)))
            }
            Err(error) => Err(error.into()),
        }
    }

    pub(crate) fn mazes<P: Problem>(&self, problem: &P) -> Result<Vec<P::Maze>, Error> {
        problem.read(&mut self.open()?)
    }

    /// The mazes in this input, after telling the user of any lines that were skipped.
    pub(crate) fn read_mazes<P: Problem>(&self, problem: &P) -> Result<Vec<P::Maze>, Failure> {
        let mazes = self.mazes(problem).map_err(|error| self.failure(&error))?;
        mazes.iter().flat_map(P::notes).for_each(|note| self.tell(note));
        Ok(mazes)
    }

    /// All its bytes, unless there are more than `limit`.
    pub(crate) fn read_bytes(&self, limit: usize) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.open()?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limit {
            return Err(ErrorKind::TooLarge.because(say!(input_too_large, limit)));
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
impl From<&Input> for Message {
    fn from(input: &Input) -> Self {
        match input {
            Input::Stdin => say!(stdin),
            Input::File(path) => path.as_path().into(),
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
