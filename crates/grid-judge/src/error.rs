//! Why a solution could not be judged. A wrong solution is a verdict, not an error.

use std::io;
use std::path::PathBuf;

/// Something that stops the judging.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The source file is missing or unreadable.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable {
        /// The source as the user named it.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The source's extension is of no known language.
    #[error(
        "cannot tell the language of {}: a source ends in {known}; \
         to judge a ready program, write `judge -- COMMAND`",
        path.display()
    )]
    UnknownLanguage {
        /// The source as the user named it.
        path: PathBuf,
        /// The extensions that are known.
        known: String,
    },
    /// The language's compiler is not installed.
    #[error(
        "a {language} source needs {tools} on PATH; install it, \
         or build the program elsewhere and write `judge -- COMMAND`"
    )]
    NoCompiler {
        /// The language's name.
        language: &'static str,
        /// The programs that were looked for.
        tools: String,
    },
    /// The program would not start.
    #[error("cannot start {program}: {cause}")]
    CannotStart {
        /// The first word of the command.
        program: String,
        /// What the system said.
        cause: String,
    },
    /// The scratch folder or the launcher failed.
    #[error("cannot go on judging: {0}")]
    System(#[from] io::Error),
    /// Ctrl-C, or a request to terminate.
    #[error("interrupted")]
    Interrupted,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
