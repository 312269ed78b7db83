//! Writes a file whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use grid_text::{Message, say};

use crate::console;
use crate::input::Input;
use crate::status::Failure;

/// A file that a command will write.
pub(crate) struct OutputFile {
    path: PathBuf,
}

impl OutputFile {
    /// Refuses one of the `inputs` or `others` that are read, or a missing folder, before any time is
    /// spent on the work.
    pub(crate) fn new(path: &Path, inputs: &[Input], others: &[PathBuf]) -> Result<Self, Failure> {
        let file = Self { path: path.to_owned() };
        let others = others.iter().cloned().map(Input::File);
        if inputs.iter().cloned().chain(others).any(|input| input.is_file(path)) {
            return Err(file.failure(say!(output_is_input)));
        }
        if path.is_dir() {
            return Err(file.failure(say!(output_is_folder)));
        }
        if !folder_of(path).is_dir() {
            return Err(file.failure(say!(output_folder_missing)));
        }
        Ok(file)
    }

    pub(crate) fn name(&self) -> Message {
        self.path.as_path().into()
    }

    pub(crate) fn exists(&self) -> bool {
        self.path.is_file()
    }

    /// Replaces the file in one step, so that a failure leaves it as it was.
    pub(crate) fn write(&self, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
        if self.is_standard_output() {
            // Replacing it would lose what the shell has already sent there.
            return console::print(contents);
        }
        self.replace(contents.as_ref()).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => self.failure(error),
        })
    }

    fn is_standard_output(&self) -> bool {
        let is_own =
            |stdout| same_file::Handle::from_path(&self.path).is_ok_and(|own| own == stdout);
        self.exists() && same_file::Handle::stdout().is_ok_and(is_own)
    }

    fn replace(&self, contents: &[u8]) -> io::Result<()> {
        let existing = fs::metadata(&self.path).ok();
        let is_dangling_link = existing.is_none() && self.path.is_symlink();
        if is_dangling_link || existing.as_ref().is_some_and(|it| !it.is_file()) {
            // A device or a pipe is written to, not replaced.
            return fs::write(&self.path, contents);
        }
        // A link stays a link: it is its target that changes.
        let target = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        if existing.is_some() {
            // Renaming over it would get round its write protection.
            OpenOptions::new().write(true).open(&target)?;
        }
        // Created as any file is, so with the user's usual permissions.
        let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
        let mut draft = tempfile::Builder::new().make_in(folder_of(&target), create)?;
        draft.write_all(contents)?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.persist(&target)?;
        Ok(())
    }

    fn failure(&self, reason: impl Into<Message>) -> Failure {
        say!(cannot_write, file = self.name(), reason).into()
    }
}

/// Makes a file that must not exist yet, and removes it again if it cannot be filled.
pub(crate) fn create(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let filled = fill(&mut File::create_new(path)?);
    filled.inspect_err(|_| drop(fs::remove_file(path)))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
