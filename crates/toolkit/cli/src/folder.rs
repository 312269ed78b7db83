//! The files of a folder that the user names.

use std::path::{Path, PathBuf};

use grid_text::{Message, say};
use walkdir::{DirEntry, WalkDir};

use crate::status::Failure;

/// Those at any depth, by name, and without the hidden ones. Anything but a folder stands for itself.
pub(crate) fn files_in(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_hidden = |entry: &DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(|entry| !is_hidden(entry)) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            // Whoever opens it next tells of the fault, in its place among the others.
            Err(error) if error.depth() > 0 => files.extend(error.path().map(Path::to_owned)),
            Err(error) => {
                let cause = error.into_io_error().map(Message::from);
                return Err(
                    say!(cannot_list, folder = path, cause = Message::list("", cause)).into()
                );
            }
        }
    }
    Ok(files)
}
