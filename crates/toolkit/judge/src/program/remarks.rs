//! What matters in a compiler's messages.

use grid_text::{Message, say};

use crate::report::{Cause, Rejection};
use crate::source::Source;

/// More are most likely the same one again.
const MOST_WARNINGS: usize = 3;

/// Only PascalABC.NET has these, in lower case.
const PASCAL_ABC: [&str; 12] = [
    "for var ",
    "foreach ",
    "println",
    "readinteger",
    "readlninteger",
    "readstring",
    "readlnstring",
    ":= new ",
    ":=new ",
    "queue<",
    "list<",
    "##",
];

/// The warnings that are nearly always faults, by words of gcc, clang or Free Pascal.
fn meaning(warning: &str) -> Option<(&'static str, Message)> {
    let has = |signs: &[&str]| signs.iter().any(|sign| warning.contains(sign));
    Some(match () {
        () if has(&["-Wreturn-type", "result does not seem to be set"]) => {
            ("missing-return", say!(missing_return))
        }
        () if has(&["-Wuninitialized"]) => ("uninitialised", say!(warned_uninitialised)),
        () if has(&["assignment used as truth", "assignment as a condition"]) => {
            ("assignment-in-condition", say!(assignment_in_condition))
        }
        () if has(&["-Wempty-body"]) => ("empty-body", say!(empty_body)),
        () if has(&["-Wformat="]) && !has(&["too many arguments"]) => {
            ("wrong-format", say!(wrong_format))
        }
        () if has(&["-Warray-bounds", "-Waggressive-loop"]) => {
            ("index-out-of-range", say!(warned_index))
        }
        () if has(&["-Wunused-value"]) => ("no-effect", say!(no_effect)),
        () if has(&["-Wmultichar"]) => ("two-byte-character", say!(two_byte_character)),
        () => return None,
    })
}

pub(super) fn warnings(source: &Source, messages: &str) -> Vec<Cause> {
    let mut found: Vec<Cause> = Vec::new();
    for message in messages.lines() {
        // C's own `main` needs no return.
        if let (Some(line), Some((name, text))) = (source.named_by(message), meaning(message))
            && !message.contains("return type defaults")
            && found.iter().all(|known| known.name != name)
        {
            found.push(Cause::new(name, text).at(Some(line)));
        }
    }
    found.truncate(MOST_WARNINGS);
    found
}

/// Why a source that its author could run does not build here.
pub(super) fn cause_of_rejection(source: &Source, rejection: &Rejection) -> Option<Cause> {
    let ending = source.file.extension()?.to_ascii_lowercase();
    if ending == "py" && rejection.line.is_none() {
        let valid = std::str::from_utf8(&source.bytes).err()?.valid_up_to();
        let line = source.line(source.bytes[..valid].split(|&byte| byte == b'\n').count());
        return Some(Cause::new("source-encoding", say!(source_encoding)).at(line));
    }
    // The line at which Free Pascal stops must itself be in that dialect.
    let line = rejection
        .line
        .as_ref()
        .filter(|_| ending == "pas" && which::which("pabcnetcclear").is_err())?;
    let text = line.text.to_lowercase();
    let declares_in_place = text.starts_with("var ") && text.contains(":=")
        || text.starts_with("var ") && source.find("begin")?.number < line.number;
    let is_abc = declares_in_place || PASCAL_ABC.iter().any(|sign| text.contains(sign));
    is_abc.then(|| Cause::new("pascal-abc", say!(pascal_abc)).at(Some(line.clone())))
}
