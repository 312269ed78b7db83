//! From what the user names to a command that runs in any folder.

mod build;
mod java;
mod runtime;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

pub(crate) use build::Built;
pub(crate) use runtime::{environment, memory_allowance, most_memory_allowance, without_noise};

use crate::error::Result;
use crate::run::Launcher;

/// Somebody's solution.
#[derive(Clone, Debug)]
pub enum Submission {
    /// A source file, whose extension tells its language.
    Source(PathBuf),
    /// A program and its arguments; never empty.
    Command(Vec<OsString>),
}

impl Submission {
    pub(crate) fn build(&self, launcher: &mut Launcher) -> Result<Built> {
        match self {
            Self::Source(source) => build::build(source, launcher),
            Self::Command(words) => Ok(Built::Command(anchored(words))),
        }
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
