//! The text of somebody's source, and the lines of it that other text points at.

use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Text in UTF-8 or in one of the code pages of a Russian Windows.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"ru"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// A line of the source, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    pub number: usize,
    pub text: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) bytes: Vec<u8>,
    pub(crate) text: String,
    /// The file that the compiler is given, which may be a copy under another name.
    pub(crate) file: PathBuf,
}

impl Source {
    pub(crate) fn new(bytes: Vec<u8>, file: PathBuf) -> Self {
        Self { text: decode(&bytes), bytes, file }
    }

    pub(crate) fn line(&self, number: usize) -> Option<SourceLine> {
        let text = self.text.lines().nth(number.checked_sub(1)?)?;
        Some(SourceLine { number, text: text.trim().to_owned() })
    }

    /// The first line that has `needle`, in any letter case.
    pub(crate) fn find(&self, needle: &str) -> Option<SourceLine> {
        self.line(1 + self.text.lines().position(|line| line.to_lowercase().contains(needle))?)
    }

    /// The line that a compiler's message or a frame of a trace names.
    pub(crate) fn named_by(&self, text: &str) -> Option<SourceLine> {
        let name = Path::file_name(&self.file)?.to_string_lossy();
        let (before, after) = text.rsplit_once(&*name)?;
        let number = |text: &str| text.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
        let following =
            [":line ", ":", "(", "\", line "].iter().find_map(|it| number(after.strip_prefix(it)?));
        let preceding = || number(before.split_once(" line ")?.1).filter(|_| after.is_empty());
        let is_whole_name = !before.ends_with(char::is_alphanumeric);
        self.line(following.or_else(preceding).filter(|_| is_whole_name)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_code_pages() {
        assert_eq!(decode("Ответ: 5".as_bytes()), "Ответ: 5");
        assert_eq!(decode(b"\xce\xf2\xe2\xe5\xf2: 5"), "Ответ: 5");
        assert_eq!(decode(b"\x8e\xe2\xa2\xa5\xe2: 5"), "Ответ: 5");
    }

    #[test]
    fn finds_the_line_in_each_language() {
        let source = Source::new("\n".repeat(20).into(), "/home/a.x".into());
        for (text, line) in [
            ("/home/a.x:12:5: error: oops", Some(12)),
            ("a.x(7,3) Error: oops", Some(7)),
            ("  File \"/home/a.x\", line 3, in go", Some(3)),
            ("  $0000401379  main,  line 13 of ../home/a.x", Some(13)),
            ("\tat Main.main(a.x:9)", Some(9)),
            ("   at P.Main() in /home/a.x:line 4", Some(4)),
            ("/home/data.x:12:5: error: oops", None),
            ("/home/a.x: In function 'main':", None),
            ("/home/a.x:99", None),
        ] {
            assert_eq!(source.named_by(text).map(|line| line.number), line, "{text}");
        }
    }
}
