//! A compiler's first error, in plain words.

use grid_text::say;

use crate::report::Cause;
use crate::source::{Source, SourceLine};

/// The errors that beginners meet most, by words of fpc, gcc, clang, javac or Python. The first that
/// fits is meant.
#[rustfmt::skip]
const KNOWN: [(&str, &[&str]); 12] = [
    ("undeclared-name", &["Identifier not found", "was not declared", "undeclared", "cannot find symbol"]),
    ("duplicate-name", &["Duplicate identifier", "redeclar", "redefinition", "conflicting declaration"]),
    ("semicolon-before-else", &["';' expected but 'ELSE'"]),
    ("unbalanced-blocks", &["';' expected but '.'", "'.' expected but", "Unexpected end of file", "expected '}' at end", "reached end of file"]),
    ("missing-semicolon", &["';' expected", "expected ';'", "expected ',' or ';'", "expected initializer before"]),
    ("missing-colon", &["SyntaxError: expected ':'"]),
    ("unbalanced-brackets", &["was never closed", "SyntaxError: unmatched"]),
    ("unbracketed-comparison", &["Operation 'and' not", "Operation 'or' not", "' and '", "' or '"]),
    ("wrong-type", &["ncompatible type", "cannot convert", "invalid conversion"]),
    ("loop-variable", &["assignment to for-loop variable", "Illegal counter variable"]),
    ("indentation", &["IndentationError", "TabError"]),
    ("foreign-character", &["llegal character", "error: stray", "SyntaxError: invalid character", "extended character"]),
];

/// The line of the first error, and the message that names it.
pub(super) fn first<'a>(source: &Source, messages: &'a str) -> Option<(SourceLine, &'a str)> {
    let is_error =
        |it: &&str| !["warning", "Warning", "note:", "Note:"].iter().any(|word| it.contains(word));
    // Free Pascal places the end of the file on a line after the last.
    let last_line = |message: &str| {
        source.line(source.text.lines().count()).filter(|_| message.contains("end of file"))
    };
    let placed =
        |message| Some((source.named_by(message).or_else(|| last_line(message))?, message));
    messages.lines().filter(is_error).find_map(placed)
}

pub(super) fn explained(source: &Source, messages: &str) -> Option<Cause> {
    let (line, message) = first(source, messages)?;
    // Python gives the place first, and the error last.
    let message = if message.contains("\", line ") { messages.lines().last()? } else { message };
    let message = message.replace(['"', '‘', '’'], "'");
    let fits = |sign: &&str| {
        message.contains(sign)
            && (!sign.starts_with("' ") || message.contains("Operator is not overloaded"))
    };
    let &(name, _) = KNOWN.iter().find(|(_, signs)| signs.iter().any(fits))?;
    Some(Cause::new(name, say!(compile_error, name)).at(Some(line)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_error_is_explained_and_only_if_it_is_known() {
        let source = Source::new("\n".repeat(9).into(), "a.x".into());
        for (messages, name) in [
            (
                "a.x(2,1) Warning: undeclared\na.x(3,1) Error: Duplicate identifier \"N\"",
                "duplicate-name",
            ),
            (
                "a.x(3,1) Fatal: Syntax error, \";\" expected but \"ELSE\" found",
                "semicolon-before-else",
            ),
            (
                "a.x(3,1) Error: Operator is not overloaded: \"Char\" and \"LongInt\"",
                "unbracketed-comparison",
            ),
            ("a.x(3,1) Error: Operator is not overloaded: \"Char\" + \"LongInt\"", ""),
            ("a.x:3:1: error: invalid operands of types ‘int’ and ‘char*’", ""),
            ("a.x:3:1: error: expected ‘;’ before ‘}’ token", "missing-semicolon"),
            (
                "  File \"a.x\", line 3\n    undeclared\nIndentationError: unexpected indent",
                "indentation",
            ),
            ("a.x(3,1) Error: Illegal expression\na.x(4,1) Error: Identifier not found \"t\"", ""),
        ] {
            let cause = explained(&source, messages);
            assert_eq!(cause.as_ref().map_or("", |it| it.name), name, "{messages}");
            assert!(cause.is_none_or(|it| it.line.unwrap().number == 3));
        }
    }
}
