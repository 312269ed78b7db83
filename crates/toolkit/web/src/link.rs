//! A draft as the part of an address after `#`. People keep links, so every version stays readable.
//!
//! Version 1 is `v1/PROBLEM/LEVELSxROWSxCOLUMNS/SETTINGS/CELLS`. The settings are numbers parted by
//! `-`. The cells are their symbols in reading order, as zlib in URL-safe Base64 without padding.
//! They come last and have a checksum, so a link that is cut short is never taken for another maze.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use grid_text::{Message, say};

use crate::draft::{Draft, MOST_CELLS};

const VERSION: u32 = 1;

pub(crate) fn write(draft: &Draft) -> String {
    let mut packed = Vec::new();
    let mut encoder = ZlibEncoder::new(draft.cells.as_bytes(), Compression::default());
    encoder.read_to_end(&mut packed).expect("bytes in memory can be deflated to memory");
    let size = Message::list("x", draft.size);
    let settings = Message::list("-", draft.settings.iter().copied());
    format!(
        "v{VERSION}/{}/{size}/{settings}/{}",
        draft.problem,
        BASE64_URL_SAFE_NO_PAD.encode(packed)
    )
}

pub(crate) fn read(link: &str) -> Result<Draft, Message> {
    let (version, rest) = link.split_once('/').unwrap_or_default();
    match version.strip_prefix('v').and_then(|number| number.parse().ok()) {
        Some(VERSION) => first_version(rest).ok_or_else(|| say!(link_broken)),
        Some(version @ VERSION..) => Err(say!(link_newer, version)),
        _ => Err(say!(link_broken)),
    }
}

fn first_version(link: &str) -> Option<Draft> {
    let [problem, size, settings, cells] = link.split('/').collect::<Vec<_>>().try_into().ok()?;
    let size: Vec<usize> = size.split('x').map(|side| side.parse().ok()).collect::<Option<_>>()?;
    let settings =
        settings.split_terminator('-').map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let (packed, mut cells) = (BASE64_URL_SAFE_NO_PAD.decode(cells).ok()?, String::new());
    ZlibDecoder::new(&packed[..]).take(MOST_CELLS as u64 + 1).read_to_string(&mut cells).ok()?;
    Some(Draft { problem: problem.to_owned(), size: size.try_into().ok()?, cells, settings })
}
