//! Writes a file whole or not at all.
//!
//! A file is rewritten where it lies, so that it keeps its owner and its links, and its folder need
//! not be writable.

mod destination;
mod streams;

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use grid_text::{Message, say};
use same_file::Handle;

pub(crate) use self::destination::Destination;
use self::streams::folder_of;
use crate::input::Input;
use crate::signals;
use crate::status::Failure;

/// A file that a command will write.
pub(crate) struct OutputFile {
    path: PathBuf,
    kind: Kind,
}

enum Kind {
    /// An ordinary file, whether or not it exists yet.
    Plain,
    /// A file that the shell opened for this process, and that may hold what others sent there.
    Inherited(File),
    /// A device or a pipe. Writing may wait for a reader, so that is left until the end. One that is
    /// there already is held, and sees the end of the file even if the run fails.
    Stream { _held: Option<File> },
}

impl OutputFile {
    /// Refuses one of the `inputs` or `others` that are read, or a place that cannot be written,
    /// before any time is spent on the work.
    pub(crate) fn new(path: &Path, inputs: &[Input], others: &[PathBuf]) -> Result<Self, Failure> {
        let refusal = |reason| failure(path, reason);
        // Before anything is opened here, which could take the number of a closed descriptor.
        let descriptor =
            streams::descriptor(path).transpose().map_err(|error| refusal(error.into()))?;
        let others = others.iter().cloned().map(Input::File);
        if inputs.iter().cloned().chain(others).any(|input| input.is_file(path)) {
            return Err(refusal(say!(output_is_input)));
        }
        if path.is_dir() {
            return Err(refusal(say!(output_is_folder)));
        }
        if !folder_of(path).is_dir() {
            return Err(refusal(say!(output_folder_missing)));
        }
        let kind = descriptor.map_or_else(|| Kind::of(path), |file| Ok(Kind::Inherited(file)));
        let kind = kind.map_err(|error| refusal(error.into()))?;
        Ok(Self { path: path.to_owned(), kind })
    }

    pub(crate) fn name(&self) -> Message {
        self.path.as_path().into()
    }

    /// Whether writing would replace something.
    pub(crate) fn exists(&self) -> bool {
        matches!(self.kind, Kind::Plain) && self.path.is_file()
    }

    /// A failure leaves an ordinary file as it was.
    pub(crate) fn write(&self, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
        let written = match &self.kind {
            Kind::Plain => signals::outlast().and_then(|()| rewrite(&self.path, contents.as_ref())),
            Kind::Inherited(file) => (&*file).write_all(contents.as_ref()),
            Kind::Stream { .. } => {
                signals::stop_catching();
                fs::write(&self.path, contents)
            }
        };
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => failure(&self.path, error.into()),
        })
    }
}

impl Kind {
    fn of(path: &Path) -> io::Result<Self> {
        let is_new = match fs::metadata(path) {
            Ok(found) if !found.is_file() => {
                return Ok(Self::Stream { _held: streams::probe(path)? });
            }
            found => found.is_err(),
        };
        if let Ok(own) = Handle::from_path(path) {
            // Through the stream itself, whose position the shell shares.
            let mut streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
            if let Some(stream) = streams.find(|stream| *stream == own) {
                return stream.as_file().try_clone().map(Self::Inherited);
            }
        }

        drop(open(path)?);
        if is_new {
            remove(path);
        }
        Ok(Self::Plain)
    }
}

fn open(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}

/// Removes a file that this run made. A link to it stays.
fn remove(path: &Path) {
    let _ = fs::canonicalize(path).and_then(fs::remove_file);
}

/// Writes over a file, and puts back what it held if the new contents do not fit.
fn rewrite(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old_length = fs::metadata(path).map(|found| found.len());
    let (mut file, length, mut covered) = (open(path)?, contents.len() as u64, Vec::new());
    // A file that may only be written can still be cut back to its length.
    let _ = File::open(path).and_then(|old| old.take(length).read_to_end(&mut covered));
    let written = file.write_all(contents).and_then(|()| match old_length {
        Ok(old_length) if old_length > length => file.set_len(length),
        _ => Ok(()),
    });
    written.inspect_err(|_| match old_length {
        Ok(old_length) => {
            let _ = file.set_len(old_length);
            let _ = file.rewind().and_then(|()| file.write_all(&covered));
        }
        Err(_) => remove(path),
    })
}

/// Makes a file that must not exist yet, and removes it again if it cannot be filled.
pub(crate) fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| remove(path))
}

/// As [`create`], for a text that people open in an editor.
pub(crate) fn create_for_editors(path: &Path, text: &str) -> io::Result<()> {
    // Without the mark, Delphi, Visual Studio and an old Notepad take UTF-8 for the local code page.
    let mark = if text.is_ascii() { "" } else { "\u{feff}" };
    create(path, &format!("{mark}{text}"))
}

/// Tries `make` on a name, then on the same with `-2`, `-3` and so on, while it finds them taken.
pub(crate) fn under_free_name(
    folder: &Path,
    stem: &str,
    ending: &str,
    make: impl Fn(&Path) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let mut path = folder.join(format!("{stem}{ending}"));
    for number in 2.. {
        match make(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path = folder.join(format!("{stem}-{number}{ending}"));
            }
            made => return made.map(|()| path),
        }
    }
    Ok(path)
}

fn failure(file: &Path, reason: Message) -> Failure {
    say!(cannot_write, file, reason).into()
}
