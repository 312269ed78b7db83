//! Zip files for Windows, and tarballs for the rest. Neither holds a date or an owner.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::Platform;

/// Contents by path, with `/` between folders.
pub(super) type Files = BTreeMap<String, Vec<u8>>;

/// 1980, since `tar` warns of anything much earlier.
const TIME: u64 = 315_532_800;

/// `programs` are the files that may be run.
pub(super) fn pack(platform: Platform, files: &Files, programs: &[String]) -> Result<Vec<u8>> {
    let path = |name| format!("{}/{name}", platform.folder());
    if platform == Platform::Windows {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(path(name), SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        return Ok(zip.finish()?.into_inner());
    }
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if programs.contains(name) { 0o755 } else { 0o644 });
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(TIME);
        tar.append_data(&mut header, path(name), &bytes[..])?;
    }
    Ok(tar.into_inner()?.finish()?)
}

pub(super) fn unpack(platform: Platform, archive: &[u8], into: &Path) -> Result<()> {
    match platform {
        Platform::Windows => ZipArchive::new(Cursor::new(archive))?.extract(into)?,
        _ => tar::Archive::new(GzDecoder::new(archive)).unpack(into)?,
    }
    Ok(())
}
