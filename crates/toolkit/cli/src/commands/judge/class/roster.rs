//! Finds the sources of a class, and gives each a short name.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};

use grid_text::{Message, file_name, printable, say};

use super::Entrant;
use crate::folder;
use crate::status::Failure;

/// Of the files that are no sources, more are only counted.
const MOST_NAMED: usize = 10;

pub(super) struct Roster {
    pub(super) entrants: Vec<Entrant>,
    /// A note on the other files of the folders: one of them may be somebody's work.
    pub(super) others: Option<Message>,
}

impl Roster {
    /// A file that is named is always entered, and one in a folder if it has a source's ending.
    pub(super) fn of(arguments: &[PathBuf]) -> Result<Self, Failure> {
        let (mut paths, mut others) = (Vec::new(), Vec::new());
        for argument in arguments {
            for file in folder::files_in(argument)? {
                let is_entered = file == *argument || grid_judge::is_source(&file);
                if is_entered { &mut paths } else { &mut others }.push(file);
            }
        }
        let mut seen = HashSet::new();
        paths.retain(|path| seen.insert(full(path)));
        if paths.is_empty() {
            let folders = Message::list(", ", arguments.iter().map(PathBuf::as_path));
            return Err(say!(no_sources_in, folders).into());
        }

        let first = full(&paths[0]);
        let is_shared = |folder: &&Path| seen.iter().all(|path| path.starts_with(folder));
        let home = first.ancestors().skip(1).find(is_shared).unwrap_or(Path::new(""));
        let entrant = |path: PathBuf| {
            let name = full(&path).strip_prefix(home).map_or_else(|_| file_name(&path), file_name);
            Entrant { name: printable(&name), path }
        };
        let named = others.iter().take(MOST_NAMED).map(PathBuf::as_path);
        let (names, more) = (Message::list(", ", named), others.len().saturating_sub(MOST_NAMED));
        Ok(Self {
            entrants: paths.into_iter().map(entrant).collect(),
            others: (!others.is_empty()).then(|| say!(not_sources, names, more)),
        })
    }
}

fn full(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.to_owned())
}
