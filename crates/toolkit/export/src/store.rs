//! Puts some files on the disk: whole or not at all, and never over anything.

use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::error::Error;

const DRAFT_PREFIX: &str = ".unfinished-export-";
/// Higher levels take several times as long on noisy mazes, for little gain.
const COMPRESSION_LEVEL: i64 = 3;

/// Each file's path, with `/` between folders, and its text.
pub type Files = Vec<(String, String)>;

/// What is to be written, complete in memory.
pub enum Parcel {
    Folder(Files),
    Archive(Vec<u8>),
}

impl Parcel {
    /// A `target` that ends in `.zip` is an archive.
    pub fn new(target: &Path, files: Files) -> io::Result<Self> {
        Ok(if is_archive(target) { Self::Archive(zipped(&files)?) } else { Self::Folder(files) })
    }

    /// Writes a draft on the target's file system, and then renames it.
    pub fn write(&self, target: &Path) -> Result<(), Error> {
        check_vacant(target)?;
        // Without a trailing `/.`, which `rename` refuses.
        let target: PathBuf = std::path::absolute(target)?.components().collect();
        let home = if target.is_dir() { &target } else { target.parent().unwrap_or(&target) };
        fs::create_dir_all(home)?;
        let mut drafts = tempfile::Builder::new();
        drafts.prefix(DRAFT_PREFIX);
        match self {
            Self::Archive(bytes) => {
                let mut draft = drafts.make_in(home, |path| File::create_new(path))?;
                draft.as_file_mut().write_all(bytes)?;
                draft.persist_noclobber(&target).map_err(io::Error::from)?;
            }
            Self::Folder(files) => {
                let scratch = drafts.tempdir_in(home)?;
                let draft = scratch.path().join("package");
                write_files(&draft, files)?;
                // The user's own folder is kept: it may be a mount, a link or the current folder.
                if home == target {
                    move_entries(&draft, home)?
                } else {
                    fs::rename(draft, target)?
                }
            }
        }
        Ok(())
    }
}

/// Refuses a target that is anything but a new name or, for a folder, an empty one.
pub fn check_vacant(target: &Path) -> Result<(), Error> {
    match fs::symlink_metadata(target) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error.into()),
        Ok(_) if is_archive(target) || !target.is_dir() => Err(Error::Exists),
        Ok(_) => match fs::read_dir(target)?.next().transpose()? {
            Some(entry) => Err(Error::NotEmpty(grid_text::file_name(entry.file_name()))),
            None => Ok(()),
        },
    }
}

/// The short name that DOMjudge would take from a written package, if it refuses that.
pub fn refused_name(target: &Path) -> Option<String> {
    let real = fs::canonicalize(target).ok()?;
    let name = if is_archive(target) { real.file_stem() } else { real.file_name() };
    let name = name?.to_string_lossy();
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    (!is_plain).then(|| name.into_owned())
}

fn is_archive(target: &Path) -> bool {
    let is_zip = target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    is_zip && !target.is_dir()
}

/// The files stand at the archive's root, where DOMjudge looks for them.
fn zipped(files: &Files) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(COMPRESSION_LEVEL))
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        archive.start_file(path, options)?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

fn write_files(root: &Path, files: &Files) -> io::Result<()> {
    files.iter().try_for_each(|(path, text)| {
        let path = root.join(path);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        fs::write(path, text)
    })
}

/// Moves all that is in one folder to another, or else takes back what was moved.
fn move_entries(from: &Path, to: &Path) -> Result<(), Error> {
    let names = fs::read_dir(from)?.map(|entry| Ok(entry?.file_name()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.sort();
    for (moved, name) in names.iter().enumerate() {
        let outcome = match fs::symlink_metadata(to.join(name)) {
            Ok(_) => Err(Error::NotEmpty(grid_text::file_name(name))),
            Err(_) => fs::rename(from.join(name), to.join(name)).map_err(Error::from),
        };
        if outcome.is_err() {
            names[..moved]
                .iter()
                .try_for_each(|name| fs::rename(to.join(name), from.join(name)))?;
            return outcome;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
