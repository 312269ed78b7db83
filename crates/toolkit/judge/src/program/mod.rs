//! From what the user names to a command that runs in any folder.

mod build;
mod compile_errors;
mod dialect;
mod habits;
mod installed;
mod java;
mod remarks;
mod runtime;
mod stack;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use build::Build;
pub use dialect::is_source;
pub(crate) use runtime::{environment, memory_allowance, most_memory_allowance, without_noise};

use crate::error::Result;
use crate::report::Rejection;
use crate::run::Launcher;

/// Somebody's solution.
#[derive(Clone, Debug)]
pub enum Submission {
    /// A source file, whose extension tells its language.
    Source(PathBuf),
    /// A program and its arguments; never empty.
    Command(Vec<OsString>),
}

/// The command, and how it was built if it was; or why it cannot be.
type Runnable = std::result::Result<(Vec<OsString>, Option<Build>), Rejection>;

impl Submission {
    /// The source, or the command's program.
    pub fn name(&self) -> &Path {
        match self {
            Self::Source(path) => path,
            Self::Command(words) => Path::new(&words[0]),
        }
    }

    /// `megabytes` is the size of the stack, where a compiler or a runtime sets that.
    pub(crate) fn build(&self, megabytes: u64, launcher: &mut Launcher) -> Result<Runnable> {
        Ok(match self {
            Self::Source(path) => build::build(path, megabytes, launcher)?
                .map(|build| (build.command.clone(), Some(build))),
            Self::Command(words) => Ok((anchored(words), None)),
        })
    }
}

/// The program runs in a scratch folder, so words that name the user's files become full paths.
fn anchored(words: &[OsString]) -> Vec<OsString> {
    let anchor = |(index, word): (usize, &OsString)| {
        let path = Path::new(word);
        let is_bare = path.file_name() == Some(word);
        let keeps_meaning = match index {
            0 => is_bare && which::which(word).is_ok(),
            _ => ["input.txt", "output.txt"].iter().any(|name| word.eq_ignore_ascii_case(name)),
        };
        match path::absolute(path) {
            Ok(full) if path.exists() && !keeps_meaning => full.into(),
            _ => word.clone(),
        }
    };
    words.iter().enumerate().map(anchor).collect()
}
