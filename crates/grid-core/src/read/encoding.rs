//! From the encodings that editors and consoles save in, to UTF-8.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, IBM866, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::alphabet::{Glyph, Glyphs, is_separator};

/// The byte with which DOS programs end a text file.
pub(super) const END_OF_FILE: u8 = 0x1a;

const SNIFFED_BYTES: usize = 256;

/// The input without its byte order mark, and as UTF-8 if it was UTF-16.
pub(super) fn narrowed<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut head = Vec::with_capacity(2 * SNIFFED_BYTES);
    input.by_ref().take(SNIFFED_BYTES as u64).read_to_end(&mut head)?;
    let (encoding, mark) = Encoding::for_bom(&head).unwrap_or_else(|| (unmarked(&head), 0));
    // A terminal would wait for a second end of input if it were asked again.
    let rest = input.take(if head.len() < SNIFFED_BYTES { 0 } else { u64::MAX });
    head.drain(..mark);
    let input = Cursor::new(head).chain(rest);
    if encoding == UTF_8 {
        return Ok(Box::new(input));
    }
    let input = WithoutOddEnd { input: BufReader::new(input), is_odd: false };
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(input)))
}

/// In UTF-16 every ASCII character has a zero byte, always on the same side.
fn unmarked(head: &[u8]) -> &'static Encoding {
    let zeros = |side| head.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (0, high) if high * 8 > head.len() => UTF_16LE,
        (high, 0) if high * 8 > head.len() => UTF_16BE,
        _ => UTF_8,
    }
}

/// DOS ends even UTF-16 with its one byte, which a decoder would take for half a character.
struct WithoutOddEnd<R> {
    input: R,
    is_odd: bool,
}

impl<R: BufRead> Read for WithoutOddEnd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.is_odd ^= count % 2 == 1;
        let may_be_end = self.is_odd && buffer[..count].ends_with(&[END_OF_FILE]);
        Ok(count - usize::from(may_be_end && self.input.fill_buf()?.is_empty()))
    }
}

/// Tells UTF-8, CP1251 and CP866 apart, by which of them makes a line a row of maze symbols.
///
/// Validity alone would not do: a CP1251 `Т` before an ellipsis is valid UTF-8 too.
#[derive(Clone, Copy, Default)]
pub(super) struct CodePage {
    /// The encoding of the rows so far. A file does not change it halfway.
    settled: Option<&'static Encoding>,
}

impl CodePage {
    /// For a second try: byte 0x85 is an ellipsis in CP1251, but the letter `Е` in CP866.
    pub(super) fn dos() -> Self {
        Self { settled: Some(IBM866) }
    }

    pub(super) fn decode(&mut self, line: &[u8], glyphs: &Glyphs<'_>) -> String {
        let read_as = |encoding: &'static Encoding| encoding.decode_without_bom_handling(line).0;
        if line.is_ascii() {
            return read_as(UTF_8).into_owned();
        }
        if let Some(encoding) = self.settled {
            return read_as(encoding).into_owned();
        }
        let readings = [UTF_8, WINDOWS_1251, IBM866].map(|it| (it, read_as(it)));
        if let Some((encoding, row)) =
            readings.iter().find(|it| glyphs.first_foreign(&it.1).is_none())
        {
            self.settled = Some(encoding);
            return row.to_string();
        }
        // A title, a header or a typo: the likeliest reading has letters rather than signs, and
        // then the most of what belongs in a maze or between the numbers of a header.
        let oddities = |text: &Cow<'_, str>| {
            let foreign =
                text.chars().filter(|&it| glyphs.of(it) == Glyph::Foreign && !is_separator(it));
            (foreign.clone().filter(|it| !matches!(it, 'А'..='я')).count(), foreign.count())
        };
        match readings.map(|(_, text)| text) {
            [Cow::Borrowed(valid_utf8), ..] => valid_utf8.to_owned(),
            [_, windows, dos] => std::cmp::min_by_key(windows, dos, oddities).into_owned(),
        }
    }
}
