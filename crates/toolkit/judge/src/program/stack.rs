//! On Windows the size of a program's stack is a field of its file, whichever compiler made it.

use std::path::Path;
use std::{fs, io};

use crate::run::MEGABYTE;

/// Each thread reserves as much, and a 32-bit program has only 2 GB of addresses.
const MOST_MEGABYTES: u64 = 256;

/// Where the Portable Executable format gives the place of its header.
const HEADER_POINTER: usize = 0x3C;
/// The place of `SizeOfStackReserve` in that header, or of its low half.
const STACK_RESERVE: usize = 96;

/// Lets the stack of a program for Windows grow to so many megabytes.
pub(super) fn enlarge(program: &Path, megabytes: u64) -> io::Result<()> {
    let mut bytes = fs::read(program)?;
    if let Some(field) = reserve(&mut bytes) {
        let wanted = (megabytes.min(MOST_MEGABYTES) * MEGABYTE) as u32;
        *field = wanted.max(u32::from_le_bytes(*field)).to_le_bytes();
        fs::write(program, bytes)?;
    }
    Ok(())
}

fn reserve(program: &mut [u8]) -> Option<&mut [u8; 4]> {
    let start = u32::from_le_bytes(*program.get(HEADER_POINTER..)?.first_chunk()?);
    let header = program.get_mut(start as usize..).filter(|it| it.starts_with(b"PE\0\0"))?;
    header.get_mut(STACK_RESERVE..)?.first_chunk_mut()
}
