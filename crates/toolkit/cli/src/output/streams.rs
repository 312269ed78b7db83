//! Outputs that are not ordinary files: descriptors that the shell opened, pipes and devices.

use std::fs::File;
use std::io;
use std::path::Path;

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The descriptor itself, if a path leads to `/dev/fd/N` under any of its names. Opening that
/// path would start again at the top of the file, and ask again for permission.
#[cfg(unix)]
pub(super) fn descriptor(path: &Path) -> Option<io::Result<File>> {
    use std::io::Write;
    use std::os::fd::RawFd;
    use std::path::PathBuf;

    /// More than any system follows.
    const MOST_LINKS: usize = 64;

    let descriptors = std::fs::canonicalize("/dev/fd").ok()?;
    let follow = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    let mut names = std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS);
    let name =
        names.find(|name| folder_of(name).canonicalize().is_ok_and(|it| it == descriptors))?;
    let number: RawFd = name.file_name()?.to_str()?.parse().ok()?;
    let file = filedescriptor::FileDescriptor::dup(&number).and_then(|own| own.as_file());
    let file = file.map_err(|_| io::Error::from_raw_os_error(libc::EBADF));
    // Writing nothing fails if it is open only for reading.
    Some(file.and_then(|mut file| file.write(&[]).map(|_| file)))
}

/// Opens a pipe or a device without waiting. A pipe that has no reader yet gives `None`.
#[cfg(unix)]
pub(super) fn probe(path: &Path) -> io::Result<Option<File>> {
    use std::os::unix::fs::{FileTypeExt, OpenOptionsExt};

    let is_pipe = path.metadata()?.file_type().is_fifo();
    match File::options().write(true).custom_flags(libc::O_NONBLOCK).open(path) {
        Err(error) if is_pipe && error.raw_os_error() == Some(libc::ENXIO) => Ok(None),
        opened => opened.map(Some),
    }
}

#[cfg(not(unix))]
pub(super) fn descriptor(_: &Path) -> Option<io::Result<File>> {
    None
}

#[cfg(not(unix))]
pub(super) fn probe(_: &Path) -> io::Result<Option<File>> {
    Ok(None)
}
