//! Packs long lists of numbers into short text. `page/script/unpack.js` is the other half.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::bufread::ZlibEncoder;

/// Higher levels take several times as long on a million cells, and save little.
const COMPRESSION_LEVEL: Compression = Compression::new(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    /// For a file.
    Deflated,
    /// For a scene that is unpacked at once: inflating would take the script longer than drawing.
    Plain,
}

/// The numbers as LEB128, in Base64.
pub(super) fn numbers(packing: Packing, numbers: impl IntoIterator<Item = u64>) -> String {
    let mut bytes = Vec::new();
    for mut number in numbers {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    if packing == Packing::Plain {
        return BASE64_STANDARD.encode(bytes);
    }
    let mut deflated = Vec::new();
    let mut encoder = ZlibEncoder::new(&bytes[..], COMPRESSION_LEVEL);
    encoder.read_to_end(&mut deflated).expect("bytes in memory can be deflated to memory");
    BASE64_STANDARD.encode(deflated)
}

/// Distances as differences, which are nearly all ±1 and so pack well.
///
/// Each is taken from the cell before it, else the one above it, else the last one reached.
/// The code is 0 for a cell that is not reached, and 1, 2, 3, 4… for a difference of 0, -1, 1, -2…
pub(super) fn differences(distances: &[Option<u32>], columns: usize) -> impl Iterator<Item = u64> {
    let mut last = 0;
    distances.iter().enumerate().map(move |(index, &distance)| {
        let Some(distance) = distance else { return 0 };
        let back = |cells| distances[index.checked_sub(cells)?];
        let base = back(1).or_else(|| back(columns)).unwrap_or(last);
        last = distance;
        2 * u64::from(distance.abs_diff(base)) + u64::from(distance >= base)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn differences_prefer_the_left_then_above_then_the_last() {
        let distances = [Some(5), Some(4), None, None, Some(5), None, Some(9), None, None];
        let codes: Vec<u64> = differences(&distances, 3).collect();
        assert_eq!(codes, [11, 2, 0, 0, 3, 0, 9, 0, 0]);
    }
}
