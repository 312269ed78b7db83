//! From the words of a sanitiser or a runtime to a cause and a line.

use grid_text::{Message, say};

use crate::report::Cause;
use crate::source::{Source, SourceLine};

/// A fault's name, and the words by which any language tells it. The first that matches counts.
#[rustfmt::skip]
const FAULTS: [(&str, &[&str]); 14] = [
    ("deep-recursion", &["stack-overflow", "RecursionError", "StackOverflow", "Stack overflow", "stack overflow", "Runtime error 202 "]),
    ("missing-return", &["reached the end of a value-returning function"]),
    ("missing-file", &["FileNotFound", "NoSuchFile", "DirectoryNotFound", "File not found", "Runtime error 2 ", "Runtime error 3 "]),
    ("file-not-open", &["Runtime error 102 ", "Runtime error 103 ", "Runtime error 104 ", "Runtime error 105 ", "File not open", "closed file"]),
    ("reads-past-the-end", &["EOFError", "NoSuchElementException: No line", "Scanner.throwFor(Scanner.java:93", "Runtime error 100 "]),
    ("not-a-number", &["invalid literal for int", "NumberFormat", "InputMismatch", "FormatException", "Runtime error 106 ", "Invalid input", "EConvertError"]),
    ("wrong-count-of-values", &["values to unpack"]),
    ("empty-container", &["pop from an empty", "pop from empty", "is an empty sequence", "!this->empty()", "!empty()", "Queue empty"]),
    ("index-out-of-range", &["out of bounds", "buffer-overflow", "buffer-underflow", "out of range", "IndexOutOf", "out_of_range", "size()' failed", "insufficient space"]),
    ("range-check", &["Runtime error 201 ", "ERangeError"]),
    ("overflow", &["integer overflow", "Runtime error 215 ", "EIntOverflow"]),
    ("division-by-zero", &["division by zero", "by zero", "Runtime error 200 "]),
    ("unassigned-name", &["NameError", "UnboundLocalError"]),
    ("invalid-address", &["null pointer", "SEGV on", "NullPointer", "NullReference", "nil pointer", "use-after-", "Runtime error 216 ", "EAccessViolation"]),
];

/// How any other fault begins.
const OTHER_FAULTS: [&str; 7] = [
    "Error: ",
    "Exception",
    "runtime error",
    "Runtime error",
    "panicked at",
    "panic: ",
    "ERROR: AddressSanitizer",
];

/// No beginner's program calls so deep without recursion.
const RECURSIVE_FRAMES: usize = 7;

const LONGEST_QUOTE: usize = 160;

/// The calls under way that lie in the source, innermost first.
pub(super) struct Frames(pub(super) Vec<SourceLine>);

impl Frames {
    pub(super) fn of(source: &Source, trace: &str) -> Self {
        let frames = trace.lines().filter(|line| !line.starts_with("SUMMARY"));
        let mut frames: Vec<_> = frames.filter_map(|line| source.named_by(line)).collect();
        if trace.contains("most recent call last") {
            frames.reverse();
        }
        Self(frames)
    }

    pub(super) fn is_recursive(&self) -> bool {
        let repeats = |frame| self.0.iter().filter(|&other| other == frame).count() >= 3;
        self.0.len() >= RECURSIVE_FRAMES || self.0.iter().any(repeats)
    }
}

/// The fault that a trace tells of, if it lies in the source.
pub(super) fn in_trace(source: &Source, trace: &str) -> Option<Cause> {
    // Python quotes the source, whose own words must not count.
    let is_quoted = |line: &&str| source.text.lines().any(|own| own.trim() == line.trim());
    let said: Vec<&str> = trace.lines().filter(|line| !is_quoted(line)).collect();
    let telling =
        |signs: &[&str]| said.iter().find(|line| signs.iter().any(|it| line.contains(it)));
    let known = FAULTS.iter().find_map(|&(name, signs)| Some((name, telling(signs)?)));
    let (mut name, words) = known.or_else(|| Some(("crash", telling(&OTHER_FAULTS)?)))?;
    let frames = Frames::of(source, trace);
    let is_from_python = trace.contains("RecursionError");
    if name == "deep-recursion" && !frames.is_recursive() && !is_from_python {
        name = "large-locals";
    }
    let line = frames.0.into_iter().next()?;
    Some(Cause::new(name, say!(fault, name)).at(Some(line)).shown_by(quote(words)))
}

/// The runtime's own words without addresses and paths, and what a number of Pascal's means.
fn quote(words: &str) -> Message {
    if let Some(number) = pascal_error(words) {
        return number;
    }
    let markers = ["runtime error: ", "AddressSanitizer: ", "Assertion "];
    let words = markers.iter().find_map(|it| Some(words.split_once(it)?.1)).unwrap_or(words);
    let words = words.split(" on address").next().unwrap_or(words).trim();
    say!(runtime_said, words = words.chars().take(LONGEST_QUOTE).collect::<String>())
}

/// Explains a line such as "Runtime error 216 at $0040".
pub(crate) fn pascal_error(text: &str) -> Option<Message> {
    let number: u32 = text.split_once("Runtime error ")?.1.split(' ').next()?.parse().ok()?;
    Some(say!(pascal_error, number))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(trace: &str) -> Option<(&'static str, usize)> {
        let source = Source::new("a\nb\nprint('out of range')\n".into(), "p.x".into());
        in_trace(&source, trace).map(|cause| (cause.name, cause.line.unwrap().number))
    }

    #[test]
    fn the_innermost_line_of_the_source_is_at_fault() {
        let python = "Traceback (most recent call last):\n File \"p.x\", line 1\n File \"p.x\", line 3\n  print('out of range')\nKeyError: 5";
        assert_eq!(fault(python), Some(("crash", 3)));
        let pascal = "Runtime error 201 at $01\n $01 ADD, line 2 of p.x\n $02 main, line 3 of p.x";
        assert_eq!(fault(pascal), Some(("range-check", 2)));
        assert_eq!(fault("ERROR: AddressSanitizer: SEGV on unknown address\n #0 in libc.so"), None);
        assert_eq!(fault("visiting p.x:2"), None);
    }

    #[test]
    fn a_full_stack_is_recursion_only_if_calls_repeat() {
        let overflow =
            |calls| format!("AddressSanitizer: stack-overflow\n{}", "#0 go p.x:2\n".repeat(calls));
        assert_eq!(fault(&overflow(1)), Some(("large-locals", 2)));
        assert_eq!(fault(&overflow(50)), Some(("deep-recursion", 2)));
    }
}
