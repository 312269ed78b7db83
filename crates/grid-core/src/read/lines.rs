//! The input as numbered lines of text, streamed through a small buffer.

use std::io::{self, Read};

use super::alphabet::{Glyph, Glyphs};
use super::encoding::{self, CodePage, END_OF_FILE};
use super::error::{Error, ErrorKind};
use super::line::{Line, LineKind};
use super::punctuation;
use crate::say;

/// Small enough to stay in the processor's cache, large enough for few system calls.
const BUFFER_BYTES: usize = 32 * 1024;

/// Bytes that can be read past the end of a row, so that its last vector needs no special case.
pub(super) const SLACK: usize = 64;

/// An input may spend this many bytes, plus `BYTES_PER_CELL` for each cell that it has delivered.
/// No real file comes near, and it ends an endless stream of blank lines or titles.
const FREE_BYTES: u64 = 4 << 20;
const BYTES_PER_CELL: u64 = 64;

/// A Cyrillic letter and a no-break space.
const WIDEST_CELL_BYTES: usize = 4;

/// Unicode's next line, line separator and paragraph separator.
const WIDE_LINE_ENDS: [&[u8]; 3] = [b"\xc2\x85", b"\xe2\x80\xa8", b"\xe2\x80\xa9"];

pub(super) struct Lines<'a> {
    pub(super) glyphs: &'a Glyphs<'a>,
    input: Box<dyn Read + 'a>,
    code_page: CodePage,
    /// `buffer[start..end]` is unread, and at least `SLACK` bytes follow it.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    input_ended: bool,
    saw_end_of_file_byte: bool,
    saw_spreadsheet: bool,
    number: usize,
    allowance: u64,
    /// Lines that were read ahead, the next one last.
    returned: Vec<Line>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(
        input: impl Read + 'a,
        glyphs: &'a Glyphs<'a>,
        code_page: CodePage,
    ) -> Result<Self, Error> {
        Ok(Self {
            glyphs,
            input: encoding::narrowed(input)?,
            code_page,
            buffer: vec![0; BUFFER_BYTES + SLACK],
            start: 0,
            end: 0,
            input_ended: false,
            saw_end_of_file_byte: false,
            saw_spreadsheet: false,
            number: 0,
            allowance: FREE_BYTES,
            returned: Vec::new(),
        })
    }

    /// The fast path. If a line end comes after exactly `width` bytes, offers them to `accept`,
    /// followed by `SLACK` more and with their line number. A line that it refuses stays unread.
    #[inline]
    pub(super) fn offer_row(
        &mut self,
        width: usize,
        accept: impl FnOnce(&[u8], usize) -> bool,
    ) -> Result<bool, Error> {
        while self.end - self.start < width + 2 && self.refill()? {}
        let length = match self.buffer[self.start..self.end].get(width..) {
            Some([b'\n', ..]) => width + 1,
            Some([b'\r', b'\n', ..]) => width + 2,
            _ => return Ok(false),
        };
        let accepted = !self.saw_end_of_file_byte
            && self.returned.is_empty()
            && accept(&self.buffer[self.start..], self.number + 1);
        if accepted {
            self.start += length;
            self.number += 1;
            self.credit(width);
        }
        Ok(accepted)
    }

    /// Records that the input has delivered cells, which entitles it to go on.
    pub(super) fn credit(&mut self, cells: usize) {
        self.allowance += BYTES_PER_CELL * cells as u64;
    }

    /// The next line, where a row of up to `widest` cells may come.
    pub(super) fn next(&mut self, widest: usize) -> Result<Option<Line>, Error> {
        if let line @ Some(_) = self.returned.pop() {
            return Ok(line);
        }
        let longest = FREE_BYTES as usize + WIDEST_CELL_BYTES * widest;
        let (length, ending) = self.find_line_end(longest)?;
        if length == 0 && ending == Some(0) {
            return Ok(None);
        }
        let mut bytes = &self.buffer[self.start..self.start + length];
        let is_past_the_end = self.saw_end_of_file_byte;
        while let [before @ .., END_OF_FILE] = bytes {
            (bytes, self.saw_end_of_file_byte) = (before, true);
        }
        if ending.is_none() {
            bytes = &bytes[..bytes.len().min(BUFFER_BYTES)];
        }
        self.number += 1;
        let line = Line::new(self.number, self.code_page.decode(bytes, self.glyphs));
        check_is_text(&line)?;
        let Some(ending) = ending else {
            let error = ErrorKind::TooLarge.because(say!(line_too_long));
            return Err(line.blame(0, error.advising(say!(wrong_file_help))));
        };
        if is_past_the_end && line.kind(self.glyphs) != LineKind::Blank {
            let error = ErrorKind::Ambiguous.because(say!(text_after_end_of_file));
            return Err(line.blame_whole(error.advising(say!(text_after_end_of_file_help))));
        }
        if self.allowance == 0 {
            let error = ErrorKind::TooLarge.because(say!(no_rows_for_long));
            return Err(line.blame(0, error.advising(say!(wrong_file_help))));
        }
        self.allowance = self.allowance.saturating_sub((length + ending) as u64);
        self.start += length + ending;
        Ok(self.without_punctuation(line))
    }

    fn without_punctuation(&mut self, line: Line) -> Option<Line> {
        if let Some(row) = punctuation::spreadsheet_row(&line, self.glyphs) {
            self.saw_spreadsheet = true;
            return Some(row);
        }
        if self.saw_spreadsheet && punctuation::is_empty_row(&line, self.glyphs) {
            return Some(Line::new(line.number, String::new()));
        }
        let Some(strings) = punctuation::strings(&line, self.glyphs) else { return Some(line) };
        self.put_back(strings);
        self.returned.pop()
    }

    /// Gives back the lines that were read last, so that they come again.
    pub(super) fn put_back(&mut self, lines: Vec<Line>) {
        self.returned.extend(lines.into_iter().rev());
    }

    /// The length of the next line and of its line end, or no end where it is not worth waiting for.
    fn find_line_end(&mut self, longest: usize) -> io::Result<(usize, Option<usize>)> {
        let mut searched = 0;
        loop {
            let unread = &self.buffer[self.start..self.end];
            // The last two bytes may be the start of a line end, so they wait for more.
            let decidable = unread.len().saturating_sub(if self.input_ended { 0 } else { 2 });
            for at in searched..decidable {
                let ending = match unread[at] {
                    b'\n' => 1,
                    b'\r' => 1 + usize::from(unread.get(at + 1) == Some(&b'\n')),
                    0xc2 | 0xe2 => {
                        let wide = WIDE_LINE_ENDS.iter().find(|end| unread[at..].starts_with(end));
                        wide.map_or(0, |end| end.len())
                    }
                    _ => 0,
                };
                if ending > 0 {
                    return Ok((at, Some(ending)));
                }
            }
            if self.input_ended {
                return Ok((decidable, Some(0)));
            }
            let is_junk =
                |&byte: &u8| byte.is_ascii() && self.glyphs.of(byte.into()) == Glyph::Foreign;
            let is_long = decidable > FREE_BYTES as usize;
            if decidable > longest || (is_long && unread[searched..decidable].iter().any(is_junk)) {
                return Ok((decidable, None));
            }
            searched = decidable;
            self.refill()?;
        }
    }

    /// Reads more, and tells whether there was any. The buffer grows only when data has filled it.
    #[cold]
    fn refill(&mut self) -> io::Result<bool> {
        if self.input_ended {
            return Ok(false);
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end + SLACK == self.buffer.len() {
            self.buffer.resize(self.buffer.len() + BUFFER_BYTES, 0);
        }
        let room = self.end..self.buffer.len() - SLACK;
        let count = loop {
            match self.input.read(&mut self.buffer[room.clone()]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.end += count;
        self.input_ended = count == 0;
        Ok(count > 0)
    }
}

fn check_is_text(line: &Line) -> Result<(), Error> {
    let is_binary = |byte: u8| byte < b' ' && !matches!(byte, b'\t' | b'\x0c' | b'\x1b');
    let Some(offset) = line.text.bytes().position(is_binary) else { return Ok(()) };
    let byte = format!("{:02X}", line.text.as_bytes()[offset]);
    let error =
        ErrorKind::NotText.because(say!(binary_data, byte)).advising(say!(binary_data_help));
    Err(line.blame(line.text[..offset].chars().count(), error))
}
